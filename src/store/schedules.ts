import { and, asc, desc, eq, gt, inArray, isNotNull, isNull, ne, or, type SQL } from "drizzle-orm";
import type { Store } from "./store.js";
import { runs } from "./tables/runs.js";
import { jobs, scheduledRuns, schedules, type Verdict } from "./tables/service.js";

export function scheduleState(store: Store, campaign: string) {
  return store.db.select().from(schedules).where(eq(schedules.campaign, campaign)).get();
}

/** Those that have not been removed. */
export function scheduleStates(store: Store) {
  return store.db.select().from(schedules).where(ne(schedules.timing, "")).all();
}

export function setScheduleState(
  store: Store,
  campaign: string,
  set: { timing: string; dueAt: number; urlVariable?: string | null },
): void {
  store.db
    .insert(schedules)
    .values({ campaign, ...set })
    .onConflictDoUpdate({ target: schedules.campaign, set })
    .run();
}

export function addScheduledRun(store: Store, run: number, campaign: string): void {
  store.db.insert(scheduledRuns).values({ run, campaign }).run();
}

/** The campaign whose schedule started this run, if one did. */
export function scheduleOf(store: Store, run: number): string | null {
  return store.db.select().from(scheduledRuns).where(eq(scheduledRuns.run, run)).get()?.campaign ?? null;
}

function runsOf(store: Store, campaign: string, which?: SQL) {
  return store.db
    .select({ run: runs.id, verdict: scheduledRuns.verdict })
    .from(scheduledRuns)
    .innerJoin(runs, eq(runs.key, scheduledRuns.run))
    .leftJoin(jobs, eq(jobs.run, scheduledRuns.run))
    .where(and(eq(scheduledRuns.campaign, campaign), which));
}

const idsOf = (query: ReturnType<typeof runsOf>) =>
  query
    .orderBy(asc(scheduledRuns.run))
    .all()
    .map(({ run }) => run);

/** Its verdict is null until it has stopped. */
export function lastScheduledRun(store: Store, campaign: string) {
  return runsOf(store, campaign).orderBy(desc(scheduledRuns.run)).limit(1).get() ?? null;
}

/** The last run that has stopped at least once. While it is tried again, it is still `incomplete`. */
export function lastStoppedRun(store: Store, campaign: string): { run: string; verdict: Verdict } | null {
  const stopped = or(isNotNull(scheduledRuns.verdict), gt(jobs.attempts, 0));
  const last = runsOf(store, campaign, stopped).orderBy(desc(scheduledRuns.run)).limit(1).get();
  return last ? { run: last.run, verdict: last.verdict ?? "incomplete" } : null;
}

/** Why the last verdict says little or nothing of the agent. */
export function blindness(store: Store, campaign: string): string | null {
  const judged = and(eq(scheduledRuns.campaign, campaign), isNotNull(scheduledRuns.verdict));
  const last = store.db
    .select()
    .from(scheduledRuns)
    .where(judged)
    .orderBy(desc(scheduledRuns.run))
    .limit(1)
    .get();
  return last && last.verdict !== "regression" ? last.why : null;
}

/** The schedule's runs that something may be working on. */
export function openScheduledRuns(store: Store, campaign: string): string[] {
  return idsOf(runsOf(store, campaign, or(isNotNull(jobs.run), isNotNull(runs.ownerToken))));
}

/** Those with no verdict, and those that were incomplete and have been completed since. */
export function unjudgedScheduledRuns(store: Store, campaign: string): string[] {
  const completed = and(eq(scheduledRuns.verdict, "incomplete"), eq(runs.state, "complete"));
  return idsOf(runsOf(store, campaign, or(isNull(scheduledRuns.verdict), completed)));
}

export function setVerdict(
  store: Store,
  run: number,
  campaign: string,
  verdict: Verdict,
  grounds: { baseline: string | null; why: string | null } | null = null,
): void {
  store.db
    .update(scheduledRuns)
    .set({ verdict, ...grounds })
    .where(eq(scheduledRuns.run, run))
    .run();
  if (verdict !== "baseline") return;
  const firstRun = store.db.select().from(runs).where(eq(runs.key, run)).get()?.id;
  store.db.update(schedules).set({ firstRun }).where(eq(schedules.campaign, campaign)).run();
}

/** More work on a run may settle what could not be told. */
export function reopenVerdict(store: Store, run: number): void {
  const open = inArray(scheduledRuns.verdict, ["incomplete", "incomparable"]);
  store.db
    .update(scheduledRuns)
    .set({ verdict: null })
    .where(and(eq(scheduledRuns.run, run), open))
    .run();
}
