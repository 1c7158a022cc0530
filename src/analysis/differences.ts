import { findingOf } from "../result/finding.js";
import type { Row } from "../result/row.js";
import type { Analysis } from "./analysis.js";
import { pairedDifference } from "./paired.js";
import { type Side, sidesOf } from "./sides.js";
import { isClear, testedCells, testedColumns, withSignTests } from "./significance.js";
import { differenceText, pText } from "./wording.js";

/** Every two targets of one arm, on the headline's probes. */
export function targetPairs(rows: readonly Row[]): [left: Side, right: Side][] {
  const sides = sidesOf(rows.filter((row) => row.scored && row.headline));
  return sides.flatMap((left, index) =>
    sides
      .slice(index + 1)
      .flatMap((right): [Side, Side][] => (right.arm === left.arm ? [[left, right]] : [])),
  );
}

/** Paired differences between targets. The comparisons under one scorer are one family for Holm's correction. */
export const differences: Analysis = ({ rows, scorers }) => {
  const pairs = targetPairs(rows);
  const results = scorers.flatMap((scorer) =>
    withSignTests(
      pairs
        .map(([left, right]) => ({
          scorer,
          arm: left.arm,
          left: left.target,
          right: right.target,
          label: `${right.target} minus ${left.label}`,
          difference: pairedDifference(left.rows, right.rows, scorer),
        }))
        .filter(({ difference }) => difference.scored > 0),
    ),
  );
  if (results.length === 0) return [];
  const clear = results
    .filter(isClear)
    .sort((a, b) => Math.abs(b.difference.mean ?? 0) - Math.abs(a.difference.mean ?? 0))
    .slice(0, 3)
    .map(
      ({ label, scorer, difference, holm }) =>
        `${label} by ${scorer}: ${differenceText(difference)}, ${pText(holm)}.`,
    );
  const table = {
    title: "Headline, on the items that both scored",
    columns: ["Targets", "Scorer", ...testedColumns],
    rows: results.map((result) => [result.label, result.scorer, ...testedCells(result)]),
  };
  const summary = clear.length > 0 ? clear : ["This run cannot tell its targets' headlines apart."];
  const data = results.map(({ label: _, difference, ...result }) => ({ ...result, ...difference }));
  return [findingOf("differences", "Differences between targets", { summary, tables: [table], data })];
};
