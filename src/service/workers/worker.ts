import { once, setMaxListeners } from "node:events";
import { existsSync } from "node:fs";
import { Worker } from "bullmq";
import type { Logger } from "pino";
import { driverOf } from "../../adapters/adapters.js";
import { socketFolder } from "../../adapters/launched/sockets.js";
import { runTask, saltOf } from "../../engine/task.js";
import type { Models } from "../../model/gateway/models.js";
import { systemClock } from "../../support/clock.js";
import { InputError, messageOf } from "../../support/errors.js";
import { ownVersion, shipped } from "../../support/package-root.js";
import { Fenced, type ServiceClient } from "./client.js";
import { failedWith } from "./outcome.js";
import { connectQueue } from "./redis.js";
import { Reporter } from "./reporter.js";
import { StateCopy } from "./state-copy.js";
import { type Assignment, assignmentSchema, greetingSchema, type Outcome, ticketSchema } from "./wire.js";

export interface WorkerContext {
  client: ServiceClient;
  queue: string;
  /** With this machine's own keys. */
  models: Models;
  concurrency: number;
  log: Logger;
  /** Ends the worker once the steps in progress are stored. */
  signal: AbortSignal;
}

/** By run and target. A hook may leave an agent running on its folders, so they stay where they are between tasks. */
const lasting = new Map<string, StateCopy>();

async function perform(assignment: Assignment, reporter: Reporter, models: Models): Promise<Outcome> {
  const { task, terms } = assignment;
  const { stop, halt } = reporter.stopping;
  const skew = assignment.now - performance.now();
  const clock = { ...systemClock, now: () => Math.ceil(skew + performance.now()) };
  const lasts = driverOf(task.target).lifecycle !== null;
  const name = `${task.run} ${task.target.name}`;
  // A private folder that the next worker on this machine removes if this one is killed.
  const copy = lasting.get(name) ?? new StateCopy(socketFolder());
  if (lasts) lasting.set(name, copy);
  const { root } = copy;
  try {
    const journal = reporter.journal(copy);
    const budget = terms && { terms, meter: reporter.meter() };
    // This machine may not have the campaign's folder.
    const paths = task.paths && {
      folder: existsSync(task.paths.folder) ? task.paths.folder : process.cwd(),
      hidden: [...task.paths.hidden, shipped("oracles")],
    };
    return await runTask({ ...task, paths }, { root, journal, budget, stop, halt }, models, clock).finally(
      journal.saveState,
    );
  } catch (error) {
    halt.throwIfAborted();
    return stop.aborted ? { kind: "released" } : failedWith(error);
  } finally {
    if (!lasts || task.phase === "finish") {
      lasting.delete(name);
      copy.remove();
    }
  }
}

async function take(
  job: unknown,
  leaseMs: number,
  { client, models, log, signal }: WorkerContext,
): Promise<void> {
  const claim = { ...ticketSchema.parse(job), version: ownVersion() };
  const assignment = await client.post("claim", claim, assignmentSchema, AbortSignal.timeout(leaseMs));
  const condition = saltOf(assignment.task);
  const reporter = new Reporter(client, assignment);
  const leave = () => reporter.stopping.afterThisStep(signal.reason);
  signal.addEventListener("abort", leave);
  if (signal.aborted) leave();
  try {
    log.info({ condition, step: assignment.position.cursor }, "condition taken");
    const outcome = await perform(assignment, reporter, models);
    await reporter.send({ kind: "end", outcome });
    log.info({ condition, ...outcome }, "condition left");
  } catch (error) {
    log.warn({ condition, reason: messageOf(error) }, "lease lost");
  } finally {
    signal.removeEventListener("abort", leave);
    reporter.close();
  }
}

/** Takes conditions from the queue until `signal` aborts. Throws an InputError if the service turns it away. */
export async function work(context: WorkerContext): Promise<void> {
  const { client, concurrency, log } = context;
  const refused = new AbortController();
  const signal = AbortSignal.any([context.signal, refused.signal]);
  setMaxListeners(0, signal);
  const connection = await connectQueue(context.queue, "worker", log);
  try {
    log.info("waiting for the service");
    const { version, queue, leaseMs } = await client.post("greet", {}, greetingSchema, signal);
    if (version !== ownVersion())
      throw new InputError(`The service is Selfsame ${version}. Run that here too.`);
    // Whatever happens to a job, the service offers its work again if it still wants it.
    const process = ({ data }: { data: unknown }) =>
      take(data, leaseMs, { ...context, signal }).catch((error: unknown) => {
        if (error instanceof InputError) refused.abort(error);
        else if (!(error instanceof Fenced)) log.warn({ reason: messageOf(error) }, "condition not taken");
      });
    const inProgress = new Set<Promise<void>>();
    const timing = { lockDuration: leaseMs, stalledInterval: leaseMs };
    const worker = new Worker(
      queue,
      async (job) => {
        const taken = signal.aborted ? Promise.resolve() : process(job);
        inProgress.add(taken);
        await taken.finally(() => inProgress.delete(taken));
      },
      { connection, concurrency, ...timing },
    );
    worker.on("error", (error) => log.debug({ reason: messageOf(error) }, "queue error"));
    log.info({ concurrency }, "ready");
    if (!signal.aborted) await once(signal, "abort");
    // Forced, because an orderly close waits on the queue, which may be down. The steps in progress need only the service.
    await Promise.all([worker.close(true), ...inProgress]);
    refused.signal.throwIfAborted();
  } catch (error) {
    if (!context.signal.aborted) throw error;
  } finally {
    connection.close();
    for (const copy of lasting.values()) copy.remove();
  }
}
