import { destination, type Logger, pino } from "pino";
import * as z from "zod";
import { InputError } from "../support/errors.js";
import { sendNoticesTo } from "../support/notice.js";
import { commonFlags, numberFlag } from "./flags.js";

export const defaultPort = 7353;

/** What `serve` and `worker` share. */
export const daemonFlags = commonFlags.extend({
  queue: z.string().optional(),
  concurrency: numberFlag(z.int().min(1).max(1024)).default(8),
  logLevel: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
});

/** JSON lines on standard error, written at once, so that a killed process has logged all that it did. */
export function openLog({ logLevel }: z.output<typeof daemonFlags>): Logger {
  const lines = destination({ fd: 2, sync: true });
  // The log may be a file on the disk that filled. Its lines then wait for room.
  lines.on("error", () => {});
  const log = pino({ level: logLevel }, lines);
  sendNoticesTo((message) => log.warn(message));
  return log;
}

/** The URL can hold a password, which `ps` would show in a flag, so the environment can give it too. */
export function queueUrl({ queue }: z.output<typeof daemonFlags>): string | null {
  const url = queue ?? (process.env.SELFSAME_QUEUE || null);
  if (url === null || z.url({ protocol: /^rediss?$/ }).safeParse(url).success) return url;
  throw new InputError(
    `${queue === undefined ? "SELFSAME_QUEUE" : "--queue"} must be a URL such as redis://127.0.0.1:6379.`,
  );
}
