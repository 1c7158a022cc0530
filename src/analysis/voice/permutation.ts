// A stratified permutation test of one feature, on the largest shift at any place.
import { mean, sum } from "../../support/collections.js";
import type { Random } from "../../support/random.js";
import { reaches } from "../compare/permutation.js";
import type { Levels } from "./features.js";

/** A unit's value, and its cell: units of one cell lie in the same places. */
export interface Value {
  value: number;
  cell: number;
}

export interface Shift extends Levels {
  cells: number[];
  /** The standard deviation, over shuffles, of the sum of the place's centred values. */
  spread: number;
  /** That sum as it was observed, in standard deviations. */
  z: number;
}

/** How the values in some cells differ from the rest of their strata. Null where they cannot. */
export function shiftOf(strata: Value[][], cells: number[]): Shift | null {
  const place = new Set(cells);
  let [weights, before, after, variance] = [0, 0, 0, 0];
  for (const stratum of strata) {
    const values = stratum.map(({ value }) => value);
    const inside = stratum.flatMap(({ value, cell }) => (place.has(cell) ? value : []));
    const others = values.length - inside.length;
    if (inside.length === 0 || others === 0) continue;
    const [weight, centre] = [(inside.length * others) / values.length, mean(values)];
    weights += weight;
    after += weight * mean(inside);
    before += (weight * (sum(values) - sum(inside))) / others;
    variance += (weight * sum(values.map((value) => (value - centre) ** 2))) / (values.length - 1);
  }
  if (variance < 1e-12) return null;
  const spread = Math.sqrt(variance);
  return {
    cells,
    spread,
    z: Math.abs(after - before) / spread,
    before: before / weights,
    after: after / weights,
  };
}

/** The chance that shuffling gives a shift of `z` at any place. Null as soon as that is known to be over `level`. */
export function chanceOfShift(strata: Value[][], shifts: Shift[], z: number, level: number, random: Random) {
  const centred = strata.map((stratum) => {
    const centre = mean(stratum.map(({ value }) => value));
    return {
      values: Float64Array.from(stratum, ({ value }) => value - centre),
      cells: stratum.map(({ cell }) => cell),
    };
  });
  const sums = new Float64Array(1 + strata.flat().reduce((last, { cell }) => Math.max(last, cell), 0));
  const isReached = ({ cells, spread }: Shift) => {
    let total = 0;
    for (const cell of cells) total += sums[cell] ?? 0;
    return reaches(Math.abs(total) / spread, z);
  };
  // The order that was observed counts as one.
  const orders = Math.max(1000, Math.ceil(5 / level));
  let reached = 1;
  for (let drawn = 1; drawn < orders; drawn++) {
    sums.fill(0);
    for (const { values, cells } of centred)
      for (let at = values.length - 1; at >= 0; at--) {
        const [other, cell] = [Math.floor(random() * (at + 1)), cells[at] ?? 0];
        const value = values[other] ?? 0;
        values[other] = values[at] ?? 0;
        values[at] = value;
        sums[cell] = (sums[cell] ?? 0) + value;
      }
    if (shifts.some(isReached) && ++reached > level * orders) return null;
  }
  return reached / orders;
}
