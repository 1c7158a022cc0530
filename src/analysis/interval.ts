import { itemOf, type Row } from "../result/row.js";
import { groupBy, grouped, sum } from "../support/collections.js";
import { studentT, z } from "./distributions.js";

/** A value that belongs to a row: its score, or a difference of scores. */
export interface Observation {
  row: Row;
  score: number;
}

/** Every interval is at 95%. */
export type Interval = {
  low: number;
  high: number;
};

export function weightedMean(observations: readonly Observation[]): number | null {
  if (observations.length === 0) return null;
  let [total, weight] = [0, 0];
  for (const { row, score } of observations) {
    total += score * row.weight;
    weight += row.weight;
  }
  return total / weight;
}

/** Wilson's score interval. Neither number need be whole. */
export function wilson(successes: number, trials: number): Interval {
  if (trials === 0) return { low: 0, high: 1 };
  const share = Math.min(1, Math.max(0, successes / trials));
  const pull = z ** 2 / trials;
  const reach = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4);
  return {
    low: share === 0 ? 0 : (share + pull / 2 - reach) / (1 + pull),
    high: share === 1 ? 1 : (share + pull / 2 + reach) / (1 + pull),
  };
}

/** Names a row's condition among those of one target and arm. Repeats that share state are one. */
function unitOf({ contract, repeat, independent }: Row): string {
  return `${independent ? repeat : 0} ${contract}`;
}

/** What the design can support. Responses of one condition, or of one pair, rise and fall together. */
function designOf(observations: readonly Observation[]) {
  const pairs = groupBy(observations, ({ row }) => row.pair);
  const units = pairs.size >= 2 ? pairs : groupBy(observations, ({ row }) => unitOf(row));
  const means = [...units.values()].map((unit) => weightedMean(unit) ?? 0);
  const count = means.length;
  const centre = sum(means) / count;
  // Pairs x probes, counting only the cells that have a score.
  const cells = [...pairs.values()].flatMap((pair) => grouped(pair, ({ row }) => itemOf(row)));
  return {
    units: count,
    cells,
    variance: count === 1 ? 0 : sum(means.map((mean) => (mean - centre) ** 2)) / (count - 1) / count,
    t: studentT(Math.max(count - 1, 3)),
    cap: count === 1 ? cells.length / 2 : cells.length,
  };
}

/** The default interval of a mean score: Wilson's, on an effective sample size. See docs/statistics.md. */
export function meanInterval(observations: readonly Observation[], mean: number): Interval {
  const { units, variance, t, cap } = designOf(observations);
  const implied = variance < 1e-12 ? cap : ((mean * (1 - mean)) / variance) * (z / t) ** 2;
  const size = Math.min(cap, Math.max(implied, units));
  return wilson(mean * size, size);
}

/** The default interval of a mean of paired differences. Its last term keeps it open when every item ties. */
export function differenceInterval(differences: readonly Observation[], mean: number): Interval {
  const { cells, variance, t, cap } = designOf(differences);
  const meanSquare = sum(cells.map((cell) => (weightedMean(cell) ?? 0) ** 2)) / cells.length;
  const spread = Math.max(t ** 2 * variance, (z ** 2 * meanSquare) / cap);
  const reach = Math.sqrt(spread + (z ** 2 / (cap + z ** 2)) ** 2);
  return { low: Math.max(-1, mean - reach), high: Math.min(1, mean + reach) };
}
