import { and, asc, desc, eq, inArray, isNotNull, isNull, or, type SQL } from "drizzle-orm";
import type { Store } from "./store.js";
import { runs } from "./tables/runs.js";
import { duties, firings, schedules, type verdicts } from "./tables/service.js";

export type Verdict = (typeof verdicts)[number];

/** A run that a schedule started. Its verdict is null until it has stopped. */
export interface Firing {
  run: string;
  verdict: Verdict | null;
}

export function scheduleState(store: Store, campaign: string) {
  return store.db.select().from(schedules).where(eq(schedules.campaign, campaign)).get();
}

export function setScheduleState(
  store: Store,
  campaign: string,
  set: { timing: string; dueAt: number },
): void {
  store.db
    .insert(schedules)
    .values({ campaign, ...set })
    .onConflictDoUpdate({ target: schedules.campaign, set })
    .run();
}

export function addFiring(store: Store, run: number, campaign: string): void {
  store.db.insert(firings).values({ run, campaign }).run();
}

/** The campaign whose schedule started this run, if one did. */
export function scheduleOf(store: Store, run: number): string | null {
  return store.db.select().from(firings).where(eq(firings.run, run)).get()?.campaign ?? null;
}

function firingsOf(store: Store, campaign: string, which?: SQL) {
  return store.db
    .select({ run: runs.id, verdict: firings.verdict })
    .from(firings)
    .innerJoin(runs, eq(runs.key, firings.run))
    .leftJoin(duties, eq(duties.run, firings.run))
    .where(and(eq(firings.campaign, campaign), which));
}

const idsOf = (query: ReturnType<typeof firingsOf>) =>
  query
    .orderBy(asc(firings.run))
    .all()
    .map(({ run }) => run);

export function lastFiring(store: Store, campaign: string): Firing | null {
  return firingsOf(store, campaign).orderBy(desc(firings.run)).limit(1).get() ?? null;
}

/** The schedule's runs that something may be working on. */
export function openFirings(store: Store, campaign: string): string[] {
  return idsOf(firingsOf(store, campaign, or(isNotNull(duties.run), isNotNull(runs.ownerToken))));
}

/** Those with no verdict, and those that were unfinished and have been completed since. */
export function unjudgedFirings(store: Store, campaign: string): string[] {
  const completed = and(eq(firings.verdict, "unfinished"), eq(runs.state, "complete"));
  return idsOf(firingsOf(store, campaign, or(isNull(firings.verdict), completed)));
}

export function setVerdict(store: Store, run: number, campaign: string, verdict: Verdict): void {
  store.db.update(firings).set({ verdict }).where(eq(firings.run, run)).run();
  if (verdict !== "baseline") return;
  const firstRun = store.db.select().from(runs).where(eq(runs.key, run)).get()?.id;
  store.db.update(schedules).set({ firstRun }).where(eq(schedules.campaign, campaign)).run();
}

/** More work on a run may settle what could not be told. */
export function reopenVerdict(store: Store, run: number): void {
  const open = inArray(firings.verdict, ["unfinished", "incomparable"]);
  store.db
    .update(firings)
    .set({ verdict: null })
    .where(and(eq(firings.run, run), open))
    .run();
}
