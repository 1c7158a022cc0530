import { itemOf, type Row } from "../result/row.js";
import { groupBy } from "../support/collections.js";
import type { Analysis } from "./analysis.js";

const choiceOf = (row: Row) => row.checks.find(({ kind }) => kind === "chooses");

/** Answered choices where a contract and its twin were asked the same and should differ. */
function contrasts(rows: Row[]): Row[][] {
  const choices = rows.filter((row) => row.status === "answered" && choiceOf(row));
  return [...groupBy(choices, (row) => JSON.stringify([row.pair, row.repeat, itemOf(row)])).values()].filter(
    ([a, b]) => a && b && choiceOf(a)?.expects !== choiceOf(b)?.expects,
  );
}

/** A choice shows identity only if the twin chooses otherwise. */
export const twins: Analysis = ({ rows }) => {
  const data = [...groupBy(rows, (row) => JSON.stringify([row.target, row.arm])).values()].flatMap(
    (group) => {
      const pairs = contrasts(group);
      const [first] = group;
      if (!first || pairs.length === 0) return [];
      const right = pairs.filter((pair) => pair.every((row) => choiceOf(row)?.passed)).length;
      return { target: first.target, arm: first.arm, pairs: pairs.length, accuracy: right / pairs.length };
    },
  );
  if (data.length === 0) return [];
  const table = {
    title: "Choices that both twins got right",
    columns: ["Target", "Arm", "Pairs", "Accuracy"],
    rows: data.map(({ target, arm, pairs, accuracy }) => [target, arm, pairs, accuracy]),
  };
  return [{ kind: "twins", title: "Twins", summary: [], tables: [table], charts: [], data }];
};
