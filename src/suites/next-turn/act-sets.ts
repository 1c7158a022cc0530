import { type Act, actsSchema } from "../../checks/acts.js";
import { grouped, jaccard, mean } from "../../support/collections.js";

export interface ActPair {
  predicted: readonly Act[];
  gold: readonly Act[];
}

const acts = actsSchema.element.options;

/** The score for always answering the commonest gold set. Of those that tie, version 1 took the first. */
export function chanceOf(golds: readonly (readonly Act[])[], tie: "first" | "best" = "best"): number {
  const sets = grouped(golds, (gold) => gold.toSorted().join());
  const most = Math.max(...sets.map(({ length }) => length));
  const commonest = sets.filter(({ length }) => length === most).slice(0, tie === "first" ? 1 : undefined);
  return Math.max(...commonest.map(([answer]) => mean(golds.map((gold) => jaccard(answer, gold)))));
}

/** Set metrics over one or more predictions. */
export function actMetrics(pairs: readonly ActPair[], tie: "first" | "best" = "best") {
  const over = (value: (pair: ActPair) => number | boolean) => mean(pairs.map(value));
  const mix = (side: keyof ActPair) =>
    Object.fromEntries(acts.map((act) => [act, over((pair) => pair[side].includes(act))]));
  const f1 = (act: Act) => {
    const either = over(
      ({ predicted, gold }) => Number(predicted.includes(act)) + Number(gold.includes(act)),
    );
    return either === 0
      ? 0
      : (2 * over(({ predicted, gold }) => predicted.includes(act) && gold.includes(act))) / either;
  };
  return {
    jaccard: over(({ predicted, gold }) => jaccard(predicted, gold)),
    exactSet: over(({ predicted, gold }) => jaccard(predicted, gold) === 1),
    macroF1: mean(acts.map(f1)),
    chance: chanceOf(
      pairs.map(({ gold }) => gold),
      tie,
    ),
    alwaysSteer: over(({ gold }) => jaccard(["steer"], gold)),
    predictedMix: mix("predicted"),
    goldMix: mix("gold"),
  };
}
