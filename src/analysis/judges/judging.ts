import { judgingOf } from "../../result/judging.js";
import { type Row, scoreOf } from "../../result/row.js";
import type { Trial } from "../../result/trial.js";

export interface Judge {
  name: string;
  /** Its name and version; null for a person. */
  rubric: string | null;
  /** A hash of its model and its rubric's words. Two runs may give one name to different judges. */
  fingerprint: string;
  trials: Trial[];
}

/** The replies that judges put on the five-step scale. A labeller's overlap is on no such scale. */
export function gradable(rows: readonly Row[]): Row[] {
  return rows.filter(({ status, labels }) => status === "answered" && judgingOf(labels) === "grade");
}

/** The rows that every one of these judges graded, with the grades in the judges' order. */
export function gradedByAll(
  rows: readonly Row[],
  judges: readonly string[],
): { row: Row; grades: number[] }[] {
  return rows.flatMap((row) => {
    const grades = judges.flatMap((judge) => scoreOf(row, judge) ?? []);
    return grades.length === judges.length ? { row, grades } : [];
  });
}

export const inHeadline = ({ headline, scored }: Row) => headline && scored;
