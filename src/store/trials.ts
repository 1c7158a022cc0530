import { asc, eq } from "drizzle-orm";
import { type Trial, trialKey, trialSchema } from "../result/trial.js";
import { supersede } from "./grades.js";
import type { Store } from "./store.js";
import { trials } from "./tables/grades.js";

export function addTrial(store: Store, run: number, trial: Trial): void {
  store.db
    .insert(trials)
    .values({ run, ...trial, grade: JSON.stringify(trial.grade) })
    .run();
}

/** Every asking, the earlier before the later. */
export function trialHistory(store: Store, run: number): Trial[] {
  const rows = store.db.select().from(trials).where(eq(trials.run, run)).orderBy(asc(trials.key)).all();
  return rows.map((row) => trialSchema.parse({ ...row, grade: JSON.parse(row.grade) }));
}

/** Each trial as it stands, by its key. */
export function trialsOf(store: Store, run: number): Map<string, Trial> {
  const standing = new Map<string, Trial>();
  for (const trial of trialHistory(store, run)) {
    const key = trialKey(trial);
    standing.set(key, { ...trial, grade: supersede(standing.get(key)?.grade, trial.grade) });
  }
  return standing;
}
