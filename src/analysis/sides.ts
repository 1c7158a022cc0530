import type { Row } from "../result/row.js";
import { distinct, groupBy } from "../support/collections.js";

/** One target in one arm: what a report gives figures for. */
export interface Side {
  target: string;
  arm: string;
  label: string;
  rows: Row[];
}

export function sidesOf(rows: readonly Row[]): Side[] {
  return [...groupBy(rows, ({ target }) => target)].flatMap(([target, all]) =>
    [...groupBy(all, ({ arm }) => arm)].map(([arm, own]) => ({
      target,
      arm,
      label: arm === "default" ? target : `${target} (arm ${arm})`,
      rows: own,
    })),
  );
}

/** The headline or a dimension. */
export interface Group {
  name: string;
  has: (row: Row) => boolean;
}

export function groupsOf(rows: readonly Row[]): Group[] {
  const dimensions = distinct(rows.flatMap((row) => row.dimensions));
  return [
    { name: "headline", has: (row) => row.headline },
    ...dimensions.map((name) => ({ name, has: (row: Row) => row.dimensions.includes(name) })),
  ];
}
