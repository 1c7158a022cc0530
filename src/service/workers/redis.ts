import { Redis, type RedisOptions } from "ioredis";
import type { Logger } from "pino";
import { codeOf, InputError, messageOf } from "../../support/errors.js";

export function unusable(url: string, reason: string): InputError {
  return new InputError(
    `--queue: ${new URL(url).host} cannot be used (${reason}). Start Valkey or Redis there, or check the URL.`,
  );
}

/**
 * BullMQ waits for jobs on a copy of its connection. If it is closed while it mends that copy, it connects the copy
 * again, which keeps the process alive. So a copy here ends for good with its original.
 */
class Connection extends Redis {
  private readonly copies: Connection[] = [];
  private closed = false;

  override duplicate(override?: Partial<RedisOptions>): Redis {
    const copy = new Connection({ ...this.options, ...override, replyMapping: "legacy" });
    this.copies.push(copy);
    // The original logs the outage. With no listener, ioredis would print each error's stack.
    return copy.on("error", () => {});
  }

  override connect(): Promise<void> {
    return this.closed ? Promise.reject(new Error("Connection is closed.")) : super.connect();
  }

  close(): void {
    this.closed = true;
    this.disconnect();
    for (const copy of this.copies) copy.close();
  }
}

/** Connects, or says why not. Afterwards it reconnects by itself. The URL may hold a password, and is never shown. */
export async function connectQueue(
  url: string,
  role: "service" | "worker",
  log: Logger,
): Promise<Connection> {
  const redis = new Connection(url, {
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
