import { createServer, type Server } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { Logger } from "pino";
import { createPool } from "../engine/pool.js";
import type { Environment } from "../model/endpoint.js";
import { createModels } from "../model/gateway/models.js";
import { nameRuns } from "../store/campaigns.js";
import { withReserve } from "../store/reserve.js";
import type { Store } from "../store/store.js";
import type { Clock } from "../support/clock.js";
import { InputError, messageOf } from "../support/errors.js";
import { listen } from "../support/listen.js";
import { isLoopback } from "./access/origin.js";
import { serviceToken, tokenIn, workerToken } from "./access/token.js";
import { createApp } from "./app.js";
import { DiskWatch } from "./disk-watch.js";
import { ServedFolder } from "./folder.js";
import { startPruning } from "./retention/pruner.js";
import { Scheduler } from "./schedules/scheduler.js";
import { Service } from "./service.js";
import { Supervisor } from "./supervisor.js";
import { ReportThread } from "./thread/thread.js";
import type { Fleet, QueueOptions } from "./workers/fleet.js";

export interface ServeOptions {
  store: Store;
  folder: string;
  env: Environment;
  host: string;
  /** 0 takes any free port. */
  port: number;
  allowedHosts: readonly string[];
  concurrency: number;
  keepState?: boolean;
  /** Where workers find their work. Without it, everything runs in this process. */
  queue?: QueueOptions;
  clock: Clock;
  log: Logger;
}

const shortestOpenToken = 16;

function refuseWeakTokens({ host, env }: ServeOptions): void {
  for (const variable of isLoopback(host) ? [] : ["SELFSAME_TOKEN", "SELFSAME_WORKER_TOKEN"]) {
    if ((tokenIn(env, variable)?.length ?? Infinity) >= shortestOpenToken) continue;
    throw new InputError(
      `Beyond loopback, ${variable} needs ${shortestOpenToken} characters or more. Set a longer one.`,
    );
  }
}

export function listenOn(
  server: Server,
  { host, port }: Pick<ServeOptions, "host" | "port">,
): Promise<string> {
  return listen(server, port, host).catch((error: unknown) => {
    throw new InputError(
      `Cannot listen on ${host}:${port} (${messageOf(error)}). Choose another --port or --host.`,
    );
  });
}

async function fleetOf({ queue, env, clock, log }: ServeOptions): Promise<Fleet | null> {
  if (!queue) return null;
  const token = workerToken(env);
  if (token === tokenIn(env, "SELFSAME_TOKEN"))
    throw new InputError(
      "SELFSAME_WORKER_TOKEN is the same as SELFSAME_TOKEN, so a worker could read oracles. Set another.",
    );
  return (await import("./workers/fleet.js")).openFleet(queue, token, clock, log);
}

/** `newToken` is the token, if this start made it: it cannot be shown again. */
export async function serve(options: ServeOptions) {
  const { store, env, clock, concurrency, keepState = false, log } = options;
  refuseWeakTokens(options);
  const folder = new ServedFolder(options.folder, store.home);
  try {
    nameRuns(store, folder.root);
  } catch (error) {
    log.warn({ reason: messageOf(error) }, "stored runs were not sorted into campaigns");
  }
  const models = createModels(env, { onWait: (reason) => log.warn({ reason }, "waiting") });
  const fleet = await fleetOf(options);
  const [pool, workers] = [createPool(concurrency), fleet?.workers];
  const supervisor = new Supervisor({ store, models, pool, workers, concurrency, keepState, clock, log });
  const scheduler = new Scheduler({ store, folder, supervisor, env, clock, log });
  const disk = new DiskWatch({ home: store.home, folder, env, clock, log });
  const service = new Service(store, log, folder, supervisor, scheduler, disk);
  let stopPruning = () => {};

  const server = createServer({ requestTimeout: 60_000, headersTimeout: 20_000 });
  const thread = new ReportThread(service);
  /** Leaves unfinished runs for the next start. */
  async function close(): Promise<void> {
    server.close();
    server.closeAllConnections();
    stopPruning();
    await Promise.all([scheduler.close(), supervisor.close(), disk.close()]);
    await fleet?.close();
    await thread.close();
  }
  try {
    // The port comes first: a start that fails must neither make a token that nobody sees nor touch a run.
    const url = await listenOn(server, options);
    const token = withReserve(store.home, () => serviceToken(env, store.home));
    const app = createApp(service, { ...options, isToken: token.check, workers: fleet?.routes ?? null });
    server.on("request", getRequestListener(app.fetch, { overrideGlobalObjects: false }));
    disk.start();
    stopPruning = startPruning({ store, folder, clock, log });
    supervisor.recover();
    scheduler.start();
    log.info({ url, folder: folder.root }, "listening");
    return { url, newToken: token.made, service, close };
  } catch (error) {
    await close();
    throw error;
  }
}
