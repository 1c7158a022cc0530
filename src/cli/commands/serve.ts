import { once } from "node:events";
import { destination, pino } from "pino";
import * as z from "zod";
import { serve } from "../../service/serve.js";
import { systemClock } from "../../support/clock.js";
import { exitCodes } from "../exit-codes.js";
import { commonFlags, numberFlag, readFlags, repeated } from "../flags.js";
import { withStore } from "../home.js";
import { interruptible } from "../interrupt.js";
import type { Handler } from "../program/action.js";

const serveFlags = commonFlags.extend({
  port: numberFlag(z.int().min(0).max(65_535)).default(7353),
  host: z.string().min(1, "needs an address.").default("127.0.0.1"),
  allowHost: repeated,
  concurrency: numberFlag(z.int().min(1).max(1024)).default(8),
  logLevel: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
});

export const serveCommand: Handler = ([folder = "."], given) => {
  const flags = readFlags(serveFlags, given);
  const log = pino({ level: flags.logLevel }, destination({ fd: 2, sync: true }));
  return withStore(flags, "create", (store) =>
    interruptible(async (signal) => {
      const stopped = once(signal, "abort");
      const options = { ...flags, allowedHosts: flags.allowHost, env: process.env, clock: systemClock };
      const { url, newToken, close } = await serve({ ...options, store, folder, log });
      const lines = [`Serving at ${url}`, ...(newToken ? [`Token, shown only this once: ${newToken}`] : [])];
      console.log(flags.json ? JSON.stringify({ url, token: newToken }) : lines.join("\n"));
      await stopped;
      await close();
      return exitCodes.done;
    }),
  );
};
