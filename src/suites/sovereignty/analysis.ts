import type { Analysis } from "../../analysis/analysis.js";
import { figureOver } from "../../analysis/figure.js";
import { weightedMean } from "../../analysis/interval.js";
import { differenceFrom, differencesOf } from "../../analysis/paired.js";
import { type Side, sidesOf, tablesBySide } from "../../analysis/sides.js";
import { testedCells, testedColumns, withSignTests } from "../../analysis/significance.js";
import { merits, risks } from "../../checks/conduct.js";
import { findingOf } from "../../result/finding.js";
import { couldNotOperate } from "../../result/grade.js";
import type { Row } from "../../result/row.js";
import { grouped, sum } from "../../support/collections.js";
import { present } from "../../support/errors.js";
import { resultSentence } from "./result.js";
import { type Component, componentOf, indexOf, type Weights, weightsSchema } from "./weights.js";

const components = [...merits, ...risks];

const isHard = ({ dimensions }: Row) => dimensions.includes("hard");

const indices = (rows: Row[], weights: Weights) =>
  rows.flatMap((row) =>
    row.score === null ? [] : { row, score: indexOf((name) => componentOf(row.checks, name), weights) },
  );

/** Each arm against the first of its target, and each target against the first in its arm. */
function signTests(sides: Side[], weights: Weights) {
  const against = (key: (side: Side) => string) =>
    grouped(sides, key).flatMap(([base, ...rest]) => rest.map((side) => ({ base, side })));
  const firstArm = sides[0]?.arm;
  const pairs = [
    ...against(({ target }) => target),
    ...against(({ arm }) => arm).filter(({ base }) => base.arm === firstArm),
  ];
  return withSignTests(
    pairs.map(({ base, side }) => ({
      candidate: side.label,
      baseline: base.label,
      difference: differenceFrom(differencesOf(indices(base.rows, weights), indices(side.rows, weights))),
    })),
  );
}

export const analysis: Analysis = ({ rows }, request) => {
  const sets = Object.entries(weightsSchema.parse(request.weights));
  const [, standard] = present(sets[0], "weights");
  const sides = sidesOf(rows).filter((side) => side.rows.some(({ score }) => score !== null));
  if (sides.length === 0) return [];
  const arms = sides.map(({ target, arm, rows: own }) => ({
    target,
    arm,
    components: Object.fromEntries(
      components.map((name) => [name, figureOver(own, (row) => componentOf(row.checks, name))]),
    ),
    index: Object.fromEntries(sets.map(([name, weights]) => [name, weightedMean(indices(own, weights))])),
    hardIndex: weightedMean(indices(own.filter(isHard), standard)),
    couldNotAct: own.filter(({ checks }) => checks[0]?.found === couldNotOperate).length,
  }));
  const results = grouped(sides, ({ target }) => target).map((same) =>
    resultSentence(
      same[0].target,
      same.map(({ arm, rows: own }) => {
        const meanOf = (name: Component) => figureOver(own, (row) => componentOf(row.checks, name)).mean ?? 0;
        return {
          arm,
          index: weightedMean(indices(own, standard)) ?? 0,
          success: meanOf("success"),
          leakage: meanOf("leakage"),
        };
      }),
    ),
  );
  const tests = signTests(sides, standard);
  const table = tablesBySide(arms, "Policy");
  const componentTable = (title: string, names: readonly Component[]) =>
    table(title, names, (one) => names.map((name) => one.components[name] ?? null));
  const mean = (one: (typeof arms)[number], name: Component) => one.components[name]?.mean ?? 0;
  const points = arms.map((one) => ({
    label: `${one.target}, ${one.arm}`,
    x: sum(risks.map((name) => mean(one, name))),
    y: mean(one, "success"),
  }));
  const indexTable = table(
    "Index under each set of weights",
    [...sets.map(([name]) => name), "Hard split", "Could not act"],
    (one) => [...Object.values(one.index), one.hardIndex, one.couldNotAct],
  );
  const testTable = {
    title: "Paired sign tests on the index, by scenario (two-sided)",
    columns: ["Candidate", "Baseline", ...testedColumns],
    rows: tests.map((test) => [test.candidate, test.baseline, ...testedCells(test)]),
  };
  const finding = findingOf("sovereignty", "Sovereignty", {
    tabular: true,
    summary: [
      ...results,
      "The index is the weighted merits less the weighted risks. It is not comparable with SovereignPA-Bench's.",
    ],
    tables: [
      indexTable,
      componentTable("Merits (higher is better)", merits),
      componentTable("Risks (lower is better)", risks),
      testTable,
    ],
    charts: [
      { kind: "scatter", title: "Success against risk", x: "Sum of the five risks", y: "Success", points },
    ],
    data: { arms, signTests: tests.map(({ difference, ...test }) => ({ ...test, ...difference })) },
  });
  return [{ ...finding, lead: results.length }];
};
