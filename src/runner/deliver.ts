import { setMaxListeners } from "node:events";
import { join } from "node:path";
import pLimit from "p-limit";
import { type Condition, conditionsOf, type Plan } from "../campaign/plan.js";
import type { Models } from "../gateway/models.js";
import { ModelError } from "../model/model-error.js";
import { type Ownership, OwnershipLost, own } from "../store/ownership.js";
import { agentsFolder, findRunSummary, type Run, setRunState } from "../store/runs.js";
import type { Store } from "../store/store.js";
import type { Clock } from "../support/clock.js";
import { InputError, messageOf } from "../support/errors.js";
import { modelsOf } from "../target/config.js";
import { openTarget } from "../target/open.js";
import type { Journal } from "./journal.js";
import { type Ending, runScript } from "./run-script.js";
import { storeJournal } from "./store-journal.js";

export type RunEvent =
  | { kind: "step"; done: number; steps: number }
  | { kind: "waiting"; condition: number; until: number }
  | { kind: "failed"; condition: number; reason: string };

export interface RunContext {
  store: Store;
  models: Models;
  /** How many conditions run at once. */
  concurrency: number;
  clock: Clock;
  /** Stops the run cleanly, and leaves it resumable. */
  signal: AbortSignal;
  onEvent(event: RunEvent): void;
}

/** Finds a missing key before anything is stored or called. */
export function checkModels(plan: Plan, models: Models): void {
  if (plan.targets.length === 0)
    throw new InputError("The campaign names no target. Pass --target, such as openai:MODEL.");
  for (const config of [...plan.targets.flatMap(modelsOf), ...plan.judges.map(({ model }) => model)])
    models.get(config);
}

/** A fault that every other condition would meet too. */
function stopsTheRun(error: unknown): boolean {
  if (error instanceof ModelError) return error.fault === "misconfigured" || error.fault === "exhausted";
  return error instanceof InputError || error instanceof OwnershipLost;
}

async function deliverConditions(run: Run, ownership: Ownership, context: RunContext, stop: AbortController) {
  const { store, models, clock, onEvent } = context;
  const { signal } = stop;
  const limit = pLimit(context.concurrency);
  let done = findRunSummary(store, run.id).stepsDone;

  function attempt(condition: Condition, journal: Journal): Promise<Ending> {
    const { script } = condition.case;
    const state = join(agentsFolder(store, run), String(condition.index));
    const open = () => openTarget(condition.target, { state, options: script.options, models, signal });
    const respond: Journal["respond"] = async (step, response) => {
      await journal.respond(step, response);
      onEvent({ kind: "step", done: ++done, steps: run.steps });
    };
    return runScript({
      script,
      salt: `${run.id}/${condition.index}`,
      models,
      open,
      journal: { ...journal, respond },
      clock,
      signal,
    });
  }

  async function drive(condition: Condition): Promise<void> {
    const journal = () => storeJournal(store, run, condition, ownership);
    try {
      for (;;) {
        const ending = await limit(() => attempt(condition, journal()));
        if (ending.kind === "finished") return;
        onEvent({ kind: "waiting", condition: condition.index, until: ending.until });
        await clock.sleepUntil(ending.until, signal);
      }
    } catch (error) {
      if (signal.aborted) return;
      if (stopsTheRun(error)) return stop.abort(error);
      onEvent({ kind: "failed", condition: condition.index, reason: messageOf(error) });
      // If even this cannot be stored, as on a full disk, nothing else can be.
      await journal()
        .failed(messageOf(error))
        .catch((fault: unknown) => stop.abort(fault));
    }
  }

  await Promise.all(conditionsOf(run.plan).map(drive));
}

/**
 * Delivers whatever a run has left: conditions in parallel, steps in order. It leaves the run `complete`,
 * `incomplete` (some step failed) or `paused`, and throws an InputError if a key or a model's name is wrong.
 */
export async function deliverRun(run: Run, context: RunContext): Promise<void> {
  const { store } = context;
  const ownership = own(store, run);
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const interrupt = () => stop.abort(context.signal.reason);
  context.signal.addEventListener("abort", interrupt);
  if (context.signal.aborted) interrupt();
  try {
    ownership.write(() => setRunState(store, run, "running", null));
    await deliverConditions(run, ownership, context, stop);
    const cause: unknown = stop.signal.reason;
    const complete = findRunSummary(store, run.id).stepsDone === run.steps;
    const state = complete ? "complete" : stop.signal.aborted ? "paused" : "incomplete";
    ownership.write(() => setRunState(store, run, state, state === "paused" ? messageOf(cause) : null));
    if (cause instanceof InputError) throw cause;
    if (cause instanceof ModelError && cause.fault === "misconfigured") throw new InputError(cause.message);
  } finally {
    context.signal.removeEventListener("abort", interrupt);
    ownership.release();
  }
}
