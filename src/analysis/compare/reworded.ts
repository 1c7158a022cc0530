import { isUnasked, itemOf, type Row } from "../../result/row.js";
import { distinct, groupBy } from "../../support/collections.js";
import { canonical } from "../../support/hash.js";
import { weightedMean } from "../interval.js";
import { differencesOf, questionOf } from "../paired.js";
import { commonScores, onBothSides, type Sides } from "./scores.js";

/** Parts a match into the questions that both runs put in the same words, and those that they did not. */
export function byWording(match: Sides<readonly Row[]>): Record<"same" | "reworded", Sides<Row[]>> {
  const asked = onBothSides(match, (rows) =>
    groupBy(
      rows.filter((row) => !isUnasked(row)),
      questionOf,
    ),
  );
  const changed = new Set(
    [...asked.candidate].flatMap(([question, [after]]) => {
      const before = asked.baseline.get(question)?.[0];
      return before && canonical(before.turns) !== canonical(after.turns) ? question : [];
    }),
  );
  const where = (wanted: boolean) =>
    onBothSides(match, (rows) => rows.filter((row) => changed.has(questionOf(row)) === wanted));
  return { same: where(false), reworded: where(true) };
}

/** Two or more reworded probes fell, and together they lost half of what they had scored. No test is needed for that. */
export function collapsed(reworded: Sides<readonly Row[]>, scorer: string): boolean {
  const { baseline, candidate } = commonScores(reworded, scorer);
  const fell = differencesOf(baseline, candidate, questionOf).filter(({ score }) => score < -1e-9);
  return (
    distinct(fell.map(({ row }) => itemOf(row))).length > 1 &&
    (weightedMean(candidate) ?? 0) <= (weightedMean(baseline) ?? 0) / 2
  );
}
