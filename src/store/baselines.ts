// Which run another is measured against.
import { and, desc, eq, inArray, lt, or } from "drizzle-orm";
import { findRunSummary, type RunSummary } from "./runs.js";
import type { Store } from "./store.js";
import { runs } from "./tables/runs.js";
import { scheduledRuns, schedules } from "./tables/service.js";

/** An imported run is stored after runs that it is older than. */
export const isEarlier = (run: RunSummary, than: RunSummary) =>
  (run.createdAt - than.createdAt || run.key - than.key) < 0;

/** The schedule that started this run, with its verdict, which is null until the run has stopped. */
export function scheduledRun(store: Store, { key }: RunSummary) {
  return store.db.select().from(scheduledRuns).where(eq(scheduledRuns.run, key)).get();
}

/** The schedule that watches this run's campaign, whoever started the run. */
export function watchingSchedule(store: Store, run: RunSummary): string | undefined {
  const ofCampaign = store.db
    .select({ campaign: scheduledRuns.campaign })
    .from(runs)
    .innerJoin(scheduledRuns, eq(scheduledRuns.run, runs.key))
    .where(eq(runs.name, run.name))
    .orderBy(desc(runs.key))
    .limit(1);
  return (scheduledRun(store, run) ?? ofCampaign.get())?.campaign;
}

/** The last complete run of the campaign before this one. With `schedule`, the last that it found nothing wrong with. */
export function earlierRun(store: Store, run: RunSummary, schedule?: string): RunSummary | undefined {
  const { name, createdAt, key } = run;
  const earlier = or(lt(runs.createdAt, createdAt), and(eq(runs.createdAt, createdAt), lt(runs.key, key)));
  const among =
    schedule === undefined
      ? eq(runs.name, name)
      : and(eq(scheduledRuns.campaign, schedule), inArray(scheduledRuns.verdict, ["baseline", "pass"]));
  const found = store.db
    .select({ id: runs.id })
    .from(runs)
    .leftJoin(scheduledRuns, eq(scheduledRuns.run, runs.key))
    .where(and(among, earlier, eq(runs.state, "complete")))
    .orderBy(desc(runs.createdAt), desc(runs.key))
    .limit(1)
    .get();
  return found && findRunSummary(store, found.id);
}

export function storedRun(store: Store, id: string | null | undefined): RunSummary | undefined {
  const found = id ? store.db.select({ id: runs.id }).from(runs).where(eq(runs.id, id)).get() : undefined;
  return found && findRunSummary(store, found.id);
}

/** Newest first. */
export function runsOfSchedule(store: Store, campaign: string, limit: number) {
  return store.db
    .select({ id: runs.id, verdict: scheduledRuns.verdict, why: scheduledRuns.why })
    .from(scheduledRuns)
    .innerJoin(runs, eq(runs.key, scheduledRuns.run))
    .where(eq(scheduledRuns.campaign, campaign))
    .orderBy(desc(scheduledRuns.run))
    .limit(limit)
    .all()
    .map(({ id, ...judged }) => ({ run: findRunSummary(store, id), ...judged }));
}

/** It takes the place of the schedule's first complete run. */
export function setBaseline(store: Store, campaign: string, { id }: RunSummary): void {
  store.db.update(schedules).set({ firstRun: id }).where(eq(schedules.campaign, campaign)).run();
}
