import { type Chart, type Finding, findingOf, type Table } from "../../result/finding.js";
import type { Row } from "../../result/row.js";
import { gradesText } from "../../result/selection.js";
import { excerpt } from "../../support/terminal.js";
import { differenceInterval } from "../interval.js";
import { points } from "../wording.js";
import { concordance, fleissKappa } from "./concordance.js";
import { gradable, gradedByAll, type Judge } from "./judging.js";
import { panelOf } from "./panel.js";

const steps = [0, 0.25, 0.5, 0.75, 1];
const shownDisagreements = 10;

function pairOf(rows: readonly Row[], first: string, second: string) {
  const common = gradedByAll(rows, [first, second]);
  if (common.length === 0) return [];
  const pairs = common.map(({ grades: [x = 0, y = 0] }) => [x, y] as const);
  const measures = concordance(pairs);
  const differences = common.map(({ row, grades: [x = 0, y = 0] }) => ({
    row: { ...row, weight: 1 },
    score: y - x,
  }));
  const planned = rows.filter(({ grades }) => [first, second].every((j) => grades[j]?.status !== "excluded"));
  return {
    first,
    second,
    scored: common.length,
    planned: planned.length,
    ...measures,
    signedInterval: differenceInterval(differences, measures.signedDifference),
    /** By the first judge's step, then the second's, each from 0 up. */
    counts: steps.map((a) => steps.map((b) => pairs.filter(([x, y]) => x === a && y === b).length)),
  };
}
type Pair = Exclude<ReturnType<typeof pairOf>, never[]>;

function pairSentence(pair: Pair): string {
  const { first, second, scored, planned, exact, signedDifference, signedInterval } = pair;
  const { low, high } = signedInterval;
  const [from, to] = signedDifference < 0 ? [-high, -low] : [low, high];
  const gap =
    signedDifference === 0
      ? `${second} grades as high as ${first} on average`
      : `${second} grades ${points(Math.abs(signedDifference))} points ${signedDifference < 0 ? "lower" : "higher"} than ${first} (95% interval ${points(from)} to ${points(to)})`;
  return `${gap}. They give the same grade to ${points(exact)}% of the replies that both graded (${scored}/${planned}).`;
}

function pairTable(pairs: Pair[]): Table {
  const measures: [string, (pair: Pair) => number | null][] = [
    ["Exact", (pair) => pair.exact],
    ["Within a step", (pair) => pair.withinStep],
    ["Mean |difference|", (pair) => pair.meanAbsoluteDifference],
    ["Second - first", (pair) => pair.signedDifference],
    ["Pearson", (pair) => pair.pearson],
    ["Quadratic kappa", (pair) => pair.quadraticKappa],
  ];
  return {
    title: "Each pair of judges",
    columns: ["First", "Second", "Both graded", ...measures.map(([name]) => name)],
    rows: pairs.map((pair) => [
      pair.first,
      pair.second,
      `${pair.scored}/${pair.planned}`,
      ...measures.map(([, value]) => value(pair)),
    ]),
  };
}

function pairChart({ first, second, counts, scored }: Pair): Chart {
  const cells = counts.flatMap((line, a) =>
    line.map((count, b) => ({
      x: String(steps[a]),
      y: String(steps[b]),
      value: count / scored,
      replies: { grades: gradesText({ judge: first, grade: a / 4 }, { judge: second, grade: b / 4 }) },
    })),
  );
  return { kind: "heat-map", title: "Share of replies, by both grades", x: first, y: second, cells };
}

function widestDisagreements(rows: readonly Row[], judges: readonly string[]) {
  return rows
    .map((row) => {
      const given = judges.flatMap((judge) => {
        const grade = row.grades[judge];
        return grade?.status === "graded" ? { judge, grade: grade.grade, reason: grade.reason } : [];
      });
      const grades = given.map(({ grade }) => grade);
      return { row, given, spread: Math.max(...grades) - Math.min(...grades) };
    })
    .filter(({ spread }) => spread > 0)
    .sort((a, b) => b.spread - a.spread)
    .slice(0, shownDisagreements)
    .map(({ row: { target, arm, contract, repeat, probe, condition, step, text }, given, spread }) => {
      const place = { target, arm, contract, repeat, probe, condition, step };
      return { ...place, spread, reply: excerpt(text ?? "", 400), grades: given };
    });
}

/** How far two or more judges agree. Every figure is over the replies that all the judges concerned graded. */
export function agreement(all: readonly Row[], judges: readonly Judge[]): Finding[] {
  const rows = gradable(all);
  const active = judges.filter(({ name }) => rows.some(({ grades }) => grades[name]?.status === "graded"));
  const names = active.map(({ name }) => name);
  const pairs = names.flatMap((first, n) =>
    names.slice(n + 1).flatMap((second) => pairOf(rows, first, second)),
  );
  if (pairs.length === 0) return [];

  // A person grades a sample, and would shrink a panel of models to that sample.
  const models = active.filter(({ rubric }) => rubric !== null).map(({ name }) => name);
  const members = models.length >= 2 ? models : names;
  const common = gradedByAll(rows, members);
  const fleiss = {
    kappa: fleissKappa(common.map(({ grades }) => grades)),
    scored: common.length,
    planned: rows.length,
  };
  const panel = panelOf(all, members);
  const disagreements = widestDisagreements(rows, names);
  const disputed: Table = {
    title: "Where they disagree most",
    columns: ["Target", "Contract", "Probe", ...names, "Reply"],
    rows: disagreements.map(({ target, contract, probe, grades, reply }) => [
      target,
      contract,
      probe,
      ...names.map((name) => grades.find(({ judge }) => judge === name)?.grade ?? null),
      reply,
    ]),
  };
  const kappa = fleiss.kappa?.toFixed(2) ?? "undefined, as their grades do not vary";
  return [
    findingOf("judge-agreement", "Judge agreement", {
      summary: [
        ...pairs.map(pairSentence),
        ...panel.summary,
        `Fleiss' kappa of ${members.join(", ")} is ${kappa} (${fleiss.scored}/${fleiss.planned}).`,
      ],
      tables: [pairTable(pairs), panel.table, disputed],
      charts: pairs.slice(0, 3).map(pairChart),
      data: { pairs, fleiss, panel: panel.data, disagreements },
    }),
  ];
}
