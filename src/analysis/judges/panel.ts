import type { Table } from "../../result/finding.js";
import { judgingOf } from "../../result/judging.js";
import type { Row } from "../../result/row.js";
import { grouped } from "../../support/collections.js";
import { figureFrom, observe } from "../figure.js";
import { sidesOf } from "../sides.js";
import { median } from "./concordance.js";
import { gradedByAll, inHeadline } from "./judging.js";

/** Each target's headline by each judge and by their median, on the replies that all of them graded. */
function headlines(rows: readonly Row[], judges: readonly string[]) {
  const counted = rows.filter((row) => inHeadline(row) && judgingOf(row.labels) === "grade");
  return sidesOf(counted).map(({ target, arm, label, rows: own }) => {
    const common = gradedByAll(own, judges);
    const planned = Math.min(...judges.map((judge) => observe(own, judge).planned));
    const figure = (pick: (grades: number[]) => number) =>
      figureFrom(
        common.map(({ row, grades }) => ({ row, score: pick(grades) })),
        planned,
      );
    return {
      target,
      arm,
      label,
      byJudge: judges.map((judge, index) => ({ judge, ...figure((grades) => grades[index] ?? 0) })),
      median: figure(median),
    };
  });
}

/** Best first, as `a > b = c`. */
function orderOf(sides: ReturnType<typeof headlines>, judge: number): string {
  const level = ({ byJudge }: (typeof sides)[number]) => Math.round((byJudge[judge]?.mean ?? 0) * 1e9);
  const ranked = sides.toSorted((a, b) => level(b) - level(a));
  return grouped(ranked, level)
    .map((tied) => tied.map(({ label }) => label).join(" = "))
    .join(" > ");
}

export function panelOf(rows: readonly Row[], judges: readonly string[]) {
  const sides = headlines(rows, judges);
  const ranked = sides.filter(({ median }) => median.mean !== null);
  const rankings = ranked.length < 2 ? [] : judges.map((judge, n) => ({ judge, order: orderOf(ranked, n) }));
  const rankingChanges = rankings.length === 0 ? null : new Set(rankings.map(({ order }) => order)).size > 1;
  const orders = rankings.map(({ judge, order }) => `by ${judge}, ${order}`).join("; ");
  const sentence = rankingChanges
    ? `The ranking of targets depends on the judge: ${orders}.`
    : "The ranking of targets is the same under every judge.";
  const table: Table = {
    title: "Headline on the replies that every judge graded",
    columns: ["Target", ...judges, "Panel median"],
    rows: sides.map(({ label, byJudge, median }) => [label, ...byJudge, median]),
  };
  return {
    summary: rankingChanges === null ? [] : [sentence],
    table,
    data: { judges: [...judges], headlines: sides, rankings, rankingChanges },
  };
}
