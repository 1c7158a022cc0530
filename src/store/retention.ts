import { desc, eq, isNotNull } from "drizzle-orm";
import type { Store } from "./store.js";
import { runs } from "./tables/runs.js";
import { alerts, scheduledRuns, schedules } from "./tables/service.js";

/** Every run, newest first. It is `owed` something while the service has yet to compare it or send its alert. */
export function runHistory({ db }: Store) {
  const unsent = db.select({ run: alerts.run }).from(alerts).where(isNotNull(alerts.dueAt)).all();
  const alerting = new Set(unsent.map(({ run }) => run));
  const { key, id, name, state, createdAt } = runs;
  const { campaign: schedule, verdict } = scheduledRuns;
  return db
    .select({ key, id, name, state, createdAt, schedule, verdict })
    .from(runs)
    .leftJoin(scheduledRuns, eq(scheduledRuns.run, key))
    .orderBy(desc(key))
    .all()
    .map(({ verdict, ...run }) => {
      const uncompared = verdict === null || (verdict === "incomplete" && run.state === "complete");
      return { ...run, owed: alerting.has(run.key) || (run.schedule !== null && uncompared) };
    });
}

/** The baselines that schedules took for themselves, as pairs of a campaign's path and a run's id. */
export function storedBaselines({ db }: Store): [string, string][] {
  const all = db.select().from(schedules).all();
  return all.flatMap(({ campaign, firstRun }) => (firstRun === null ? [] : [[campaign, firstRun]]));
}
