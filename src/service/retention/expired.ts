import { needsState } from "../../engine/agent-state.js";
import type { Keep } from "../../plan/schedule.js";
import { isInUse } from "../../store/ownership.js";
import { runHistory } from "../../store/retention.js";
import { findRunSummary, type RunSummary } from "../../store/runs.js";
import type { Store } from "../../store/store.js";

/**
 * The runs that `keep` no longer covers and that nothing needs, oldest first. Each schedule is counted by itself, and so
 * are each campaign's other runs, whose schedule is null. Only complete runs count, so failures push out no result.
 */
export function expiredRuns(
  store: Store,
  keepOf: (schedule: string | null) => Keep | undefined,
  pinned: ReadonlyMap<string, string>,
  now: number,
): RunSummary[] {
  const completeSince = new Map<string, number>();
  const old = runHistory(store).filter(({ name, schedule, state, createdAt }) => {
    const group = schedule === null ? `campaign ${name}` : `schedule ${schedule}`;
    const newer = completeSince.get(group) ?? 0;
    if (state === "complete") completeSince.set(group, newer + 1);
    const keep = keepOf(schedule);
    if (!keep) return false;
    return "runs" in keep ? newer >= keep.runs : newer > 0 && now - createdAt > keep.ms;
  });
  return old
    .filter(({ id, owed }) => !owed && !pinned.has(id))
    .map(({ id }) => findRunSummary(store, id))
    .filter((run) => !isInUse(store, run) && !needsState(store, run))
    .reverse();
}
