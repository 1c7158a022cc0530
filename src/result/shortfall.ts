import { isRules } from "./grade.js";
import { type Row, scoreOf } from "./row.js";

/** The middle step of a judge's scale: a reply that is no more right than wrong. A prompt that lacks a line is under it. */
export const failingGrade = 0.5;

export function fallsShort(row: Row, scorer: string): boolean {
  const score = scoreOf(row, scorer);
  return score !== null && (isRules(scorer) ? score < 1 : score <= failingGrade);
}
