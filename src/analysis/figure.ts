import type { Figure, Score } from "../result/finding.js";
import { rules } from "../result/grade.js";
import { type Row, standingOf } from "../result/row.js";
import { meanInterval, type Observation, weightedMean, wilson } from "./interval.js";

/** Whether truncated, refused and empty replies stay out of a mean, or enter it as 0, as they do for gates. */
export type View = "answered" | "strict";

export function observe(
  rows: readonly Row[],
  scorer: string,
  view: View = "answered",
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

const unknown = { mean: null, low: null, high: null };

/** The weighted mean of any values from 0 to 1 that belong to rows, with the default interval. */
export function figureFrom(scored: readonly Observation[], planned = scored.length): Figure {
  const mean = weightedMean(scored);
  const estimate = mean === null ? unknown : { mean, ...meanInterval(scored, mean) };
  return { ...estimate, scored: scored.length, planned };
}

/** The flat weighted mean of these rows under one scorer, with the default interval. */
export function figureOf(rows: readonly Row[], scorer: string, view: View = "answered"): Figure {
  const { scored, planned } = observe(rows, scorer, view);
  return figureFrom(scored, planned);
}

export function isUnsure(row: Row, scorer: string): boolean {
  const standing = standingOf(row, scorer);
  return standing.kind === "scored" && standing.unsure;
}

/** The same figure, with how far the replies that the rules are unsure of could move it. */
export function scoreFigure(rows: readonly Row[], scorer: string, view: View = "answered"): Score {
  const { scored, planned } = observe(rows, scorer, view);
  const unsure = new Set(scored.filter(({ row }) => isUnsure(row, scorer)));
  const bound = (score: number) =>
    weightedMean(scored.map((one) => (unsure.has(one) ? { ...one, score } : one)));
  return { ...figureFrom(scored, planned), unsure: unsure.size, least: bound(0), most: bound(1) };
}

/** The mean of some other value than the score, from 0 to 1, over the rows that the rules have scored. */
export function figureOver(rows: readonly Row[], value: (row: Row) => number | boolean): Figure {
  const { scored, planned } = observe(rows, rules);
  return figureFrom(
    scored.map(({ row }) => ({ row, score: Number(value(row)) })),
    planned,
  );
}

/** A plain share with Wilson's interval, which takes the trials to be independent. */
export function shareOf(successes: number, trials: number, planned = trials): Figure {
  const estimate = trials === 0 ? unknown : { mean: successes / trials, ...wilson(successes, trials) };
  return { ...estimate, scored: trials, planned };
}
