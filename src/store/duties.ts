import { asc, eq } from "drizzle-orm";
import type { Store } from "./store.js";
import { runs } from "./tables/runs.js";
import { duties } from "./tables/service.js";

export type Task = (typeof duties.$inferSelect)["task"];

export function setDuty(store: Store, run: number, task: Task): void {
  store.db
    .insert(duties)
    .values({ run, task })
    .onConflictDoUpdate({ target: duties.run, set: { task } })
    .run();
}

export function dropDuty(store: Store, run: number): void {
  store.db.delete(duties).where(eq(duties.run, run)).run();
}

/** What is left to do, oldest run first: the service's own duties, and runs that no person stopped. */
export function unfinishedWork(store: Store): { run: string; task: Task }[] {
  return store.db
    .select({ run: runs.id, state: runs.state, task: duties.task })
    .from(runs)
    .leftJoin(duties, eq(duties.run, runs.key))
    .orderBy(asc(runs.key))
    .all()
    .filter(({ state, task }) => task !== null || !["paused", "cancelled", "complete"].includes(state))
    .map(({ run, task }) => ({ run, task: task ?? "deliver" }));
}

export function hasDuty(store: Store, run: number): boolean {
  return store.db.select().from(duties).where(eq(duties.run, run)).get() !== undefined;
}
