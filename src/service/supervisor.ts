import type { Logger } from "pino";
import type { Caps } from "../campaign/budget.js";
import type { Plan } from "../campaign/plan.js";
import type { Models } from "../gateway/models.js";
import { checkModels, deliverRun, type RunEvent, refuseIfCancelled } from "../runner/deliver.js";
import type { Executor } from "../runner/executor.js";
import { Interruption } from "../runner/stopping.js";
import { dropDuty, setDuty, type Task, unfinishedWork } from "../store/duties.js";
import { RunBusy, refuseIfOwned } from "../store/ownership.js";
import { createRun, findRun, findRunSummary, type Run, type RunSummary, setRunState } from "../store/runs.js";
import { setCaps } from "../store/spending.js";
import type { Store } from "../store/store.js";
import type { RunState } from "../store/tables/runs.js";
import type { Clock } from "../support/clock.js";
import { messageOf } from "../support/errors.js";

export interface SupervisorContext {
  store: Store;
  models: Models;
  /** One pool for all runs. */
  executor: Executor;
  concurrency: number;
  clock: Clock;
  log: Logger;
}

interface Job {
  controller: AbortController;
  ended: Promise<void>;
}

export function isActive(state: RunState): boolean {
  return state === "pending" || state === "running" || state === "waiting";
}

/** Works on runs in the background. What it has accepted is in the store, so a new one carries on from there. */
export class Supervisor {
  readonly #jobs = new Map<number, Job>();

  constructor(private readonly context: SupervisorContext) {}

  /** A run's state, counting the grading that follows delivery as running. */
  stateOf({ key, state }: RunSummary): RunState {
    return this.#jobs.has(key) && !isActive(state) ? "running" : state;
  }

  start(plan: Plan): Run {
    const { store, models } = this.context;
    checkModels(plan, models);
    const run = createRun(store, plan);
    this.#launch(run, "deliver");
    return run;
  }

  resume(run: Run, budget: Caps): void {
    refuseIfCancelled(run);
    this.#refuseIfBusy(run);
    checkModels(run.plan, this.context.models);
    setCaps(this.context.store, run, budget);
    this.#launch(run, "deliver");
  }

  /** Resolves when the run's agents are gone and its state is stored. */
  async stop(run: RunSummary, state: "paused" | "cancelled"): Promise<void> {
    const { store } = this.context;
    const interruption = new Interruption(
      state,
      state === "paused" ? "Paused on request." : "Cancelled on request.",
    );
    const job = this.#jobs.get(run.key);
    job?.controller.abort(interruption);
    await job?.ended;
    store.transaction(() => {
      refuseIfOwned(store, run);
      const now = findRunSummary(store, run.id);
      if (state === "paused") refuseIfCancelled(now);
      if (now.state !== "complete") setRunState(store, run, state, interruption.message);
      else if (!job) throw new RunBusy(`Run ${run.id} is complete, so there is nothing to stop.`);
      dropDuty(store, run.key);
    });
  }

  /** Takes up whatever was unfinished, except what a live process owns. */
  recover(): void {
    const { store, log } = this.context;
    for (const { run: id, task } of unfinishedWork(store)) {
      try {
        const run = findRun(store, id);
        this.#refuseIfBusy(run);
        this.#launch(run, task);
      } catch (error) {
        log.warn({ run: id, reason: messageOf(error) }, "run not resumed");
      }
    }
  }

  async close(): Promise<void> {
    const jobs = [...this.#jobs.values()];
    for (const { controller } of jobs)
      controller.abort(new Interruption("incomplete", "The service stopped."));
    await Promise.all(jobs.map(({ ended }) => ended));
  }

  #refuseIfBusy(run: RunSummary): void {
    if (this.#jobs.has(run.key)) throw new RunBusy(`Run ${run.id} is at work. Wait for it, or pause it.`);
    refuseIfOwned(this.context.store, run);
  }

  #launch(run: Run, task: Task): void {
    const log = this.context.log.child({ run: run.id });
    setDuty(this.context.store, run.key, task);
    const controller = new AbortController();
    log.info({ campaign: run.name, task }, "work began");
    const ended = this.#work(run, controller.signal, log)
      .catch((error: unknown) => log.error({ reason: messageOf(error) }, "work failed"))
      .finally(() => this.#jobs.delete(run.key));
    this.#jobs.set(run.key, { controller, ended });
  }

  async #work(run: Run, signal: AbortSignal, log: Logger): Promise<void> {
    const { store } = this.context;
    const onEvent = (event: RunEvent) => {
      if (event.kind === "failed")
        log.warn({ condition: event.condition, reason: event.reason }, "step failed");
    };
    await deliverRun(run, { ...this.context, signal, onEvent });
    const { state, note } = findRunSummary(store, run.id);
    if (state === "complete") dropDuty(store, run.key);
    log.info({ state, note }, "work ended");
  }
}
