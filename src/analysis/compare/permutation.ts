import { mean } from "../../support/collections.js";
import { type Random, shuffled } from "../../support/random.js";

/** One contract's conditions, which are exchangeable if nothing changed. Each is a list with one value a group. */
export interface Stratum {
  baseline: number[][];
  candidate: number[][];
}

export interface Permuted {
  /** Baseline minus candidate for each group, as observed. */
  drops: number[];
  /** The largest drop under each labelling that was tried, the observed one included. */
  maxima: number[];
  /** How many labellings there are. */
  labellings: number;
}

function binomial(n: number, k: number): number {
  let ways = 1;
  for (let step = 1; step <= k; step++) ways = (ways * (n - k + step)) / step;
  return ways;
}

function* splits<T>(items: T[], size: number): Generator<[chosen: T[], rest: T[]]> {
  const [first, ...others] = items;
  if (size === 0 || first === undefined) return yield [[], items];
  for (const [chosen, rest] of splits(others, size - 1)) yield [[first, ...chosen], rest];
  if (others.length >= size)
    for (const [chosen, rest] of splits(others, size)) yield [chosen, [first, ...rest]];
}

const add = (a: number[], b: number[]) => b.map((value, group) => value + (a[group] ?? 0));

/** Means rather than sums, so that the runs may have different numbers of repeats. */
function dropOf({ baseline, candidate }: Stratum): number[] {
  const lower = candidate.reduce(add);
  return baseline
    .reduce(add)
    .map((total, group) => total / baseline.length - (lower[group] ?? 0) / candidate.length);
}

function everyLabelling(strata: Stratum[]): number[][] {
  let totals: number[][] = [[]];
  for (const stratum of strata) {
    const drops = [...splits([...stratum.baseline, ...stratum.candidate], stratum.baseline.length)].map(
      ([baseline, candidate]) => dropOf({ baseline, candidate }),
    );
    totals = totals.flatMap((total) => drops.map((drop) => add(total, drop)));
  }
  return totals;
}

function relabel({ baseline, candidate }: Stratum, random: Random): Stratum {
  const all = shuffled([...baseline, ...candidate], random);
  return { baseline: all.slice(0, baseline.length), candidate: all.slice(baseline.length) };
}

/** Relabels each contract's conditions as baseline or candidate: in every way, or at random if there are over `most`. */
export function permute(strata: Stratum[], most: number, random: Random): Permuted {
  const labellings = strata.reduce(
    (ways, { baseline, candidate }) => ways * binomial(baseline.length + candidate.length, baseline.length),
    1,
  );
  const total = (labelled: Stratum[]) => labelled.map(dropOf).reduce(add, []);
  const drops = total(strata);
  const drawn = () => total(strata.map((stratum) => relabel(stratum, random)));
  const tried =
    labellings <= most ? everyLabelling(strata) : [drops, ...Array.from({ length: most - 1 }, drawn)];
  return { drops, maxima: tried.map((each) => Math.max(...each)), labellings };
}

/**
 * The chance that relabelling gives a drop this large in any group of any of these tests. Tests of different
 * targets or arms share no condition, so their chances multiply.
 */
export function chanceOf(drop: number, tests: readonly Permuted[]): number {
  return tests.reduce((earlier, { maxima }) => {
    const here = mean(maxima.map((maximum) => maximum >= drop - 1e-9));
    return earlier + here - earlier * here;
  }, 0);
}

/** The fewest repeats, in both runs, that give this many contracts this many labellings. */
export function repeatsFor(labellings: number, contracts: number): number {
  let repeats = 1;
  while (binomial(2 * repeats, repeats) ** contracts < labellings) repeats++;
  return repeats;
}
