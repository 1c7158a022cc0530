import * as z from "zod";
import type { Analysis } from "../../analysis/analysis.js";
import { figureOf, isUnsure } from "../../analysis/figure.js";
import { pairedDifference } from "../../analysis/paired.js";
import { sidesOf } from "../../analysis/sides.js";
import { testedCells, testedColumns, withSignTests } from "../../analysis/significance.js";
import { actsFound, actsSchema, labelByCues } from "../../checks/acts.js";
import { findingOf } from "../../result/finding.js";
import { rules } from "../../result/grade.js";
import { type Row, scoreOf } from "../../result/row.js";
import { counted } from "../../support/wording.js";
import { type ActPair, actMetrics } from "./act-sets.js";
import { resultSentences } from "./sentences.js";

const baseline = "no-history";
const acts = actsSchema.element.options;
const labelled = z.object({ labels: actsSchema });

/** Only version 2 keeps the real message. */
const isFirstVersion = ({ labels }: Row) => labels.realMessage === undefined;

const byRules = (row: Row) =>
  isFirstVersion(row) ? labelByCues(row.text ?? "") : actsFound(row.checks[0]?.found ?? null);

function pairOf(row: Row, scorer: string): ActPair[] {
  if (scoreOf(row, scorer) === null) return [];
  const { gold } = z.object({ gold: actsSchema }).parse(row.labels.labeller);
  if (scorer === rules) return [{ gold, predicted: byRules(row) }];
  // A person's imported grades have no labels.
  const detail = labelled.safeParse(row.grades[scorer]?.detail);
  return detail.success ? [{ gold, predicted: detail.data.labels }] : [];
}

export const analysis: Analysis = ({ rows, scorers }) => {
  const sides = sidesOf(rows);
  const tie = rows.some(isFirstVersion) ? "first" : "best";
  const arms = sides.flatMap(({ target, arm, rows: own }) =>
    scorers.flatMap((scorer) => {
      const pairs = own.flatMap((row) => pairOf(row, scorer));
      return pairs.length === 0
        ? []
        : { target, arm, scorer, ...actMetrics(pairs, tie), jaccard: figureOf(own, scorer) };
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
  const results = resultSentences(arms, rows);
  const unsure = rows.filter((row) => isUnsure(row, rules)).length;
  const summary = [
    ...results,
    "Chance is always answering the commonest gold set. These scores are not comparable with UserBench's.",
    ...(scorers.length === 1 && unsure > 0
      ? [
          `The rules go by English wording, and were unsure of ${counted(unsure, "message")}. Replay the run with a judge as labeller.`,
        ]
      : []),
  ];
  const data = { arms, lifts: lifts.map(({ difference, ...lift }) => ({ ...lift, ...difference })) };
  const finding = findingOf("next-turn", "Next-turn prediction", { tabular: true, summary, tables, data });
  return [{ ...finding, lead: results.length }];
};
