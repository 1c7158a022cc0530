import { unmetChecks } from "../analysis/wording.js";
import { isRejected } from "../result/grade.js";
import { isUnanswered, isUnasked, type Row } from "../result/row.js";
import { mean } from "../support/collections.js";

/** What a probe came to, as a reader sorts it. Worst first. */
export const outcomes = ["failed", "unanswered", "outstanding", "passed", "not counted"] as const;
export type Outcome = (typeof outcomes)[number];

/** The middle step of a judge's scale: a reply that is no more right than wrong. */
const failingGrade = 0.5;

/** The mean of the judges that graded it. */
export function judgedScore({ grades }: Row): number | null {
  const given = Object.values(grades).flatMap(({ grade }) => grade ?? []);
  return given.length === 0 ? null : mean(given);
}

export function outcomeOf(row: Row): Outcome {
  const { status, score, judgeOnly, grades } = row;
  if (isUnasked(row)) return "not counted";
  if (isUnanswered(row)) return "unanswered";
  if (status !== "answered") return "outstanding";
  const judged = judgedScore(row);
  if ((score !== null && score < 1) || (judged !== null && judged <= failingGrade)) return "failed";
  if (Object.values(grades).some(isRejected)) return "unanswered";
  if (Object.values(grades).some((grade) => grade.status === "ungraded")) return "outstanding";
  if (judgeOnly) return judged === null ? "not counted" : "passed";
  return score === null ? "outstanding" : "passed";
}

/** Why a probe did not pass, a line for each reason. */
export function reasonsOf(row: Row): string[] {
  if (row.status !== "answered") return [row.reason ? `${row.status}: ${row.reason}` : row.status];
  const checks = unmetChecks(row);
  const judges = Object.entries(row.grades).flatMap(([judge, { status, grade, reason }]) => {
    if (grade === null) return status === "ungraded" ? `${judge} gave no grade: ${reason}` : [];
    return grade <= failingGrade ? `${judge} gave ${grade}: ${reason}` : [];
  });
  const reasons = [...checks, ...judges, ...(row.reason ? [row.reason] : [])];
  return reasons.length === 0 && row.judgeOnly ? ["only a judge can score it"] : reasons;
}
