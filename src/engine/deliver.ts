import { join } from "node:path";
import type { TargetConfig } from "../adapters/config.js";
import type { Models } from "../model/gateway/models.js";
import { type Condition, conditionsOf, type Plan } from "../plan/plan.js";
import { ModelError } from "../protocol/model-error.js";
import { groupCommit } from "../store/group-commit.js";
import { refuseIfImported } from "../store/imports.js";
import { dropJob } from "../store/jobs.js";
import { type Ownership, OwnershipLost, own, RunBusy } from "../store/ownership.js";
import { conditionState, markCondition } from "../store/responses.js";
import { agentsFolder, findRunSummary, type Run, type RunSummary, setRunState } from "../store/runs.js";
import type { Store } from "../store/store.js";
import type { Clock } from "../support/clock.js";
import { InputError, messageOf } from "../support/errors.js";
import { checkPrices, modelsIn } from "./budget/caps.js";
import { budgetOf, withinBudget } from "./budget/ledger.js";
import { BudgetSpent } from "./budget/meter.js";
import { createPool, type Executor, type Pool, pooled, runStretch } from "./executor.js";
import { testedModels, testModels } from "./first-calls.js";
import type { Journal } from "./journal.js";
import { checkOutside } from "./outside/check.js";
import { Lanes } from "./outside/lanes.js";
import type { Ending } from "./run-script.js";
import { stopsEveryStep } from "./sender.js";
import { Stopping, stateAfter } from "./stopping.js";
import { storeJournal } from "./store-journal.js";

export type RunEvent =
  /** `left` counts the steps that its condition still has. */
  | { kind: "step"; done: number; steps: number; condition: number; left: number }
  | { kind: "waiting"; condition: number; until: number }
  | { kind: "failed"; condition: number | null; reason: string };

export interface RunContext {
  store: Store;
  models: Models;
  /** How many conditions run at once. */
  concurrency: number;
  /** Shared with other runs, in place of a pool of that size. */
  pool?: Pool;
  /** Runs our own agent's conditions on workers. */
  executor?: Executor | undefined;
  clock: Clock;
  /** Stops the run cleanly, and leaves it resumable. */
  signal: AbortSignal;
  onEvent(event: RunEvent): void;
}

export function checkTargets({ targets }: Plan): void {
  if (targets.length === 0)
    throw new InputError("The campaign names no target. Pass --target, such as openai:MODEL.");
}

/** Finds a missing key or price before anything is stored or called. A target that runs `elsewhere` has its key there. */
export function checkModels(plan: Plan, models: Models, elsewhere = (_: TargetConfig) => false): void {
  checkTargets(plan);
  const targets = plan.targets.filter((target) => !elsewhere(target));
  for (const config of modelsIn({ ...plan, targets })) models.get(config);
  checkPrices(plan, plan.budget ?? {});
  checkOutside(plan);
}

async function deliverConditions(run: Run, ownership: Ownership, context: RunContext, stopping: Stopping) {
  const { store, models, clock, onEvent } = context;
  const { stop, halt } = stopping;
  const pool = context.pool ?? createPool(context.concurrency);
  const execute = context.executor ?? pooled(pool, (stretch) => runStretch(stretch, models, clock));
  const budget = budgetOf(store, run);
  const lanes = new Lanes({ store, run, models, budget, clock, stopping }, pool);
  // A worker's write is fenced by its lease, so it cannot wait for others while the lease may lapse.
  const write = context.executor ? ownership.write : groupCommit(ownership.write);
  const conditions = conditionsOf(run.plan);
  let done = findRunSummary(store, run.id).stepsDone;
  const census = { awake: conditions.length, asleep: 0, shown: "running" };

  /** A run is `waiting` while every condition that it has left is inside a wait. */
  function count(awake: number, asleep: number): void {
    census.awake += awake;
    census.asleep += asleep;
    const state = census.awake === 0 && census.asleep > 0 ? "waiting" : "running";
    if (state === census.shown || stop.aborted) return;
    census.shown = state;
    ownership.write(() => setRunState(store, run, state, null));
  }

  function attempt(condition: Condition): Promise<Ending> {
    const journal = storeJournal(store, run, condition, { write, keys: lanes.keysOf(condition) });
    const respond: Journal["respond"] = async (step, response) => {
      await journal.respond(step, response);
      const left = condition.case.script.steps.length - step - 1;
      onEvent({ kind: "step", done: ++done, steps: run.steps, condition: condition.index, left });
    };
    return (
      lanes.take(condition, { ...journal, respond }) ??
      execute({
        salt: `${run.id}/${condition.index}`,
        script: condition.case.script,
        target: condition.target,
        state: join(agentsFolder(store, run), String(condition.index)),
        journal: { ...journal, respond },
        fenced: ownership.write,
        budget,
        stop,
        halt,
      })
    );
  }

  async function drive(condition: Condition, turn: Promise<void> | null): Promise<void> {
    const key = { run: run.key, condition: condition.index };
    try {
      if (turn) {
        count(-1, 0);
        await turn.finally(() => count(1, 0));
      }
      for (;;) {
        const { cursor, wakeAt } = conditionState(store, key);
        if (cursor === condition.case.script.steps.length) return;
        if (wakeAt !== null && wakeAt > clock.now()) {
          onEvent({ kind: "waiting", condition: condition.index, until: wakeAt });
          count(-1, 1);
          await clock.sleepUntil(wakeAt, stop);
          count(1, -1);
        }
        if ((await attempt(condition)).kind === "finished") return;
      }
    } catch (error) {
      if (stop.aborted) return;
      // Replies that are paid for and on their way are still stored.
      if (error instanceof BudgetSpent) return stopping.afterThisStep(error);
      if (stopsEveryStep(error) || error instanceof OwnershipLost) return stopping.now(error);
      onEvent({ kind: "failed", condition: condition.index, reason: messageOf(error) });
      ownership.write(() => markCondition(store, key, { failure: messageOf(error) }));
    }
  }

  async function prepare(): Promise<void> {
    const tested =
      done === 0 ? testedModels(run.plan, ({ kind }) => kind === "agent" && !!context.executor) : [];
    const onDown = (reason: string) => onEvent({ kind: "failed", condition: null, reason });
    await testModels(run.plan, tested, { models: withinBudget(models, budget), signal: halt, onDown });
    await lanes.prepare();
  }

  await prepare().catch((fault: unknown) => stopping.now(fault));
  if (stop.aborted) return;
  // If even a failure cannot be stored, as on a full disk, nothing else can be.
  const driven = conditions.map((condition) =>
    lanes.inTurn(condition, (turn) => drive(condition, turn)).then(() => count(-1, 0)),
  );
  await Promise.all(driven.map((condition) => condition.catch((fault: unknown) => stopping.now(fault))));
  await lanes.finish().catch((fault: unknown) => stopping.now(fault));
}

export function refuseIfCancelled({ id, state }: RunSummary): void {
  if (state === "cancelled") throw new RunBusy(`Run ${id} was cancelled, which is final. Start a new run.`);
}

/**
 * Delivers whatever a run has left: conditions in parallel, steps in order. It leaves the run `complete`,
 * `incomplete` (some step failed) or `paused`, and throws an InputError if a key or a model's name is wrong.
 */
export async function deliverRun(run: Run, context: RunContext): Promise<void> {
  const { store, signal } = context;
  refuseIfCancelled(findRunSummary(store, run.id));
  refuseIfImported(store, run);
  const ownership = own(store, run);
  const stopping = new Stopping();
  const interrupt = () => stopping.now(signal.reason);
  signal.addEventListener("abort", interrupt);
  if (signal.aborted) interrupt();
  try {
    ownership.write(() => setRunState(store, run, "running", null));
    await deliverConditions(run, ownership, context, stopping);
    const cause: unknown = signal.aborted ? signal.reason : stopping.stop.reason;
    const complete = findRunSummary(store, run.id).stepsDone === run.steps;
    ownership.write(() => {
      if (complete) setRunState(store, run, "complete", null);
      else if (stopping.stop.aborted) setRunState(store, run, stateAfter(cause), messageOf(cause));
      else setRunState(store, run, "incomplete", null);
      if (signal.aborted && stateAfter(cause) !== "incomplete") dropJob(store, run.key);
    });
    if (cause instanceof InputError) throw cause;
    if (cause instanceof ModelError && cause.fault === "misconfigured") throw new InputError(cause.message);
  } finally {
    signal.removeEventListener("abort", interrupt);
    ownership.release();
  }
}
