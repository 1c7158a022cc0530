import type { Logger } from "pino";
import { changeCaps } from "../engine/budget/caps.js";
import type { Engine } from "../engine/context.js";
import { checkRun, resumeRun, startRun, stopRun } from "../engine/engine.js";
import type { Loaded } from "../engine/load.js";
import { askedFor } from "../engine/replay.js";
import { Interruption } from "../engine/stopping.js";
import type { Caps } from "../plan/budget.js";
import { refuseIfImported } from "../store/imports.js";
import { dropJob, endJob, hasJob, setJob, type Task, unfinishedWork } from "../store/jobs.js";
import { isInUse, RunBusy, refuseIfOwned } from "../store/ownership.js";
import { findRun, findRunSummary, type Run, type RunSummary } from "../store/runs.js";
import { openScheduledRuns, reopenVerdict, scheduleOf } from "../store/schedules.js";
import type { RunState } from "../store/tables/runs.js";
import { systemClock } from "../support/clock.js";
import { InputError, messageOf } from "../support/errors.js";
import { isOvertaken } from "./schedules/overtaken.js";
import { doWork } from "./work.js";

export function isActive(state: RunState): boolean {
  return state === "pending" || state === "running" || state === "waiting";
}

const tryAgainMs = 1000;

/** Works on runs in the background. What it has accepted is in the store, so a new one carries on from there. */
export class Supervisor {
  readonly #running = new Map<number, { controller: AbortController; ended: Promise<void> }>();
  /** Jobs that could not be taken up at the start: a killed owner can look alive for a while. */
  readonly #deferred = new Set<string>();
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly context: Engine & { log: Logger }) {}

  /** A run's state, counting the grading that follows delivery as running. */
  stateOf({ key, id, state }: RunSummary): RunState {
    if (isActive(state)) return state;
    return this.#running.has(key) ? "running" : this.#deferred.has(id) ? "pending" : state;
  }

  /** `alongside` is done in the same write that creates the run. */
  start(loaded: Pick<Loaded, "plan" | "paths">, alongside = (_: Run) => {}): Run {
    const run = this.context.store.transaction(() => {
      const created = startRun(loaded, this.context);
      alongside(created);
      return created;
    });
    this.#launch(run, "deliver");
    return run;
  }

  /** Throws what would keep this plan from starting. */
  check({ plan }: Pick<Loaded, "plan">): void {
    checkRun(plan, this.context);
  }

  resume(run: Run, budget: Caps): void {
    this.#refuseIfBusy(run);
    this.#launch(resumeRun(run, this.context, budget), "deliver");
  }

  replay(run: Run, judges: string[], budget: Caps): void {
    const { store, models } = this.context;
    this.#refuseIfBusy(run);
    changeCaps(store, run, budget);
    if (askedFor(store, run, { judges }, models).names.length === 0)
      throw new InputError(`judges: run ${run.id} has no judge to ask. Name one, such as openai:MODEL.`);
    this.#launch(run, "grade", judges);
  }

  /** Resolves when the run's agents are gone and its state is stored. */
  async stop(run: RunSummary, state: "paused" | "cancelled"): Promise<void> {
    const { store } = this.context;
    const interruption = new Interruption(
      state,
      state === "paused" ? "Paused on request." : "Cancelled on request.",
    );
    const job = this.#running.get(run.key);
    // Work on a run that is not being delivered is grading, and to stop that does not pause the run.
    const grading = job && !isActive(run.state);
    job?.controller.abort(
      grading ? new Interruption(state, "Grading was stopped on request.") : interruption,
    );
    await job?.ended;
    if (!job && findRunSummary(store, run.id).state === "complete")
      throw new RunBusy(`Run ${run.id} is complete, so there is nothing to stop.`);
    if (grading && (run.state === state || run.state === "cancelled")) dropJob(store, run.key);
    else stopRun(store, run, interruption);
    this.#deferred.delete(run.id);
  }

  /** Takes up the work that a stop or a kill cut short, once no live process owns it. */
  recover(): void {
    this.#takeUp(() => true);
    this.#timer = setInterval(() => {
      const deferred = new Set(this.#deferred);
      this.#deferred.clear();
      if (deferred.size > 0) this.#takeUp((run) => deferred.has(run));
    }, tryAgainMs);
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    const jobs = [...this.#running.values()];
    for (const { controller } of jobs)
      controller.abort(new Interruption("incomplete", "The service stopped."));
    await Promise.all(jobs.map(({ ended }) => ended));
  }

  #takeUp(wanted: (run: string) => boolean): void {
    const { store, log, clock = systemClock } = this.context;
    for (const { run: id, task } of unfinishedWork(store).filter(({ run }) => wanted(run))) {
      const run = findRunSummary(store, id);
      try {
        if (task === "deliver") refuseIfImported(store, run);
        this.#refuseIfBusy(run);
        const whole = findRun(store, id);
        const now = clock.now();
        if (task === "deliver" && isOvertaken(store, whole, now)) endJob(store, run.key, now, false);
        else this.#launch(whole, task);
      } catch (error) {
        if (!(error instanceof RunBusy)) log.warn({ run: id, reason: messageOf(error) }, "run not resumed");
        else if (hasJob(store, run.key) || !isInUse(store, run)) this.#deferred.add(id);
      }
    }
  }

  /** Runs of one schedule never overlap, however they come to be resumed. */
  #refuseIfBusy(run: RunSummary): void {
    const { store } = this.context;
    if (this.#running.has(run.key)) throw new RunBusy(`Run ${run.id} is at work. Wait for it, or pause it.`);
    refuseIfOwned(store, run);
    const schedule = scheduleOf(store, run.key);
    const other = (schedule ? openScheduledRuns(store, schedule) : []).find((id) =>
      isInUse(store, findRunSummary(store, id)),
    );
    if (other) throw new RunBusy(`Run ${other} of the same schedule is at work. Wait for it, or pause it.`);
  }

  #launch(run: Run, task: Task, judges: string[] = []): void {
    const { store } = this.context;
    const log = this.context.log.child({ run: run.id });
    store.transaction(() => {
      setJob(store, run.key, task);
      reopenVerdict(store, run.key);
    });
    this.#deferred.delete(run.id);
    const controller = new AbortController();
    log.info({ campaign: run.name, task }, "work began");
    const ended = doWork(run, task, judges, { ...this.context, log, signal: controller.signal })
      .catch((error: unknown) => log.error({ reason: messageOf(error) }, "work failed"))
      .finally(() => this.#running.delete(run.key));
    this.#running.set(run.key, { controller, ended });
  }
}
