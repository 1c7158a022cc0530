import { parse } from "node:path";
import { noUsage } from "../../protocol/model.js";
import type { JudgeGrade } from "../../result/grade.js";
import { addGrade, addScorer, gradesOf, scorersOf } from "../../store/grades.js";
import { own } from "../../store/ownership.js";
import { findRun, NoSuchRun } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { InputError } from "../../support/errors.js";
import { type Filled, readSample } from "./read-sample.js";
import { sampleItems } from "./sample.js";

function runOf(store: Store, { where, run }: Filled) {
  try {
    return findRun(store, run);
  } catch (error) {
    if (!(error instanceof NoSuchRun)) throw error;
    throw new InputError(`${where}: run: this store has no run "${run}". Name the run's store with --home.`);
  }
}

/** Adds a filled-in sample to its run as one more judge, named after the file. It stores all of it or nothing. */
export function importSample(store: Store, file: string) {
  const rows = readSample(file);
  const filled = rows.flatMap(({ grade, ...row }) => (grade === null ? [] : { ...row, grade }));
  const [first] = filled;
  if (!first)
    throw new InputError(`${file}: grade: no row has a grade. Fill in the column, and save as CSV.`);
  const run = runOf(store, first);
  const items = new Map(sampleItems(store, run).map((item) => [item.id, item]));
  const given = new Map<string, (typeof filled)[number] & { condition: number; step: number }>();
  for (const row of filled) {
    const [item, twice] = [items.get(row.id), given.get(row.id)];
    if (!item)
      throw new InputError(`${row.where}: id: run ${run.id} has no reply "${row.id}". Restore the id.`);
    if (twice && twice.grade !== row.grade)
      throw new InputError(`${row.where}: grade: ${row.id} has another grade at ${twice.where}. Keep one.`);
    given.set(row.id, { ...row, condition: item.condition, step: item.probe.step });
  }

  const judge = `human:${parse(file).name}`;
  if (scorersOf(store, run.key).some(({ name, kind }) => name === judge && kind !== "person"))
    throw new InputError(`${file}: a model already judges under the name "${judge}". Rename the file.`);
  const ownership = own(store, run);
  // Grades that differ from an earlier import under the same name.
  let changed = 0;
  try {
    ownership.write(() => {
      const { hash } = addScorer(store, run.key, { kind: "person", name: judge });
      for (const { condition, step, grade, reason } of given.values()) {
        const key = { run: run.key, condition };
        const earlier = gradesOf(store, key).get(step)?.get(hash);
        if (earlier?.grade === grade && earlier.reason === reason) continue;
        if (earlier && earlier.grade !== grade) changed++;
        const graded: JudgeGrade = {
          status: "graded",
          grade,
          reason,
          raw: null,
          usage: noUsage,
          attempts: 1,
          detail: null,
        };
        addGrade(store, key, { step, scorer: hash, grade: graded });
      }
    });
  } finally {
    ownership.release();
  }
  return { run: run.id, judge, graded: given.size, blank: rows.length - filled.length, changed };
}
