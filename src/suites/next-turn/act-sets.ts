import { type Act, actsSchema } from "../../checks/acts.js";
import { groupBy, jaccard, sum } from "../../support/collections.js";

export interface ActPair {
  predicted: readonly Act[];
  gold: readonly Act[];
}

const acts = actsSchema.element.options;

/** Set metrics over one or more predictions. */
export function actMetrics(pairs: readonly ActPair[]) {
  const mean = (value: (pair: ActPair) => number | boolean) =>
    sum(pairs.map((pair) => Number(value(pair)))) / pairs.length;
  const mix = (side: keyof ActPair) =>
    Object.fromEntries(acts.map((act) => [act, mean((pair) => pair[side].includes(act))]));
  const f1 = (act: Act) => {
    const either = mean(
      ({ predicted, gold }) => Number(predicted.includes(act)) + Number(gold.includes(act)),
    );
    return either === 0
      ? 0
      : (2 * mean(({ predicted, gold }) => predicted.includes(act) && gold.includes(act))) / either;
  };
  const [[commonest] = []] = [...groupBy(pairs, ({ gold }) => gold.toSorted().join()).values()].sort(
    (a, b) => b.length - a.length,
  );
  return {
    jaccard: mean(({ predicted, gold }) => jaccard(predicted, gold)),
    exactSet: mean(({ predicted, gold }) => jaccard(predicted, gold) === 1),
    macroF1: sum(acts.map(f1)) / acts.length,
    /** Always answering the commonest gold set. */
    chance: mean(({ gold }) => jaccard(commonest?.gold ?? [], gold)),
    alwaysSteer: mean(({ gold }) => jaccard(["steer"], gold)),
    predictedMix: mix("predicted"),
    goldMix: mix("gold"),
  };
}
