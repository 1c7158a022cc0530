// The one way to start, resume, stop and replay a run. The CLI, the library and the service all come through here.

import { driverOf } from "../adapters/adapters.js";
import type { Caps } from "../plan/budget.js";
import { checkFrozen } from "../plan/freeze.js";
import { growthOf } from "../plan/lists.js";
import type { Overrides } from "../plan/manifest.js";
import type { Plan } from "../plan/plan.js";
import { ModelError } from "../protocol/model-error.js";
import { nameRuns } from "../store/campaigns.js";
import { refuseIfImported } from "../store/imports.js";
import { dropJob } from "../store/jobs.js";
import { own, RunBusy, refuseIfOwned } from "../store/ownership.js";
import { catchUp } from "../store/rescore.js";
import { createRun, findRunSummary, type Run, type RunSummary, setRunState } from "../store/runs.js";
import type { Store } from "../store/store.js";
import { InputError, messageOf } from "../support/errors.js";
import { dropSpareState, keepState } from "./agent-state.js";
import { changeCaps, checkPrices, modelsIn } from "./budget/caps.js";
import { type Engine, goesToWorkers, type RunContext } from "./context.js";
import { type Loaded, loadCampaign } from "./load.js";
import { keepPaths } from "./paths.js";
import { type Replayed, replayRun } from "./replay.js";
import { schedule } from "./scheduler.js";
import { type Interruption, Stopping, stateAfter } from "./stopping.js";

/** Compiles a campaign for a run, which it must not have changed for since its freeze. */
export function planRun(campaign: string, overrides: Overrides, split: string | null = null): Loaded {
  const loaded = loadCampaign(campaign, overrides, split);
  if (overrides.length && !loaded.sources?.some(({ steps }) => steps.some(growthOf)))
    throw new InputError(
      "--length: no conversation of this campaign grows. Leave it out, or run a suite such as drift.",
    );
  checkFrozen(loaded, loaded.lockFile);
  if (loaded.plan.targets.length > 0) return loaded;
  throw new InputError("The campaign names no target. Pass --target, such as openai:MODEL.");
}

/** Finds what no run of this plan could get past, such as a missing key or price, before anything is stored or called. */
export function checkRun(plan: Plan, engine: Pick<Engine, "models" | "workers">, caps: Caps = {}): void {
  const here = plan.targets.filter((target) => !goesToWorkers(engine, target));
  for (const config of modelsIn({ ...plan, targets: here })) engine.models.get(config);
  checkPrices(plan, { ...plan.budget, ...caps });
  const scripts = plan.cases.map(({ script }) => script);
  for (const target of plan.targets) driverOf(target).check(scripts, here.includes(target));
}

/** Stores a new run, for `finishRun`. */
export function startRun(
  { plan, paths, file = null }: Pick<Loaded, "plan" | "paths"> & Partial<Pick<Loaded, "file">>,
  engine: Engine,
  caps: Caps = {},
): Run {
  const { store } = engine;
  checkRun(plan, engine, caps);
  return store.transaction(() => {
    const run = createRun(store, plan);
    keepPaths(store, run, paths);
    changeCaps(store, run, caps);
    nameRuns(store, ".", { run, file });
    return { ...run, name: findRunSummary(store, run.id).name };
  });
}

function refuseIfCancelled({ id, state }: RunSummary): void {
  if (state === "cancelled") throw new RunBusy(`Run ${id} was cancelled, which is final. Start a new run.`);
}

/** Readies a stored run for `finishRun`, or says why it cannot go on. */
export function resumeRun(run: Run, engine: Engine, caps: Caps = {}): Run {
  refuseIfCancelled(run);
  refuseIfImported(engine.store, run);
  checkRun(run.plan, engine, caps);
  changeCaps(engine.store, run, caps);
  return run;
}

/** Pauses or cancels a run that no process is working on. Work in progress is stopped by its signal. */
export function stopRun(store: Store, run: RunSummary, { state, message }: Interruption): void {
  store.transaction(() => {
    refuseIfOwned(store, run);
    const now = findRunSummary(store, run.id);
    if (state === "paused") refuseIfCancelled(now);
    if (now.state !== "complete") setRunState(store, run, state, message);
    dropJob(store, run.key);
  });
}

/** Leaves the run `complete`, `incomplete` (some step failed) or `paused`. */
async function deliver(run: Run, context: RunContext): Promise<void> {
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
    if (context.keepState) keepState(store, run);
    catchUp(store, run, ownership);
    await schedule(run, ownership, context, stopping);
    const cause: unknown = signal.aborted ? signal.reason : stopping.stop.reason;
    const complete = findRunSummary(store, run.id).stepsDone === run.steps;
    ownership.write(() => {
      if (complete) setRunState(store, run, "complete", null);
      else if (stopping.stop.aborted) setRunState(store, run, stateAfter(cause), messageOf(cause));
      else setRunState(store, run, "incomplete", null);
      if (signal.aborted && stateAfter(cause) !== "incomplete") dropJob(store, run.key);
    });
    dropSpareState(store, findRunSummary(store, run.id));
    if (cause instanceof InputError) throw cause;
    if (cause instanceof ModelError && cause.fault === "misconfigured") throw new InputError(cause.message);
  } finally {
    signal.removeEventListener("abort", interrupt);
    ownership.release();
  }
}

/**
 * Delivers whatever a run has left, and has its judges grade it. Null if it stopped before the judges. It throws an
 * InputError if a key or a model's name is wrong.
 */
export async function finishRun(run: Run, context: RunContext): Promise<Replayed | null> {
  await deliver(run, context);
  // Whatever paused the delivery, Ctrl-C or an empty account, pauses the judges too.
  if (context.signal.aborted || findRunSummary(context.store, run.id).state === "paused") return null;
  return replayRun(run, {}, context).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `${error.message}\nThe replies are kept. Grade them with: selfsame replay ${run.id}`,
    );
  });
}
