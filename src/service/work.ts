import type { Logger } from "pino";
import { deliverRun, type RunContext, type RunEvent } from "../engine/deliver.js";
import { type ReplayEvent, replayRun } from "../engine/replay.js";
import { dropJob, type Task } from "../store/jobs.js";
import { isInUse } from "../store/ownership.js";
import { findRunSummary, type Run, setRunState } from "../store/runs.js";
import { InputError } from "../support/errors.js";

type WorkContext = Omit<RunContext, "onEvent"> & { log: Logger };

/** Does one job: delivery and then grading, or grading alone. The job stands for as long as something is left. */
export async function doWork(run: Run, task: Task, judges: string[], given: WorkContext): Promise<void> {
  const { store, signal, log } = given;
  function onEvent(event: RunEvent | ReplayEvent): void {
    if (event.kind === "failed" || event.kind === "ungraded") log.warn(event, "step failed");
  }
  const context = { ...given, onEvent };
  const now = () => findRunSummary(store, run.id);

  if (task === "deliver") await deliverRun(run, context);
  // Whatever stopped the delivery stops the judges too.
  if (task === "grade" || !(signal.aborted || now().state === "paused")) {
    const { left, note } = await replayRun(run, { judges }, context).catch((error: unknown) => {
      if (error instanceof InputError) return { left: null, note: error.message };
      throw error;
    });
    store.transaction(() => {
      if (isInUse(store, run)) return;
      // Nobody is at a terminal to read why grades are missing, so the run keeps the reason.
      const { state } = now();
      if (state === "complete" || note !== null) setRunState(store, run, state, note);
      if (left === 0 && (task === "grade" || state === "complete")) dropJob(store, run.key);
    });
  }
  const { state, note } = now();
  log.info({ state, note }, "work ended");
}
