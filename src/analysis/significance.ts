import type { Cell, Figure } from "../result/finding.js";
import { coinTail } from "./distributions.js";
import type { Difference } from "./paired.js";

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

/** A paired difference with its two-sided sign test, before and after Holm's correction. */
export interface Tested {
  difference: Difference;
  p: number;
  holm: number;
}

export function withSignTests<T extends { difference: Difference }>(family: readonly T[]): (T & Tested)[] {
  const ps = family.map(({ difference }) => signTest(difference.wins, difference.losses).twoSided);
  const adjusted = holm(ps);
  return family.map((member, index) => ({ ...member, p: ps[index] ?? 1, holm: adjusted[index] ?? 1 }));
}

/** The sign test takes probes to be independent, so it is believed only when the interval agrees. */
export function isClear({ difference: { low, high }, holm }: Tested): boolean {
  return holm <= 0.05 && low !== null && high !== null && (low > 0 || high < 0);
}

/** The figure alone, without what extends it. */
export function figureIn({ mean, low, high, scored, planned }: Figure): Figure {
  return { mean, low, high, scored, planned };
}

export const testedColumns = ["Difference", "Wins-ties-losses", "Sign test p", "Holm p"];

export function testedCells({ difference, p, holm }: Tested): Cell[] {
  return [figureIn(difference), `${difference.wins}-${difference.ties}-${difference.losses}`, p, holm];
}
