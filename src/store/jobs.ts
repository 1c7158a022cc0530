import { asc, eq } from "drizzle-orm";
import type { Store } from "./store.js";
import { runs } from "./tables/runs.js";
import { jobs } from "./tables/service.js";

export type Task = (typeof jobs.$inferSelect)["task"];

export function setJob(store: Store, run: number, task: Task): void {
  store.db.insert(jobs).values({ run, task }).onConflictDoUpdate({ target: jobs.run, set: { task } }).run();
}

export function dropJob(store: Store, run: number): void {
  store.db.delete(jobs).where(eq(jobs.run, run)).run();
}

/** What is left to do, oldest run first: the service's own jobs, and runs that no person stopped. */
export function unfinishedWork(store: Store): { run: string; task: Task }[] {
  return store.db
    .select({ run: runs.id, state: runs.state, task: jobs.task })
    .from(runs)
    .leftJoin(jobs, eq(jobs.run, runs.key))
    .orderBy(asc(runs.key))
    .all()
    .filter(({ state, task }) => task !== null || !["paused", "cancelled", "complete"].includes(state))
    .map(({ run, task }) => ({ run, task: task ?? "deliver" }));
}

export function hasJob(store: Store, run: number): boolean {
  return store.db.select().from(jobs).where(eq(jobs.run, run)).get() !== undefined;
}
