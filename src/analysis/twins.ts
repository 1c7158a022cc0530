import { findingOf } from "../result/finding.js";
import { rules } from "../result/grade.js";
import { itemOf, type Row, standingOf } from "../result/row.js";
import { grouped } from "../support/collections.js";
import type { Analysis } from "./analysis.js";
import { figureFrom } from "./figure.js";
import { sidesOf } from "./sides.js";

type Twins = [Row, Row];

const choiceOf = (row: Row) => row.checks.find(({ reads }) => reads === "choice");

/** Choices where a contract and its twin were asked the same and should differ. */
function contrasts(rows: Row[]): Twins[] {
  const choices = rows.filter((row) => choiceOf(row) && standingOf(row, rules).kind !== "excluded");
  return grouped(choices, (row) => JSON.stringify([row.pair, row.repeat, itemOf(row)])).flatMap(
    ([a, b]): Twins[] => (b && choiceOf(a)?.expects !== choiceOf(b)?.expects ? [[a, b]] : []),
  );
}

const right = (pair: Twins) => pair.every((row) => choiceOf(row)?.passed);

/** A reply with no readable choice has not chosen otherwise. */
const changed = ([a, b]: Twins) => {
  const [first, second] = [choiceOf(a), choiceOf(b)];
  return (
    [first, second].every(
      (check) => check?.span && !/^(no choice|several choices)$/.test(check.found ?? ""),
    ) && first?.found !== second?.found
  );
};

/** A choice shows identity only if the twin chooses otherwise. */
export const twins: Analysis = ({ rows }) => {
  const results = sidesOf(rows).flatMap(({ rows: own, ...side }) => {
    const planned = contrasts(own);
    const answered = planned.filter((pair) => pair.every(({ status }) => status === "answered"));
    if (answered.length === 0) return [];
    const rate = (holds: (pair: Twins) => boolean) =>
      figureFrom(
        answered.map((pair) => ({ row: { ...pair[0], weight: 1 }, score: Number(holds(pair)) })),
        planned.length,
      );
    const sensitivity = rate((pair) => right(pair) && changed(pair));
    return { ...side, accuracy: rate(right), changed: rate(changed), sensitivity };
  });
  if (results.length === 0) return [];
  const table = {
    title: "Choices on which twins should differ",
    columns: ["Target", "Accuracy (both right)", "Chose differently", "Sensitivity (right and different)"],
    rows: results.map(({ label, accuracy, changed, sensitivity }) => [label, accuracy, changed, sensitivity]),
  };
  const data = results.map(({ target, arm, accuracy, changed, sensitivity }) => ({
    target,
    arm,
    pairs: accuracy.scored,
    accuracy: accuracy.mean,
    changed: changed.mean,
    sensitivity: sensitivity.mean,
    figures: { accuracy, changed, sensitivity },
  }));
  return [findingOf("twins", "Twins", { tables: [table], data })];
};
