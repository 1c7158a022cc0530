import type { Figure } from "../result/finding.js";
import { itemOf, type Row, standingOf } from "../result/row.js";
import { groupBy, grouped } from "../support/collections.js";
import { observe, type View } from "./figure.js";
import { differenceInterval, type Observation, weightedMean } from "./interval.js";

/** Right minus left. `scored` counts the items that both sides scored, and `planned` those that both planned. */
export type Difference = Figure & {
  /** Questions (a contract's probe, its repeats averaged) on which the right side scored higher. */
  wins: number;
  ties: number;
  losses: number;
};

/** Names a question put to one contract, whatever the repeat. */
export const questionOf = (row: Row) => `${row.contract}\n${itemOf(row)}`;

const matchOf = (row: Row) => `${row.repeat} ${questionOf(row)}`;

/** Right minus left for each key that both have. Several values under one key are averaged first. */
export function differencesOf(
  left: readonly Observation[],
  right: readonly Observation[],
  keyOf: (row: Row) => string = matchOf,
): Observation[] {
  const lefts = groupBy(left, ({ row }) => keyOf(row));
  return [...groupBy(right, ({ row }) => keyOf(row))].flatMap(([key, rights]) => {
    const paired = lefts.get(key);
    if (!paired) return [];
    const [[a], [b]] = [paired, rights];
    const score = (weightedMean(rights) ?? 0) - (weightedMean(paired) ?? 0);
    // A difference is only as independent as its less independent side.
    return { row: a.row.independent ? b.row : a.row, score };
  });
}

export function differenceFrom(
  differences: readonly Observation[],
  planned = differences.length,
): Difference {
  const mean = weightedMean(differences);
  const questions = grouped(differences, ({ row }) => questionOf(row));
  const means = questions.map((repeats) => weightedMean(repeats) ?? 0);
  const wins = means.filter((value) => value > 1e-9).length;
  const losses = means.filter((value) => value < -1e-9).length;
  return {
    mean,
    ...(mean === null ? { low: null, high: null } : differenceInterval(differences, mean)),
    scored: differences.length,
    planned,
    wins,
    ties: means.length - wins - losses,
    losses,
  };
}

/** Right minus left, on the items (contract, probe and repeat) scored in both. Each side is one target and arm. */
export function pairedDifference(
  left: readonly Row[],
  right: readonly Row[],
  scorer: string,
  view: View = "answered",
): Difference {
  const planned = (rows: readonly Row[]) =>
    new Set(rows.filter((row) => standingOf(row, scorer).kind !== "excluded").map(matchOf));
  const inLeft = planned(left);
  return differenceFrom(
    differencesOf(observe(left, scorer, view).scored, observe(right, scorer, view).scored),
    [...planned(right)].filter((key) => inLeft.has(key)).length,
  );
}
