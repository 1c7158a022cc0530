import type { Logger } from "pino";
import type { RunContext, RunEvent } from "../engine/context.js";
import { finishRun } from "../engine/engine.js";
import { replayRun } from "../engine/replay.js";
import { setGradingNote } from "../store/grading-note.js";
import { dropJob, endJob, type Task } from "../store/jobs.js";
import { isInUse } from "../store/ownership.js";
import { findRunSummary, type Run } from "../store/runs.js";
import { systemClock } from "../support/clock.js";
import { InputError } from "../support/errors.js";
import { mayBeDown } from "../support/outage.js";

type WorkContext = RunContext & { log: Logger };

/** Does one job: delivery and then grading, or grading alone. The job stands for as long as something is left. */
export async function doWork(run: Run, task: Task, judges: string[], given: WorkContext): Promise<void> {
  const { store, log, signal, clock = systemClock } = given;
  const grades = { unreached: 0, unusable: 0 };
  function onEvent(event: RunEvent): void {
    if (event.kind === "failed" || event.kind === "ungraded") log.warn(event, "step failed");
    if (event.kind === "ungraded") grades[event.unreached ? "unreached" : "unusable"]++;
  }
  const context = { ...given, onEvent };
  const now = () => findRunSummary(store, run.id);

  const working = task === "deliver" ? finishRun(run, context) : replayRun(run, { judges }, context);
  const replayed = await working.catch((error: unknown) => {
    if (error instanceof InputError) return { graded: 0, left: null, note: error.message };
    if (!signal.aborted) endJob(store, run.key, clock.now(), true);
    throw error;
  });
  if (replayed) {
    const { left, note } = replayed;
    store.transaction(() => {
      if (isInUse(store, run)) return;
      // Nobody is at a terminal to read why grades are missing, so the run keeps the reason.
      const { state } = now();
      if (state === "complete" || note !== null) setGradingNote(store, run, note);
      if (left === 0 && (task === "grade" ? state !== "incomplete" : state === "complete"))
        dropJob(store, run.key);
    });
  }
  const { state, note } = now();
  // Only an outage passes by itself. A judge whose answers are mostly unusable would be paid for them each time.
  const outage =
    state === "incomplete" ||
    (state === "paused" && Boolean(note?.includes(mayBeDown))) ||
    (state === "complete" && grades.unreached > 0);
  const useless = grades.unusable > (replayed?.graded ?? 0) + grades.unreached;
  if (!signal.aborted && !isInUse(store, run)) endJob(store, run.key, clock.now(), outage && !useless);
  log.info({ state, note }, "work ended");
}
