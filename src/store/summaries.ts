import { asc, count, eq, gt, sql } from "drizzle-orm";
import type { RunSummary } from "./runs.js";
import { perStore, type Store } from "./store.js";
import { grades, scorers, trials } from "./tables/grades.js";
import { runs, summaries } from "./tables/runs.js";

const run = sql.placeholder("run");

const statements = perStore((db) => ({
  grades: db.select({ count: count() }).from(grades).where(eq(grades.run, run)).prepare(),
  trials: db.select({ count: count() }).from(trials).where(eq(trials.run, run)).prepare(),
  scorers: db.select({ hash: scorers.hash }).from(scorers).where(eq(scorers.run, run)).prepare(),
  kept: db.select().from(summaries).where(eq(summaries.run, run)).prepare(),
  nextName: db
    .select({ name: runs.name })
    .from(runs)
    .where(gt(runs.name, sql.placeholder("after")))
    .orderBy(asc(runs.name))
    .limit(1)
    .prepare(),
}));

/** Responses and grades are only ever added, so their counts tell whether a run's figures may have changed. */
export function stampOf(store: Store, { key, stepsDone }: RunSummary): string {
  const { grades, trials, scorers } = statements(store);
  const judges = scorers.all({ run: key }).map(({ hash }) => hash);
  return [stepsDone, grades.get({ run: key })?.count, trials.get({ run: key })?.count, ...judges].join(" ");
}

/** The run's kept figures, unless they were computed under another stamp. */
export function keptFigures(store: Store, { key }: RunSummary, stamp: string): string | null {
  const kept = statements(store).kept.get({ run: key });
  return kept?.stamp === stamp ? kept.figures : null;
}

export function keepFigures(store: Store, { key }: RunSummary, stamp: string, figures: string): void {
  const set = { stamp, figures };
  store.db
    .insert(summaries)
    .values({ run: key, ...set })
    .onConflictDoUpdate({ target: summaries.run, set })
    .run();
}

/** One step through the index for each name, where `SELECT DISTINCT` may read every run. */
export function campaignNames(store: Store, limit: number): string[] {
  const names: string[] = [];
  while (names.length < limit) {
    const next = statements(store).nextName.get({ after: names.at(-1) ?? "" });
    if (!next) break;
    names.push(next.name);
  }
  return names;
}
