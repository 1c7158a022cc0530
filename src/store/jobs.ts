import { and, asc, eq, isNull, ne, notInArray, or } from "drizzle-orm";
import type { Store } from "./store.js";
import { runs } from "./tables/runs.js";
import { jobs } from "./tables/service.js";

export type Task = (typeof jobs.$inferSelect)["task"];

export function setJob(store: Store, run: number, task: Task): void {
  const set = { task, ended: false, retryAt: null };
  store.db
    .insert(jobs)
    .values({ run, ...set })
    .onConflictDoUpdate({ target: jobs.run, set })
    .run();
}

const firstRetryMs = 60_000;
const longestRetryMs = 3_600_000;

/** Marks work that ended by itself with something left. The wait before it may be tried again doubles each time. */
export function endJob(store: Store, run: number, now: number, worthRetrying: boolean): void {
  const attempts = jobOf(store, run)?.attempts ?? 0;
  const retryAt = worthRetrying ? now + Math.min(firstRetryMs * 2 ** attempts, longestRetryMs) : null;
  store.db
    .update(jobs)
    .set({ ended: true, attempts: attempts + 1, retryAt })
    .where(eq(jobs.run, run))
    .run();
}

export function dropJob(store: Store, run: number): void {
  store.db.delete(jobs).where(eq(jobs.run, run)).run();
}

/** The work that a stop or a kill cut short, oldest run first: the service's own, and the command line's. */
export function unfinishedWork(store: Store): { run: string; task: Task }[] {
  // A kill can fall between a run's pause and the end of its job.
  const unpaused = or(eq(jobs.task, "grade"), ne(runs.state, "paused"));
  const cutShort = notInArray(runs.state, ["paused", "cancelled", "complete", "incomplete"]);
  return store.db
    .select({ run: runs.id, task: jobs.task })
    .from(runs)
    .leftJoin(jobs, eq(jobs.run, runs.key))
    .where(or(and(eq(jobs.ended, false), unpaused), and(isNull(jobs.run), cutShort)))
    .orderBy(asc(runs.key))
    .all()
    .map(({ run, task }) => ({ run, task: task ?? "deliver" }));
}

export function jobOf(store: Store, run: number) {
  return store.db.select().from(jobs).where(eq(jobs.run, run)).get();
}

export const hasJob = (store: Store, run: number): boolean => jobOf(store, run) !== undefined;
