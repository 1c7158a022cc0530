// Which schedules a served folder has. A slip in a file must never look like calm.
import { nextRunAt, type Schedule } from "../../plan/schedule.js";
import { scheduleState, setScheduleState } from "../../store/schedules.js";
import type { Store } from "../../store/store.js";
import type { ServedFolder } from "../folder.js";

type Served = ReturnType<ServedFolder["campaigns"]>;

const never = 864e13;
const timingOf = ({ cron, timezone }: Schedule) => `${cron} ${timezone}`;

export const isTimed = (store: Store, campaign: string, schedule: Schedule) =>
  scheduleState(store, campaign)?.timing === timingOf(schedule);

export function advance(store: Store, campaign: string, schedule: Schedule): void {
  const dueAt = nextRunAt(schedule.cron, schedule.timezone) ?? never;
  setScheduleState(store, campaign, { timing: timingOf(schedule), dueAt });
}

/** A clock that was wrong, and has been put back, leaves a run due long after the next match. */
export function bringForward(store: Store, campaign: string, schedule: Schedule): void {
  const dueAt = scheduleState(store, campaign)?.dueAt ?? 0;
  if (dueAt > (nextRunAt(schedule.cron, schedule.timezone) ?? never)) advance(store, campaign, schedule);
}

/** Its pinned baseline stays, for when it comes back. */
export function retire(store: Store, campaign: string): void {
  if (scheduleState(store, campaign)?.timing) setScheduleState(store, campaign, { timing: "", dueAt: never });
}

function remembered(store: Store, { campaign, webhook }: Served[number]): Schedule | undefined {
  const [, cron, timezone] = /^(.+) (\S+)$/.exec(scheduleState(store, campaign)?.timing ?? "") ?? [];
  return cron && timezone ? { cron, timezone, baseline: "first", webhook } : undefined;
}

/** A file with a slip keeps the schedule that it had, over a restart too, and so its alerts and its place in the list. */
export function schedulesIn(store: Store, served: Served, before: ReadonlyMap<string, Schedule>) {
  return new Map(
    served.flatMap((found): [string, Schedule][] => {
      const { campaign, schedule, problem } = found;
      const kept = problem ? (before.get(campaign) ?? remembered(store, found)) : schedule;
      return kept ? [[campaign, kept]] : [];
    }),
  );
}
