import type { Logger } from "pino";
import type { RunContext, RunEvent } from "../engine/context.js";
import { finishRun } from "../engine/engine.js";
import { replayRun } from "../engine/replay.js";
import { setGradingNote } from "../store/grading-note.js";
import { dropJob, type Task } from "../store/jobs.js";
import { isInUse } from "../store/ownership.js";
import { findRunSummary, type Run } from "../store/runs.js";
import { InputError } from "../support/errors.js";

type WorkContext = RunContext & { log: Logger };

/** Does one job: delivery and then grading, or grading alone. The job stands for as long as something is left. */
export async function doWork(run: Run, task: Task, judges: string[], given: WorkContext): Promise<void> {
  const { store, log } = given;
  function onEvent(event: RunEvent): void {
    if (event.kind === "failed" || event.kind === "ungraded") log.warn(event, "step failed");
  }
  const context = { ...given, onEvent };
  const now = () => findRunSummary(store, run.id);

  const working = task === "deliver" ? finishRun(run, context) : replayRun(run, { judges }, context);
  const replayed = await working.catch((error: unknown) => {
    if (error instanceof InputError) return { left: null, note: error.message };
    throw error;
  });
  if (replayed) {
    const { left, note } = replayed;
    store.transaction(() => {
      if (isInUse(store, run)) return;
      // Nobody is at a terminal to read why grades are missing, so the run keeps the reason.
      const { state } = now();
      if (state === "complete" || note !== null) setGradingNote(store, run, note);
      if (left === 0 && (task === "grade" || state === "complete")) dropJob(store, run.key);
    });
  }
  const { state, note } = now();
  log.info({ state, note }, "work ended");
}
