import { Queue } from "bullmq";
import { type Context, Hono } from "hono";
import type { Logger } from "pino";
import type * as z from "zod";
import { createPool } from "../../engine/pool.js";
import type { Workers } from "../../engine/task.js";
import type { Clock } from "../../support/clock.js";
import { messageOf } from "../../support/errors.js";
import { sha256 } from "../../support/hash.js";
import { ownVersion } from "../../support/package-root.js";
import { limitBody } from "../access/origin.js";
import { addressOf, perMinute } from "../access/rate.js";
import { bearerOf, checkOf } from "../access/token.js";
import { serviceLimits } from "../limits.js";
import { Refusal } from "../refusal.js";
import { Dispatcher, type Offer } from "./dispatcher.js";
import { connectQueue, unusable } from "./redis.js";
import { claimSchema, type Greeting, leaseSchema, reportSchema } from "./wire.js";

export interface QueueOptions {
  url: string;
  /** How long a worker may be silent before its condition goes to another. */
  leaseMs: number;
}

/** The service's side of its workers. */
export interface Fleet {
  workers: Workers;
  routes: Hono;
  close(): Promise<void>;
}

async function bodyOf<S extends z.ZodType>(context: Context, schema: S): Promise<z.output<S>> {
  const body = schema.safeParse(await context.req.json().catch(() => undefined));
  if (body.success) return body.data;
  throw new Refusal("invalid", "That is not what a worker of this version sends.");
}

function workerRoutes(dispatcher: Dispatcher, token: string, greeting: Greeting): Hono {
  const isToken = checkOf(token);
  const refusals = perMinute(serviceLimits.refusalsPerMinute, "requests without the token");
  return new Hono()
    .use((context, next) => {
      if (isToken(bearerOf(context.req.header("authorization")) ?? "")) return next();
      refusals(context, addressOf(context));
      throw new Refusal(
        "unauthorized",
        "SELFSAME_WORKER_TOKEN is not the service's. Set the same one on both.",
      );
    }, limitBody(serviceLimits.workerBodyBytes))
    .post("/greet", (context) => context.json(greeting))
    .post("/claim", async (context) => {
      const { ticket, version } = await bodyOf(context, claimSchema);
      if (version !== greeting.version)
        throw new Refusal(
          "forbidden",
          `The service is Selfsame ${greeting.version}. Run that on its workers too.`,
        );
      return context.json(await dispatcher.claim(ticket));
    })
    .post("/renew", async (context) =>
      context.json(dispatcher.renew((await bodyOf(context, leaseSchema)).lease)),
    )
    .post("/report", async (context) =>
      context.json(await dispatcher.report(await bodyOf(context, reportSchema))),
    );
}

export async function openFleet(
  { url, leaseMs }: QueueOptions,
  token: string,
  clock: Clock,
  log: Logger,
): Promise<Fleet> {
  const connection = await connectQueue(url, "service", log);
  // Named after the token, so that services with different workers can share a server.
  const name = `selfsame-${sha256(`queue ${token}`).slice(0, 8)}`;
  const queue = new Queue(name, {
    connection,
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  });
  queue.on("error", (error) => log.debug({ reason: messageOf(error) }, "queue error"));
  // A queue that loses its server while it starts never recovers.
  await queue.waitUntilReady().catch((error: unknown) => {
    connection.disconnect();
    throw unusable(url, messageOf(error));
  });
  async function offer(offers: Offer[]): Promise<void> {
    await queue.addBulk(
      offers.map(({ id, ticket }) => ({ name: "task", data: { ticket }, opts: { jobId: id } })),
    );
  }
  const queued = createPool(serviceLimits.queuedConditions);
  const dispatcher = new Dispatcher({ offer, leaseMs, clock, log });
  return {
    workers: (task, host, fenced) => queued(host.stop, () => dispatcher.execute({ ...host, task, fenced })),
    routes: workerRoutes(dispatcher, token, { version: ownVersion(), queue: name, leaseMs }),
    async close() {
      dispatcher.close();
      await queue.close();
      connection.disconnect();
    },
  };
}
