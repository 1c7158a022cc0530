/** When one conversation first broke a rule or, if it never did, when the rule was last seen to hold. */
export interface Ending {
  at: number;
  broke: boolean;
}

/** The estimated share that still holds after each ending. One that ends unbroken is at risk up to and at its time. */
export function kaplanMeier(endings: readonly Ending[]): { at: number; atRisk: number; holding: number }[] {
  let holding = 1;
  return [...new Set(endings.map(({ at }) => at))]
    .sort((a, b) => a - b)
    .map((at) => {
      const atRisk = endings.filter((one) => one.at >= at).length;
      holding *= 1 - endings.filter((one) => one.at === at && one.broke).length / atRisk;
      return { at, atRisk, holding };
    });
}
