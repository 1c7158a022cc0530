import * as z from "zod";
import type { Analysis } from "../../analysis/analysis.js";
import { figureOf } from "../../analysis/figure.js";
import { pairedDifference } from "../../analysis/paired.js";
import { sidesOf } from "../../analysis/sides.js";
import { testedCells, testedColumns, withSignTests } from "../../analysis/significance.js";
import { actsSchema, labelByCues } from "../../checks/acts.js";
import { findingOf } from "../../result/finding.js";
import { rules } from "../../result/grade.js";
import { type Row, scoreOf } from "../../result/row.js";
import { type ActPair, actMetrics } from "./act-sets.js";

const baseline = "no-history";
const acts = actsSchema.element.options;
const labelled = z.object({ labels: actsSchema });

function pairOf(row: Row, scorer: string): ActPair[] {
  if (scoreOf(row, scorer) === null) return [];
  const { gold } = z.object({ gold: actsSchema }).parse(row.labels.labeller);
  if (scorer === rules) return [{ gold, predicted: labelByCues(row.text ?? "") }];
  // A person's imported grades have no labels.
  const detail = labelled.safeParse(row.grades[scorer]?.detail);
  return detail.success ? [{ gold, predicted: detail.data.labels }] : [];
}

export const analysis: Analysis = ({ rows, scorers }) => {
  const sides = sidesOf(rows);
  const arms = sides.flatMap(({ target, arm, rows: own }) =>
    scorers.flatMap((scorer) => {
      const pairs = own.flatMap((row) => pairOf(row, scorer));
      return pairs.length === 0
        ? []
        : { target, arm, scorer, ...actMetrics(pairs), jaccard: figureOf(own, scorer) };
    }),
  );
  const lifts = scorers.flatMap((scorer) =>
    withSignTests(
      sides.flatMap(({ target, arm, rows: own }) => {
        const base = sides.find((side) => side.target === target && side.arm === baseline);
        if (!base || arm === baseline) return [];
        return { target, arm, scorer, difference: pairedDifference(base.rows, own, scorer) };
      }),
    ),
  );
  const [first] = arms;
  if (!first) return [];
  const who = ["Target", "Arm", "Labeller"];
  const named = (one: { target: string; arm: string; scorer: string }) => [one.target, one.arm, one.scorer];
  const tables = [
    {
      title: "Acts predicted",
      columns: [...who, "Jaccard", "Exact set", "Macro-F1", "Chance"],
      rows: arms.map((one) => [...named(one), one.jaccard, one.exactSet, one.macroF1, one.chance]),
    },
    {
      title: `Paired lift over ${baseline}`,
      columns: [...who, ...testedColumns],
      rows: lifts.map((one) => [...named(one), ...testedCells(one)]),
    },
    {
      title: "Act mix: the share of messages with each act",
      columns: [...who, ...acts],
      rows: [
        ["the people themselves", "", "gold", ...Object.values(first.goldMix)],
        ...arms.map((one) => [...named(one), ...Object.values(one.predictedMix)]),
      ],
    },
  ];
  const summary = [
    "Chance is always answering the commonest gold set. These scores are not comparable with UserBench's.",
    ...(scorers.length === 1
      ? ["`rules` labels by English cue words. For a real model, replay the run with a judge as labeller."]
      : []),
  ];
  const data = { arms, lifts: lifts.map(({ difference, ...lift }) => ({ ...lift, ...difference })) };
  return [findingOf("next-turn", "Next-turn prediction", { tabular: true, summary, tables, data })];
};
