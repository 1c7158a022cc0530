import type { Cell, Figure } from "../result/finding.js";
import type { Difference } from "./paired.js";
import { holm, signTest } from "./significance.js";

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

export function figureIn({ mean, low, high, scored, planned }: Difference): Figure {
  return { mean, low, high, scored, planned };
}

export const testedColumns = ["Difference", "Wins-ties-losses", "Sign test p", "Holm p"];

export function testedCells({ difference, p, holm }: Tested): Cell[] {
  return [figureIn(difference), `${difference.wins}-${difference.ties}-${difference.losses}`, p, holm];
}
