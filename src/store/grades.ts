import { and, asc, eq, notExists, sql } from "drizzle-orm";
import {
  type Grader,
  graderSchema,
  isJudge,
  type ReaderConfig,
  type ScorerConfig,
  scorerHash,
} from "../judge/config.js";
import { addUsage } from "../protocol/model.js";
import { isRejected, type JudgeGrade, judgeGradeSchema } from "../result/grade.js";
import type { ConditionKey } from "./responses.js";
import { decode, perStore, type Store } from "./store.js";
import { grades, scorers, trials } from "./tables/grades.js";

/** One of a run's judges. Its grades are keyed by `hash`. */
export type Scorer<Config extends Grader = ScorerConfig> = Config & { hash: string };

/** One asking of one judge about one response. */
export interface StoredGrade {
  step: number;
  scorer: string;
  grade: JudgeGrade;
}

const run = sql.placeholder("run");
const condition = sql.placeholder("condition");
const step = sql.placeholder("step");
const scorer = sql.placeholder("scorer");
const within = and(eq(grades.run, run), eq(grades.condition, condition));

const statements = perStore((db) => ({
  scorers: db.select().from(scorers).where(eq(scorers.run, run)).orderBy(sql`rowid`).prepare(),
  grades: db
    .select({ step: grades.step, scorer: grades.scorer, grade: grades.grade })
    .from(grades)
    .where(within)
    .orderBy(asc(grades.step), asc(grades.scorer), asc(grades.attempt))
    .prepare(),
  add: db
    .insert(grades)
    .values({
      run,
      condition,
      step,
      scorer,
      attempt: sql`(select count(*) + 1 from ${grades} where ${and(within, eq(grades.step, step), eq(grades.scorer, scorer))})`,
      grade: sql.placeholder("grade"),
    })
    .prepare(),
}));

const scorerRows = (store: Store, run: number) => statements(store).scorers.all({ run });

/** In the order that they were added. */
export function gradersOf(store: Store, run: number): Scorer<Grader>[] {
  return scorerRows(store, run).map(({ hash, config }) => ({ ...decode(graderSchema, config), hash }));
}

/** A run's judges. */
export function scorersOf(store: Store, run: number): Scorer[] {
  return gradersOf(store, run).filter(isJudge);
}

/** A judge that the run already has, by name, keeps its hash and so its grades. */
export function addScorer<Config extends Grader>(
  store: Store,
  run: number,
  config: Config,
  hash = scorerHash(config),
): Scorer<Config> {
  const known = scorerRows(store, run).find(({ name }) => name === config.name);
  if (known) return { ...config, hash: known.hash };
  const values = { run, hash, name: config.name, config: JSON.stringify(graderSchema.parse(config)) };
  store.db.insert(scorers).values(values).run();
  return { ...config, hash };
}

/** The last reader's answers stand, so one that is asked again goes to the end, with all that it has read. */
export function addReader<Config extends ReaderConfig>(
  store: Store,
  run: number,
  reader: Config,
): Scorer<Config> {
  const which = and(eq(scorers.run, run), eq(scorers.name, reader.name));
  const earlier = store.db.delete(scorers).where(which).returning().get();
  return addScorer(store, run, reader, earlier?.hash);
}

export function dropScorerIfUnused(store: Store, run: number, hash: string): void {
  const used = store.db
    .select()
    .from(grades)
    .where(and(eq(grades.run, run), eq(grades.scorer, hash)));
  store.db
    .delete(scorers)
    .where(and(eq(scorers.run, run), eq(scorers.hash, hash), notExists(used)))
    .run();
}

const gradesBy = (run: number, hash: string) => and(eq(grades.run, run), eq(grades.scorer, hash));

/** It was asked, and every asking failed. A grade, a rejected request or a trial is something to keep. */
export function isUseless(store: Store, run: number, hash: string): boolean {
  const tried = and(eq(trials.run, run), eq(trials.scorer, hash));
  if (store.db.select().from(trials).where(tried).get()) return false;
  const asked = store.db.select({ grade: grades.grade }).from(grades).where(gradesBy(run, hash)).all();
  const failed = ({ grade }: { grade: string }) => {
    const given = decode(judgeGradeSchema, grade);
    return given.status === "ungraded" && !isRejected(given);
  };
  return asked.length > 0 && asked.every(failed);
}

/** Drops a judge that was never asked or is useless. Its failed askings stay, and are its own again if it comes back. */
export function dropScorerIfUseless(store: Store, run: number, hash: string): void {
  if (isUseless(store, run, hash))
    store.db
      .delete(scorers)
      .where(and(eq(scorers.run, run), eq(scorers.hash, hash)))
      .run();
  else dropScorerIfUnused(store, run, hash);
}

/** Adds a grade beside any earlier ones. Nothing is overwritten. */
export function addGrade(store: Store, key: ConditionKey, { step, scorer, grade }: StoredGrade): void {
  statements(store).add.run({ ...key, step, scorer, grade: JSON.stringify(grade) });
}

/** Every asking, the earlier before the later. */
export function gradeHistory(store: Store, key: ConditionKey): StoredGrade[] {
  return statements(store)
    .grades.all(key)
    .map((row) => ({ ...row, grade: decode(judgeGradeSchema, row.grade) }));
}

/** The later grade stands, with the tokens and attempts of both. */
export function supersede(earlier: JudgeGrade | undefined, later: JudgeGrade): JudgeGrade {
  if (!earlier) return later;
  return {
    ...later,
    usage: addUsage(earlier.usage, later.usage),
    attempts: earlier.attempts + later.attempts,
  };
}

/** Each judge's standing grade, by step and then by the judge's hash. */
export function gradesOf(store: Store, key: ConditionKey): Map<number, Map<string, JudgeGrade>> {
  const byStep = new Map<number, Map<string, JudgeGrade>>();
  for (const { step, scorer, grade } of gradeHistory(store, key)) {
    const byScorer = byStep.get(step) ?? new Map<string, JudgeGrade>();
    byStep.set(step, byScorer.set(scorer, supersede(byScorer.get(scorer), grade)));
  }
  return byStep;
}
