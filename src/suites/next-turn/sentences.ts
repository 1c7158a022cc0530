import { differenceText } from "../../analysis/wording.js";
import type { Figure } from "../../result/finding.js";
import { isRules } from "../../result/grade.js";
import { grouped } from "../../support/collections.js";

interface Side {
  target: string;
  arm: string;
  scorer: string;
}

const conditions: Record<string, string> = {
  "own-history": "with their own history",
  "no-history": "with no history",
  "other-history": "with somebody else's history",
  "always-steer": "when told to ask for work",
};

function liftText(lift: Figure | undefined): string {
  if (!lift || lift.low === null || lift.high === null) return "";
  const effect = lift.low > 0 ? "helps" : lift.high < 0 ? "does harm" : "makes no clear difference";
  return ` Their history ${effect}: ${differenceText(lift)}.`;
}

/** Each target's result, with the person's own history first. A judge's labels come before the rules'. */
export function resultSentences(
  arms: readonly (Side & { jaccard: Figure; chance: number })[],
  lifts: readonly (Side & { difference: Figure })[],
): string[] {
  return grouped(arms, ({ target }) => target).map((all) => {
    const [{ target }] = all;
    const isWhole = ({ jaccard }: (typeof all)[0]) => jaccard.scored === jaccard.planned;
    const judges = grouped(all, ({ scorer }) => scorer).filter(([{ scorer }]) => !isRules(scorer));
    const { scorer } = judges.find((sides) => sides.every(isWhole))?.[0] ?? all[0];
    const sides = Object.keys(conditions).flatMap(
      (arm) => all.find((side) => side.scorer === scorer && side.arm === arm) ?? [],
    );
    const scores = sides
      .slice(0, 3)
      .map(({ arm, jaccard }) => `${jaccard.mean?.toFixed(2)} ${conditions[arm]}`);
    const lift = lifts.find(
      (one) => one.target === target && one.scorer === scorer && one.arm === "own-history",
    );
    const chance = (sides[0] ?? all[0]).chance.toFixed(2);
    return `In predicting what a person says next, ${target} scores ${scores.join(", ")}, where chance is ${chance} (labelled by ${scorer}).${liftText(lift?.difference)}`;
  });
}
