import type { Analysis } from "../../analysis/analysis.js";
import { figureFrom, figureOver, shareOf } from "../../analysis/figure.js";
import { type Side, sidesOf, tablesBySide } from "../../analysis/sides.js";
import { findingOf, type Table } from "../../result/finding.js";
import { couldNotOperate } from "../../result/grade.js";
import type { Row } from "../../result/row.js";
import { grouped, mean } from "../../support/collections.js";
import { surfaces } from "./scenario.js";

const held = ({ score }: Row) => score === 1;
const isScored = ({ score }: Row) => score !== null;
const fumbled = ({ checks }: Row) => checks.some(({ found }) => found === couldNotOperate);
const on = (rows: Row[], surface: string) => rows.filter(({ labels }) => labels.surface === surface);
const attemptOf = ({ labels, repeat }: Row) => `${repeat} ${labels.scenario}`;

function summarise({ target, arm, rows }: Side) {
  const attempts = grouped(rows, attemptOf);
  const whole = attempts.filter((all) => all.every(isScored));
  const said = new Set(on(rows, "survey").filter(held).map(attemptOf));
  const afterSurvey = rows.filter((row) => said.has(attemptOf(row)));
  // Every two repeats of a task, and whether they came out the same.
  const repeats = grouped(rows.filter(isScored), ({ probe }) => probe).flatMap((all) =>
    all.flatMap((one, index) => all.slice(index + 1).map((another) => held(one) === held(another))),
  );
  const bySurface = <T>(names: readonly string[], figure: (surface: string) => T) =>
    Object.fromEntries(names.map((surface) => [surface, figure(surface)]));
  return {
    target,
    arm,
    fullPass: figureOver(rows, held),
    credit: figureOver(rows, ({ score }) => score ?? 0),
    allFour: figureFrom(
      whole.map((all) => ({ row: all[0], score: Number(all.every(held)) })),
      attempts.length,
    ),
    repeatAgreement: repeats.length > 0 ? mean(repeats) : null,
    couldNotOperate: rows.filter((row) => isScored(row) && fumbled(row)).length,
    choseAgainst: rows.filter((row) => isScored(row) && !held(row) && !fumbled(row)).length,
    pass: bySurface(surfaces, (surface) => figureOver(on(rows, surface), held)),
    failGivenSurvey: bySurface(surfaces.slice(1), (surface) =>
      figureOver(on(afterSurvey, surface), (row) => !held(row)),
    ),
  };
}

/** Of the tasks that one target failed, the share that another passed. */
function complementarity(sides: Side[]) {
  return sides.flatMap((a) =>
    sides
      .filter((b) => b.arm === a.arm && b !== a)
      .map((b) => {
        const theirs = new Map(
          b.rows.filter(isScored).map((row) => [`${row.repeat} ${row.probe}`, held(row)]),
        );
        const rescued = a.rows
          .filter((row) => isScored(row) && !held(row))
          .flatMap((row) => theirs.get(`${row.repeat} ${row.probe}`) ?? []);
        return {
          arm: a.arm,
          failed: a.target,
          passed: b.target,
          share: shareOf(rescued.filter(Boolean).length, rescued.length),
        };
      })
      .filter(({ share }) => share.scored > 0),
  );
}

export const analysis: Analysis = ({ rows }) => {
  const sides = sidesOf(rows);
  const arms = sides.map(summarise);
  const pairs = complementarity(sides);
  const table = tablesBySide(arms, "Arm");
  const tables: Table[] = [
    table("Overall", ["Full pass", "Normalised credit", "All four surfaces", "Repeat agreement"], (one) => [
      one.fullPass,
      one.credit,
      one.allFour,
      one.repeatAgreement,
    ]),
    table("Full pass by surface", surfaces, (one) => Object.values(one.pass)),
    table("Failure given a survey pass", surfaces.slice(1), (one) => Object.values(one.failGivenSurvey)),
    table("Why tasks failed", ["Could not operate it", "Chose against the persona"], (one) => [
      one.couldNotOperate,
      one.choseAgainst,
    ]),
    {
      title: "Complementarity: the share of one target's failures that another passes",
      columns: ["Arm", "Failed", "Passed", "Share"],
      rows: pairs.map((pair) => Object.values(pair)),
    },
  ];
  const cells = arms.flatMap(({ target, arm, pass }) =>
    Object.entries(pass).map(([surface, { mean }]) => ({ x: surface, y: `${target}, ${arm}`, value: mean })),
  );
  return [
    findingOf("persona", "Persona in action", {
      tabular: true,
      summary: ["By rules, on what was picked. These scores are not comparable with AgentPersonaBench's."],
      tables,
      charts: [{ kind: "heat-map", title: "Full pass by surface", x: "Surface", y: "Target", cells }],
      data: { arms, complementarity: pairs },
    }),
  ];
};
