import { destination, type Logger, pino } from "pino";
import * as z from "zod";
import { commonFlags, numberFlag } from "./flags.js";

export const defaultPort = 7353;

/** What `serve` and `worker` share. The queue's URL can hold a password, which `ps` would show in a flag. */
export const daemonFlags = commonFlags.extend({
  queue: z.preprocess(
    (given) => given ?? (process.env.SELFSAME_QUEUE || undefined),
    z.url({ protocol: /^rediss?$/, error: "must be a URL such as redis://127.0.0.1:6379." }).optional(),
  ),
  concurrency: numberFlag(z.int().min(1).max(1024)).default(8),
  logLevel: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
});

/** JSON lines on standard error, written at once, so that a killed process has logged all that it did. */
export function openLog({ logLevel }: z.output<typeof daemonFlags>): Logger {
  return pino({ level: logLevel }, destination({ fd: 2, sync: true }));
}
