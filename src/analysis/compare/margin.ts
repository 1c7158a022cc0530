import { seeded } from "../../support/random.js";
import { levelsFor, simulator } from "./noise.js";
import { dropOf, odds, trueLabelling, type Values } from "./permutation.js";
import { type Shape, strataOf } from "./shape.js";

/** Flipped boundaries may use up this share of the false alarms. The rest is kept, or no drop could ever count. */
const boundaryShare = 0.9;

/**
 * Measures each group's drop, less what one reply can make of it. So a stray reply is never an alarm, and the coarse
 * steps of small groups do not use up the false alarms that the headline needs.
 */
export function dropsBeyondOneReply(shape: Shape): (values: Values) => number[] {
  const labelling = trueLabelling(strataOf(shape));
  const strays = Array.from({ length: shape.groups }, () => 0);
  for (const { terms, scores } of shape.panels.flatMap(({ items }) => items)) {
    for (const { group, size } of terms)
      strays[group] = Math.max(strays[group] ?? 0, size / scores.candidate.length);
  }
  return (values) => values.map((totals, group) => dropOf(totals, labelling) - (strays[group] ?? 0));
}

interface Sampling {
  trials: number;
  /** The rate of false alarms that this match may have. */
  rate: number;
  /** Which of a comparison's matches it is. That alone seeds it, so a campaign's seed does not move the margin. */
  match: number;
}

/** The largest drop in each of many simulated comparisons of an unchanged agent that has these means. */
export function simulatedMaxima(shape: Shape, means: number[], { trials, rate, match }: Sampling): number[] {
  const levels = levelsFor(shape, means);
  const draw = simulator(shape, { baseline: levels, candidate: levels }, seeded("margin", match));
  const measure = dropsBeyondOneReply(shape);
  const drawn = Array.from({ length: trials }, () => {
    const { values, boundariesFlipped } = draw();
    return boundariesFlipped ? null : Math.max(...measure(values));
  });
  const maxima = drawn.filter((maximum) => maximum !== null);
  // Flipped boundaries are an alarm whatever the margin, so it leaves room for them, and for this sample's own error.
  const flips = trials - maxima.length;
  const error = Math.ceil(rate * Math.sqrt(trials * odds));
  const certain = Math.min(flips + error, Math.floor(trials * rate * boundaryShare));
  return [
    ...Array.from({ length: certain }, () => Number.POSITIVE_INFINITY),
    ...Array.from({ length: Math.max(0, flips - certain) }, () => 0),
    ...maxima,
  ].slice(0, trials);
}
