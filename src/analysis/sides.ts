import type { Cell, Table } from "../result/finding.js";
import type { Row } from "../result/row.js";
import { distinct, groupBy } from "../support/collections.js";

export function sidesOf(rows: readonly Row[]) {
  return [...groupBy(rows, ({ target }) => target)].flatMap(([target, all]) =>
    [...groupBy(all, ({ arm }) => arm)].map(([arm, own]) => ({
      target,
      arm,
      label: arm === "default" ? target : `${target} (arm ${arm})`,
      rows: own,
    })),
  );
}
/** One target in one arm: what a report gives figures for. */
export type Side = ReturnType<typeof sidesOf>[number];

/** The headline, then each dimension. */
export function groupsOf(rows: readonly Row[]) {
  const dimensions = distinct(rows.flatMap((row) => row.dimensions));
  return [
    { name: "headline", has: (row: Row) => row.headline },
    ...dimensions.map((name) => ({ name, has: (row: Row) => row.dimensions.includes(name) })),
  ];
}

/** Makes tables with a row for each target and arm. `heading` is what the suite calls an arm. */
export function tablesBySide<T extends { target: string; arm: string }>(sides: T[], heading: string) {
  return (title: string, columns: readonly string[], cells: (side: T) => Cell[]): Table => ({
    title,
    columns: ["Target", heading, ...columns],
    rows: sides.map((side) => [side.target, side.arm, ...cells(side)]),
  });
}
