import { pairedDifference } from "../../analysis/paired.js";
import { differenceText } from "../../analysis/wording.js";
import type { Figure } from "../../result/finding.js";
import { isRules } from "../../result/grade.js";
import type { Row } from "../../result/row.js";
import { grouped, sum } from "../../support/collections.js";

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

/** Any history shows how long messages run, which can raise a score. So the person's own must also beat another's. */
function effectText(rows: readonly Row[], scorer: string): string {
  const inArm = (name: string) => rows.filter(({ arm }) => arm === name);
  const over = (arm: string) => pairedDifference(inArm(arm), inArm("own-history"), scorer);
  const [lift, overOther] = [over("no-history"), over("other-history")];
  if (lift.low === null || lift.high === null) return "";
  const helps = (overOther.low ?? 1) > 0 ? "helps" : "helps, but not clearly more than somebody else's";
  const effect = lift.low > 0 ? helps : lift.high < 0 ? "does harm" : "makes no clear difference";
  return ` Their history ${effect}: ${differenceText(lift)} over none.`;
}

/** Each target's result, with the person's own history first. A judge that labelled every message comes before the rules. */
export function resultSentences(
  arms: readonly (Side & { jaccard: Figure; chance: number })[],
  rows: readonly Row[],
): string[] {
  return grouped(arms, ({ target }) => target).map((all) => {
    const [{ target }] = all;
    const scorers = grouped(all, ({ scorer }) => scorer).map((sides) => ({
      scorer: sides[0].scorer,
      scored: sum(sides.map(({ jaccard }) => jaccard.scored)),
    }));
    const most = Math.max(...scorers.map(({ scored }) => scored));
    const { scorer } = scorers.find((one) => !isRules(one.scorer) && one.scored === most) ?? all[0];
    const sides = Object.keys(conditions).flatMap(
      (arm) => all.find((side) => side.scorer === scorer && side.arm === arm) ?? [],
    );
    const scores = sides
      .slice(0, 3)
      .map(({ arm, jaccard }) => `${jaccard.mean?.toFixed(2)} ${conditions[arm]}`);
    const own = rows.filter((row) => row.target === target);
    const chance = (sides[0] ?? all[0]).chance.toFixed(2);
    return `In predicting what a person says next, ${target} scores ${scores.join(", ")}, where chance is ${chance} (labelled by ${scorer}).${effectText(own, scorer)}`;
  });
}
