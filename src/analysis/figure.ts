import type { Figure } from "../result/finding.js";
import { type Row, standingOf } from "../result/row.js";
import { sum } from "../support/collections.js";

/** Whether truncated, refused and empty replies stay out of a mean, or enter it as 0, as they do for gates. */
export type View = "answered" | "strict";

export interface Observation {
  row: Row;
  score: number;
}

export function observe(
  rows: readonly Row[],
  scorer: string,
  view: View,
): { scored: Observation[]; planned: number } {
  const scored: Observation[] = [];
  let planned = 0;
  for (const row of rows) {
    const standing = standingOf(row, scorer);
    if (standing.kind !== "excluded") planned++;
    if (standing.kind === "scored") scored.push({ row, score: standing.score });
    if (standing.kind === "unanswered" && view === "strict") scored.push({ row, score: 0 });
  }
  return { scored, planned };
}

export function weightedMean(observations: readonly Observation[]): number | null {
  if (observations.length === 0) return null;
  return (
    sum(observations.map(({ row, score }) => score * row.weight)) /
    sum(observations.map(({ row }) => row.weight))
  );
}

/** The flat weighted mean of these rows under one scorer. */
export function figureOf(rows: readonly Row[], scorer: string, view: View = "answered"): Figure {
  const { scored, planned } = observe(rows, scorer, view);
  return { mean: weightedMean(scored), low: null, high: null, scored: scored.length, planned };
}
