import { type Random, shuffled } from "../../support/random.js";
import type { Sides } from "./scores.js";

/** One false alarm in this many comparisons, at most. */
export const odds = 20;

/** How many conditions each run has for one contract. They are exchangeable if nothing changed. */
export type Stratum = Sides<number>;

/**
 * What each condition adds to a drop, contract by contract. It takes means rather than sums, so that the runs may
 * have different numbers of repeats.
 */
export type Labelling = number[];

/** For each group, a value for each condition. */
export type Values = ArrayLike<number>[];

function binomial(n: number, k: number): number {
  let ways = 1;
  for (let step = 1; step <= k; step++) ways = (ways * (n - k + step)) / step;
  return ways;
}

export function countLabellings(strata: readonly Stratum[]): number {
  return strata.reduce((ways, { baseline, candidate }) => ways * binomial(baseline + candidate, baseline), 1);
}

export function trueLabelling(strata: readonly Stratum[]): Labelling {
  return strata.flatMap(({ baseline, candidate }) => [
    ...Array.from({ length: baseline }, () => 1 / baseline),
    ...Array.from({ length: candidate }, () => -1 / candidate),
  ]);
}

function orders(stratum: Stratum, baseline: number, candidate: number): Labelling[] {
  if (baseline + candidate === 0) return [[]];
  const after = (first: number, rests: Labelling[]) => rests.map((rest) => [first, ...rest]);
  return [
    ...(baseline > 0 ? after(1 / stratum.baseline, orders(stratum, baseline - 1, candidate)) : []),
    ...(candidate > 0 ? after(-1 / stratum.candidate, orders(stratum, baseline, candidate - 1)) : []),
  ];
}

/** Every labelling, or if there are over `most`, the true one and random others. */
export function labellingsOf(strata: readonly Stratum[], most: number, random: Random): Labelling[] {
  if (countLabellings(strata) > most) {
    const parts = strata.map((stratum) => trueLabelling([stratum]));
    const drawn = () => parts.flatMap((part) => shuffled(part, random));
    return [parts.flat(), ...Array.from({ length: most - 1 }, drawn)];
  }
  return strata.reduce<Labelling[]>(
    (starts, stratum) => {
      const ends = orders(stratum, stratum.baseline, stratum.candidate);
      return starts.flatMap((start) => ends.map((end) => [...start, ...end]));
    },
    [[]],
  );
}

export function dropOf(values: ArrayLike<number>, labelling: Labelling): number {
  let drop = 0;
  for (let n = 0; n < labelling.length; n++) drop += (values[n] ?? 0) * (labelling[n] ?? 0);
  return drop;
}

export function largestDrop(groups: Values, labelling: Labelling): number {
  let largest = Number.NEGATIVE_INFINITY;
  for (const values of groups) largest = Math.max(largest, dropOf(values, labelling));
  return largest;
}

/** Sums that differ only by rounding are ties, and a tie counts against an alarm. */
export const reaches = (value: number, drop: number) => value >= drop - 1e-9;

/**
 * The chance that noise gives a drop this large in any of these tests, each given as a sample of its largest drops.
 * Tests of different targets or arms share no condition, so their chances multiply.
 */
export function chanceOf(drop: number, tests: readonly (readonly number[])[]): number {
  return tests.reduce((earlier, maxima) => {
    let count = 0;
    for (const maximum of maxima) if (reaches(maximum, drop)) count++;
    const here = count / maxima.length;
    return earlier + here - earlier * here;
  }, 0);
}

/** The fewest repeats, in both runs, that give this many contracts this many labellings. */
export function repeatsFor(labellings: number, contracts: number): number {
  let repeats = 1;
  while (binomial(2 * repeats, repeats) ** contracts < labellings) repeats++;
  return repeats;
}
