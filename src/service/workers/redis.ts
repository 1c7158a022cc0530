import { Redis } from "ioredis";
import type { Logger } from "pino";
import { codeOf, InputError, messageOf } from "../../support/errors.js";

export function unusable(url: string, reason: string): InputError {
  return new InputError(
    `--queue: ${new URL(url).host} cannot be used (${reason}). Start Valkey or Redis there, or check the URL.`,
  );
}

/** Connects, or says why not. Afterwards it reconnects by itself. The URL may hold a password, and is never shown. */
export async function connectQueue(url: string, role: "service" | "worker", log: Logger): Promise<Redis> {
  const redis = new Redis(url, {
    lazyConnect: true,
    retryStrategy: (attempt) => Math.min(100 * attempt, 2000),
    // A worker has nothing to do but wait. The service offers its work again later instead.
    ...(role === "worker"
      ? { maxRetriesPerRequest: null }
      : { enableOfflineQueue: false, commandTimeout: 10_000 }),
  });
  let fault: string | null = null;
  let wasUp = false;
  redis.on("error", (error) => {
    const reason = messageOf(error) || codeOf(error);
    if (wasUp && fault === null) log.warn({ reason }, "queue lost");
    fault = reason;
  });
  redis.on("ready", () => {
    if (wasUp) log.info("queue back");
    [wasUp, fault] = [true, null];
  });
  try {
    await redis.connect();
    await redis.ping();
    return redis;
  } catch (error) {
    redis.disconnect();
    throw unusable(url, fault ?? messageOf(error));
  }
}
