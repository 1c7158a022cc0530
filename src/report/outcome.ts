import { isUnsure } from "../analysis/figure.js";
import { unmetChecks } from "../analysis/wording.js";
import { isRejected, isRules, rules } from "../result/grade.js";
import { hasOwnReply, isOfPrompts, isUnanswered, isUnasked, type Row, scoreOf } from "../result/row.js";
import { failingGrade } from "../result/shortfall.js";
import { promptScorer } from "../result/tap.js";
import { judgeOnlyReason } from "../result/unasked.js";
import { mean } from "../support/collections.js";

/** What a probe came to, as a reader sorts it. Worst first. */
export const outcomes = ["failed", "unanswered", "outstanding", "passed", "not counted"] as const;
export type Outcome = (typeof outcomes)[number];

/** The newest rules that scored a run, and its judges. Older scores stay on show, and decide nothing. */
export function currentScorers(scorers: readonly string[]): string[] {
  const newest = scorers.findLast(isRules);
  return scorers.filter((scorer) => scorer === newest || !isRules(scorer));
}

/** The mean of the judges that graded it. */
export function judgedScore(row: Row): number | null {
  const given = Object.entries(row.grades).flatMap(([scorer, { grade }]) =>
    isRules(scorer) || isOfPrompts(row, scorer) ? [] : (grade ?? []),
  );
  return given.length === 0 ? null : mean(given);
}

export const promptScoreOf = (row: Row) => (row.tap ? scoreOf(row, promptScorer) : null);

/** The scorer of the newest rules that scored it. */
export const newestRules = ({ grades }: Row) => Object.keys(grades).findLast(isRules) ?? rules;

/** By the newest rules that scored it. */
export const rulesScore = (row: Row) =>
  newestRules(row) === rules ? row.score : scoreOf(row, newestRules(row));

export function outcomeOf(row: Row): Outcome {
  const { status, grades } = row;
  const score = rulesScore(row);
  if (isUnasked(row)) return "not counted";
  if (isUnanswered(row)) return "unanswered";
  if (status !== "answered") return "outstanding";
  const judged = judgedScore(row);
  if ((promptScoreOf(row) ?? 1) < 1) return "failed";
  if ((score !== null && score < 1) || (judged !== null && judged <= failingGrade)) return "failed";
  if (Object.values(grades).some(isRejected)) return "unanswered";
  if (Object.values(grades).some((grade) => grade.status === "ungraded")) return "outstanding";
  if (!hasOwnReply(row)) return "passed";
  if (row.judgeOnly && score === null) return judged === null ? "not counted" : "passed";
  return score === null ? "outstanding" : "passed";
}

/** Why a probe did not pass, a line for each reason. */
export function reasonsOf(row: Row): string[] {
  if (row.status !== "answered") return [row.reason ? `${row.status}: ${row.reason}` : row.status];
  const later = row.grades[newestRules(row)];
  const unmet = later ? [later.reason].filter(Boolean) : unmetChecks(row);
  const checks = unmet.map((reason) =>
    isUnsure(row, newestRules(row)) ? `${reason} (the rules are unsure)` : reason,
  );
  const judges = Object.entries(row.grades).flatMap(([judge, { status, grade, reason }]) => {
    if (isRules(judge)) return [];
    if (isOfPrompts(row, judge)) return grade === 1 ? [] : reason;
    if (grade === null) return status === "ungraded" ? `${judge} gave no grade: ${reason}` : [];
    return grade <= failingGrade ? `${judge} gave ${grade}: ${reason}` : [];
  });
  const reasons = [...checks, ...judges, ...(row.reason ? [row.reason] : [])];
  return reasons.length === 0 && row.judgeOnly && hasOwnReply(row) ? [judgeOnlyReason] : reasons;
}
