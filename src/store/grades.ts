import { and, asc, eq, sql } from "drizzle-orm";
import { type JudgeGrade, judgeGradeSchema } from "../result/grade.js";
import type { ConditionKey } from "./responses.js";
import { decode, perStore, type Store } from "./store.js";
import { grades, scorers } from "./tables/grades.js";

const statements = perStore((db) => ({
  grades: db
    .select({ step: grades.step, name: scorers.name, grade: grades.grade })
    .from(grades)
    .innerJoin(scorers, and(eq(scorers.run, grades.run), eq(scorers.hash, grades.scorer)))
    .where(and(eq(grades.run, sql.placeholder("run")), eq(grades.condition, sql.placeholder("condition"))))
    .orderBy(asc(grades.attempt))
    .prepare(),
}));

/** The names of a run's judges, in the order that they were added. */
export function judgeNames(store: Store, run: number): string[] {
  const rows = store.db
    .select({ name: scorers.name })
    .from(scorers)
    .where(eq(scorers.run, run))
    .orderBy(sql`rowid`)
    .all();
  return rows.map(({ name }) => name);
}

/** Each judge's latest grade, by step and then by the judge's name. */
export function gradesOf(store: Store, key: ConditionKey): Map<number, Record<string, JudgeGrade>> {
  const byStep = new Map<number, Record<string, JudgeGrade>>();
  for (const { step, name, grade } of statements(store).grades.all(key)) {
    byStep.set(step, { ...byStep.get(step), [name]: decode(judgeGradeSchema, grade) });
  }
  return byStep;
}
