import type { PlannedProbe } from "../plan/plan.js";
import { noUsage } from "../protocol/model.js";
import type { JudgeGrade } from "../result/grade.js";
import { judgingOf } from "../result/judging.js";
import type { Row } from "../result/row.js";
import { gradesOf, scorersOf } from "./grades.js";
import type { ConditionKey } from "./responses.js";
import type { Store } from "./store.js";

function excluded(reason: string): JudgeGrade {
  return { status: "excluded", grade: null, reason, raw: null, usage: noUsage, attempts: 0, detail: null };
}

/** Gives each probe of a condition its grades by name, with `excluded` for a judge that will never be asked. */
export function rowGrades(store: Store, key: ConditionKey): (probe: PlannedProbe) => Row["grades"] {
  const scorers = scorersOf(store, key.run);
  if (scorers.length === 0) return () => ({});
  const grades = gradesOf(store, key);
  return ({ step, binding }) =>
    Object.fromEntries(
      scorers.flatMap(({ hash, name, kind }) => {
        if (judgingOf(binding.labels) === "none") return [[name, excluded("its oracle asks for no judge")]];
        const grade =
          grades.get(step)?.get(hash) ?? (kind === "person" ? excluded("outside the sample") : null);
        return grade ? [[name, grade]] : [];
      }),
    );
}
