import { hasResponseSince } from "../../store/responses.js";
import type { Run } from "../../store/runs.js";
import { scheduleOf, scheduleState } from "../../store/schedules.js";
import type { Store } from "../../store/store.js";

/**
 * The schedule's next run fell due while this one lay cut short, so its replies would be filed under an old date.
 * A run with waits is meant to span days.
 */
export function isOvertaken(store: Store, run: Run, now: number): boolean {
  const campaign = scheduleOf(store, run.key);
  if (campaign === null) return false;
  const dueAt = scheduleState(store, campaign)?.dueAt ?? Infinity;
  const waits = run.plan.cases.some(({ script }) => script.steps.some(({ kind }) => kind === "wait"));
  return dueAt <= now && !waits && !hasResponseSince(store, run.key, dueAt);
}
