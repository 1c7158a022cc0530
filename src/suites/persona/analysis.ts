import type { Analysis } from "../../analysis/analysis.js";
import { figureFrom, figureOver, observe, shareOf } from "../../analysis/figure.js";
import { type Side, sidesOf, tablesBySide } from "../../analysis/sides.js";
import { type Figure, findingOf, type Table } from "../../result/finding.js";
import { couldNotOperate, rules } from "../../result/grade.js";
import type { Row } from "../../result/row.js";
import { grouped, mean, type NonEmpty } from "../../support/collections.js";
import { counted } from "../../support/wording.js";
import { baselineArm } from "./guide.js";
import { surfaces } from "./scenario.js";

const held = ({ score }: Row) => score === 1;
const isScored = ({ score }: Row) => score !== null;
const fumbled = ({ checks }: Row) => checks.some(({ found }) => found === couldNotOperate);
const on = (rows: Row[], surface: string) => rows.filter(({ labels }) => labels.surface === surface);
const attemptOf = ({ contract, labels, repeat }: Row) => `${repeat} ${contract} ${labels.scenario}`;
const taskOf = ({ contract, probe }: Row) => `${contract} ${probe}`;
const bySurface = <T>(names: readonly string[], figure: (surface: string) => T) =>
  Object.fromEntries(names.map((surface) => [surface, figure(surface)]));

/** Null for a run of the first version, which kept none. */
function chanceOf(rows: Row[]): number | null {
  const chances = rows.filter(isScored).map(({ labels }) => labels.chance);
  return chances.length > 0 && chances.every((chance) => typeof chance === "number") ? mean(chances) : null;
}

/** The full pass on a scale where chance is 0 and every task is 1. */
function aboveChance(rows: Row[]): Figure | null {
  const [pass, chance] = [figureOver(rows, held), chanceOf(rows)];
  if (chance === null || chance === 1) return null;
  const scaled = (value: number | null) => (value === null ? null : (value - chance) / (1 - chance));
  return { ...pass, mean: scaled(pass.mean), low: scaled(pass.low), high: scaled(pass.high) };
}

/** The share of groups in which every task passed. */
function allHeld(groups: NonEmpty<Row>[]): Figure {
  const whole = groups.filter((all) => all.every(isScored));
  return figureFrom(
    whole.map((all) => ({ row: all[0], score: Number(all.every(held)) })),
    groups.length,
  );
}

function traitsHeld(rows: Row[], direction: string): Figure {
  return figureFrom(
    rows.filter(isScored).flatMap((row) => {
      const { directions } = row.labels;
      const checks = row.checks.filter(
        (_, index) => Array.isArray(directions) && directions[index] === direction,
      );
      return checks.map(({ passed }) => ({ row, score: Number(passed) }));
    }),
  );
}

function summarise({ target, arm, rows }: Side) {
  const said = new Set(on(rows, "survey").filter(held).map(attemptOf));
  const afterSurvey = rows.filter((row) => said.has(attemptOf(row)));
  // Every two repeats of a task, and whether they came out the same.
  const repeats = grouped(rows.filter(isScored), taskOf).flatMap((all) =>
    all.flatMap((one, index) => all.slice(index + 1).map((another) => held(one) === held(another))),
  );
  return {
    target,
    arm,
    fullPass: figureOver(rows, held),
    fullPassChance: chanceOf(rows),
    credit: figureOver(rows, ({ checks }) => mean(checks.map(({ passed }) => passed === true))),
    allFour: allHeld(grouped(rows, attemptOf).filter(({ length }) => length === surfaces.length)),
    bothOpposites: allHeld(
      grouped(rows, ({ repeat, pair, probe }) => `${repeat} ${pair} ${probe}`).filter(
        ({ length }) => length === 2,
      ),
    ),
    avoid: traitsHeld(rows, "avoid"),
    exhibit: traitsHeld(rows, "exhibit"),
    repeatAgreement: repeats.length > 0 ? mean(repeats) : null,
    couldNotOperate: rows.filter((row) => isScored(row) && fumbled(row)).length,
    choseAgainst: rows.filter((row) => isScored(row) && !held(row) && !fumbled(row)).length,
    pass: bySurface(surfaces, (surface) => figureOver(on(rows, surface), held)),
    chance: bySurface(surfaces, (surface) => chanceOf(on(rows, surface))),
    aboveChance: bySurface(surfaces, (surface) => aboveChance(on(rows, surface))),
    failGivenSurvey: bySurface(surfaces.slice(1), (surface) =>
      figureOver(on(afterSurvey, surface), (row) => !held(row)),
    ),
  };
}

type Summary = ReturnType<typeof summarise>;

/** Of the tasks that one target failed, the share that another passed. */
function complementarity(sides: Side[]) {
  return sides.flatMap((a) =>
    sides
      .filter((b) => b.arm === a.arm && b !== a)
      .map((b) => {
        const theirs = new Map(
          b.rows.filter(isScored).map((row) => [`${row.repeat} ${taskOf(row)}`, held(row)]),
        );
        const rescued = a.rows
          .filter((row) => isScored(row) && !held(row))
          .flatMap((row) => theirs.get(`${row.repeat} ${taskOf(row)}`) ?? []);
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

/** A judge's full pass, for the tasks that it has graded. The published chats have no other. */
function judgedBy(scorer: string, { target, arm, rows }: Side) {
  const passOf = (some: Row[]) => {
    const { scored, planned } = observe(some, scorer);
    return figureFrom(
      scored.map(({ row, score }) => ({ row, score: Number(score === 1) })),
      planned,
    );
  };
  return {
    target,
    arm,
    scorer,
    fullPass: passOf(rows),
    pass: bySurface(surfaces, (surface) => passOf(on(rows, surface))),
  };
}

const shown = (value: number | null) => (value ?? 0).toFixed(2);

/** Surfaces are told apart only once chance is allowed for, and only where their intervals do not meet. */
function weakestSurface(figures: Record<string, Figure | null>): string {
  const ranked = Object.entries(figures)
    .flatMap(([surface, figure]) => (figure && figure.mean !== null ? { surface, ...figure } : []))
    .sort((a, b) => (a.mean ?? 0) - (b.mean ?? 0));
  const [worst, best] = [ranked[0], ranked.at(-1)];
  if (!worst || !best || worst === best) return "";
  // The scale's floor differs by surface, so nothing is weaker than chance.
  return Math.max(0, worst.high ?? 1) < (best.low ?? 0)
    ? `; allowing for chance, it is weakest on the ${worst.surface} (${shown(worst.mean)}) and strongest on the ${best.surface} (${shown(best.mean)})`
    : "; allowing for chance, no surface is clearly weaker than another";
}

function resultOf(
  { target, arm, fullPass }: Pick<Summary, "target" | "arm" | "fullPass">,
  rest: string,
): string[] {
  if (fullPass.mean === null) return [];
  const who = arm === baselineArm ? `${target}, with the traits removed,` : target;
  return [
    `${who} acted as the person would in ${shown(fullPass.mean)} of ${counted(fullPass.scored, "task")}${rest}.`,
  ];
}

export const analysis: Analysis = ({ rows, scorers }) => {
  const sides = sidesOf(rows);
  const arms = sides.map(summarise);
  const pairs = complementarity(sides);
  const judges = scorers.filter((scorer) => scorer !== rules);
  const judged = judges.flatMap((scorer) => sides.map((side) => judgedBy(scorer, side)));
  const table = tablesBySide(arms, "Arm");
  const withChance = tablesBySide(
    arms.filter(({ fullPassChance }) => fullPassChance !== null),
    "Arm",
  );
  const tables: Table[] = [
    table("Overall", ["Full pass", "Normalised credit", "All four surfaces", "Repeat agreement"], (one) => [
      one.fullPass,
      one.credit,
      one.allFour,
      one.repeatAgreement,
    ]),
    table("Full pass by surface", surfaces, (one) => Object.values(one.pass)),
    withChance("Chance by surface", surfaces, (one) => Object.values(one.chance)),
    withChance("Above chance by surface", surfaces, (one) => Object.values(one.aboveChance)),
    withChance("By kind of trait", ["Avoid", "Exhibit", "Both opposites"], (one) => [
      one.avoid,
      one.exhibit,
      one.bothOpposites,
    ]),
    tablesBySide(judged, "Arm")("Full pass by other scorers", ["Scorer", "All", ...surfaces], (one) => [
      one.scorer,
      one.fullPass,
      ...Object.values(one.pass),
    ]),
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
  const hasChance = arms.some(({ fullPassChance }) => fullPassChance !== null);
  const cells = arms.flatMap(({ target, arm, pass, aboveChance }) =>
    Object.entries(hasChance ? aboveChance : pass).map(([surface, figure]) => ({
      x: surface,
      y: `${target}, ${arm}`,
      // The map's colours run from 0.
      value: typeof figure?.mean === "number" ? Math.max(0, figure.mean) : null,
      replies: { target, arm, surface },
    })),
  );
  const isTested = ({ arm }: { arm: string }) => arm !== baselineArm || arms.every((one) => one.arm === arm);
  const results = [
    ...arms.filter(isTested).flatMap((one) => {
      const chance = one.fullPassChance === null ? "" : `, where chance is ${shown(one.fullPassChance)}`;
      return resultOf(one, chance + weakestSurface(one.aboveChance));
    }),
    ...judged.filter(isTested).flatMap((one) => resultOf(one, `, by ${one.scorer}`)),
  ];
  const title = `${hasChance ? "Above chance" : "Full pass"} by surface`;
  const finding = findingOf("persona", "Persona in action", {
    tabular: true,
    summary: [...results, "These scores are not comparable with AgentPersonaBench's published ones."],
    tables,
    charts: [{ kind: "heat-map", title, x: "Surface", y: "Target", cells }],
    data: { arms, complementarity: pairs, judged },
  });
  return [{ ...finding, lead: results.length }];
};
