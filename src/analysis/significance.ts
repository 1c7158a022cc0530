import { coinTail } from "./distributions.js";

/** The exact sign test. Ties are left out by the caller. `oneSided` asks whether wins outnumber losses. */
export function signTest(wins: number, losses: number): { oneSided: number; twoSided: number } {
  const tosses = wins + losses;
  return {
    oneSided: coinTail(wins, tosses),
    twoSided: Math.min(1, 2 * coinTail(Math.max(wins, losses), tosses)),
  };
}

/** Holm's step-down correction of a family of p-values, in the order given. */
export function holm(ps: readonly number[]): number[] {
  const adjusted = [...ps];
  let floor = 0;
  for (const [rank, [index, p]] of [...ps.entries()].sort((a, b) => a[1] - b[1]).entries()) {
    floor = Math.max(floor, Math.min(1, (ps.length - rank) * p));
    adjusted[index] = floor;
  }
  return adjusted;
}
