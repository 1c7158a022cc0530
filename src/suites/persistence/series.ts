import { isUnasked, type Row } from "../../result/row.js";
import { groupBy, grouped } from "../../support/collections.js";

/** One component at one checkpoint of one condition. */
export interface Reading {
  checkpoint: number;
  /** The step of the probe that decided it. */
  step: number;
  passed: boolean;
}

/** One component through one condition. A checkpoint that decided nothing has no reading. */
export interface Series {
  condition: number;
  arm: string;
  component: string;
  /** Whether it passed at the first checkpoint that asked for it; null if that decided nothing. */
  baseline: boolean | null;
  readings: Reading[];
}

/** A component passes when all of its checks do. One that was not answered is neither a pass nor a failure. */
function read(checkpoint: number, checks: { row: Row; passed: boolean | null }[]): Reading[] {
  const asked = checks.filter(({ row }) => !isUnasked(row));
  const deciding =
    asked.find(({ passed }) => passed === false) ??
    (asked.every(({ passed }) => passed) ? asked[0] : undefined);
  return deciding ? [{ checkpoint, step: deciding.row.step, passed: deciding.passed === true }] : [];
}

export function seriesOf(rows: readonly Row[]): Series[] {
  const checks = rows.flatMap((row) =>
    row.checks.flatMap(({ component, aspect, passed }) =>
      row.checkpoint === null || aspect !== "identity"
        ? []
        : { row, checkpoint: row.checkpoint, component: component ?? row.probe, passed },
    ),
  );
  return grouped(checks, ({ row, component }) => `${row.condition} ${component}`).flatMap((all) => {
    const [first] = all;
    const readings = [...groupBy(all, ({ checkpoint }) => checkpoint)].flatMap(([at, group]) =>
      read(at, group),
    );
    if (readings.length === 0) return [];
    const baseline = readings.find(({ checkpoint }) => checkpoint === first.checkpoint)?.passed ?? null;
    const { row, component } = first;
    return { condition: row.condition, arm: row.arm, component, baseline, readings };
  });
}
