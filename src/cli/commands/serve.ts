import { once } from "node:events";
import * as z from "zod";
import { serve } from "../../service/serve.js";
import { waitForRoom } from "../../service/wait-for-room.js";
import { systemClock } from "../../support/clock.js";
import { duration } from "../../support/fields.js";
import { keepHeapLean } from "../../support/lean-heap.js";
import { daemonFlags, defaultPort, openLog, queueUrl } from "../daemon.js";
import { command, numberFlag, repeated } from "../flags.js";
import { homeOf, withStore } from "../home.js";
import { interruptible } from "../interrupt.js";

const serveFlags = daemonFlags.extend({
  port: numberFlag(z.int().min(0).max(65_535)).default(defaultPort),
  host: z.string().min(1, "needs an address.").default("127.0.0.1"),
  allowHost: repeated,
  keepState: z.boolean().default(false),
  lease: duration
    .pipe(z.number().min(1000, "must be 1s or more.").max(36e5, "must be 1h or less."))
    .default(30_000),
});

export const serveCommand = command(serveFlags, ([folder = "."], flags) => {
  keepHeapLean();
  const log = openLog(flags);
  const queueAt = queueUrl(flags);
  const queue = queueAt === null ? undefined : { url: queueAt, leaseMs: flags.lease };
  // A hook inherits the environment, and so does the agent that it starts.
  const env = { ...process.env };
  for (const secret of ["SELFSAME_TOKEN", "SELFSAME_WORKER_TOKEN", "SELFSAME_QUEUE"])
    delete process.env[secret];
  // Standard output may be a file on a full disk, which must not end the service.
  process.stdout.removeAllListeners("error").on("error", ({ message }) => log.warn(message));
  const options = { ...flags, allowedHosts: flags.allowHost, env, clock: systemClock, folder, queue, log };
  return interruptible(async (signal) => {
    const stopped = once(signal, "abort");
    await waitForRoom({ ...options, home: homeOf(flags) }, signal);
    if (signal.aborted) return;
    await withStore(flags, "create", async (store) => {
      const { url, newToken, close } = await serve({ ...options, store });
      const lines = [`Serving at ${url}`, ...(newToken ? [`Token, shown only this once: ${newToken}`] : [])];
      console.log(flags.json ? JSON.stringify({ url, token: newToken }) : lines.join("\n"));
      await stopped;
      await close();
    });
  });
});
