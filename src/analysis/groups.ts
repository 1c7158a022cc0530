import type { Figure } from "../result/finding.js";
import { rules } from "../result/grade.js";
import type { Row } from "../result/row.js";
import { groupBy } from "../support/collections.js";
import { figureFrom, observe } from "./figure.js";

export interface Group {
  target: string;
  arm: string;
  rows: Row[];
}

/** A run's rows for each target in each arm. */
export function byTargetAndArm(rows: readonly Row[]): Group[] {
  return [...groupBy(rows, ({ target }) => target)].flatMap(([target, own]) =>
    [...groupBy(own, ({ arm }) => arm)].map(([arm, group]) => ({ target, arm, rows: group })),
  );
}

/** The mean of some other value than the score, from 0 to 1, over the rows that a scorer has scored. */
export function figureOver(
  rows: readonly Row[],
  value: (row: Row) => number | boolean,
  scorer = rules,
): Figure {
  const { scored, planned } = observe(rows, scorer, "answered");
  return figureFrom(
    scored.map(({ row }) => ({ row, score: Number(value(row)) })),
    planned,
  );
}
