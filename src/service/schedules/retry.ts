import type { Logger } from "pino";
import { commonFailures } from "../../store/failures.js";
import { dropJob, endJob, jobOf } from "../../store/jobs.js";
import { findRun, findRunSummary, type RunSummary, setRunState } from "../../store/runs.js";
import { lastScheduledRun, scheduleState } from "../../store/schedules.js";
import type { Store } from "../../store/store.js";
import type { Clock } from "../../support/clock.js";
import type { Supervisor } from "../supervisor.js";

const causesShown = 3;

/** Why a run has something left. */
export function causesOf(store: Store, { key, note }: RunSummary): string[] {
  const failures = commonFailures(store, key, causesShown).map(
    ({ reason, conditions }) => `${conditions} of its conditions failed: ${reason}`,
  );
  return note ? [note, ...failures] : failures;
}

const nextDue = (store: Store, campaign: string) => scheduleState(store, campaign)?.dueAt ?? Infinity;

/** For an alert: whether the run will be tried again. */
export function retryNotice(store: Store, campaign: string, run: RunSummary, now: number): string[] {
  const dueAt = nextDue(store, campaign);
  const retryAt = jobOf(store, run.key)?.retryAt ?? Infinity;
  if (Math.max(retryAt, now) >= dueAt || lastScheduledRun(store, campaign)?.run !== run.id) return [];
  return [`It is tried again until the next run is due, at ${new Date(dueAt).toISOString()}.`];
}

/** For a scheduled run that nothing is working on: tries it again when its wait is over, until the next run is due. */
export function retryOrClose(
  campaign: string,
  id: string,
  { store, supervisor, clock, log }: { store: Store; supervisor: Supervisor; clock: Clock; log: Logger },
): void {
  const run = findRunSummary(store, id);
  const job = jobOf(store, run.key);
  if (!job) return;
  const now = clock.now();
  const last = lastScheduledRun(store, campaign);
  // It stopped just now, and its alert comes first.
  if (last?.run === id && last.verdict === null) return;
  if (nextDue(store, campaign) <= now || last?.run !== id) {
    const note = ["Closed unfinished, because its schedule's next run was due.", ...causesOf(store, run)];
    store.transaction(() => {
      // A paused run with responses waits for a person, and a complete one can still be graded.
      if (run.state === "incomplete" || (run.state === "paused" && run.stepsDone === 0))
        setRunState(store, run, "cancelled", note.join(" "));
      dropJob(store, run.key);
    });
    log.warn({ run: id, campaign }, "run closed");
  } else if (job.retryAt !== null && job.retryAt <= now) {
    try {
      supervisor.resume(findRun(store, id), {});
    } catch (error) {
      endJob(store, run.key, now, true);
      throw error;
    }
  }
}
