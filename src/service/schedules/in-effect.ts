// Which schedules a served folder has. A slip in a file must never look like calm.
import { nextRunAt, type Schedule } from "../../plan/schedule.js";
import { scheduleState, scheduleStates, setScheduleState } from "../../store/schedules.js";
import type { Store } from "../../store/store.js";
import type { ServedFolder } from "../folder.js";

type Served = ReturnType<ServedFolder["campaigns"]>;

const never = 864e13;
const timingOf = ({ cron, timezone }: Schedule) => `${cron} ${timezone}`;

export const isTimed = (store: Store, campaign: string, schedule: Schedule) =>
  scheduleState(store, campaign)?.timing === timingOf(schedule);

export const baselineOf = (store: Store, campaign: string, { baseline }: Schedule) =>
  baseline === "first" ? (scheduleState(store, campaign)?.firstRun ?? null) : baseline;

export function advance(store: Store, campaign: string, schedule: Schedule): void {
  const dueAt = nextRunAt(schedule.cron, schedule.timezone) ?? never;
  const urlVariable = typeof schedule.webhook === "object" ? schedule.webhook.urlVariable : null;
  setScheduleState(store, campaign, { timing: timingOf(schedule), dueAt, urlVariable });
}

/** A clock that was wrong, and has been put back, leaves a run due long after the next match. */
export function bringForward(store: Store, campaign: string, schedule: Schedule): void {
  const dueAt = scheduleState(store, campaign)?.dueAt ?? 0;
  if (dueAt > (nextRunAt(schedule.cron, schedule.timezone) ?? never)) advance(store, campaign, schedule);
}

/** Its pinned baseline stays, for when it comes back. */
export const retire = (store: Store, campaign: string) =>
  setScheduleState(store, campaign, { timing: "", dueAt: never });

/** The schedules that were in effect when a service last stopped, as far as the store knows them. */
export function storedSchedules(store: Store, served: Served): Map<string, Schedule> {
  return new Map(
    scheduleStates(store).map(({ campaign, timing, urlVariable }) => {
      const cut = timing.lastIndexOf(" ");
      const written = served.find((one) => one.campaign === campaign)?.webhook;
      const webhook = written ?? (urlVariable ? { urlVariable } : undefined);
      return [
        campaign,
        { cron: timing.slice(0, cut), timezone: timing.slice(cut + 1), baseline: "first", webhook },
      ];
    }),
  );
}

/** A file with a slip keeps the schedule that it had, over a restart too, and so its alerts and its place in the list. */
export function schedulesIn(served: Served, before: ReadonlyMap<string, Schedule>) {
  return new Map(
    served.flatMap(({ campaign, schedule, problem }): [string, Schedule][] => {
      const kept = problem ? before.get(campaign) : schedule;
      return kept ? [[campaign, kept]] : [];
    }),
  );
}
