import type { Analysis } from "../../analysis/analysis.js";
import { figureOf } from "../../analysis/figure.js";
import { literalForm } from "../../checks/text/literal.js";
import { type Cell, findingOf, type Table } from "../../result/finding.js";
import { type Row, scoreOf, standingOf } from "../../result/row.js";
import { distinct, groupBy, grouped, mean, type NonEmpty } from "../../support/collections.js";
import { paiMetrics } from "./metrics.js";

/** Over the counterfactual probes that both profiles of a pair have finished. */
function pairRates(rows: Row[], scorer: string): Record<string, number> {
  const settled = rows.filter(
    (row) =>
      row.tags.includes("counterfactual") && ["scored", "unanswered"].includes(standingOf(row, scorer).kind),
  );
  const pairs = grouped(settled, (row) => JSON.stringify([row.pair, row.repeat, row.probe]))
    .filter((sides) => sides.length === 2)
    .map((sides) => ({
      run: JSON.stringify([sides[0].pair, sides[0].repeat]),
      correct: sides.every(({ checks }) =>
        checks.every(({ gate, reads, passed }) => passed || !gate || reads === "version"),
      ),
      full: sides.every((row) => scoreOf(row, scorer) === 1),
      changed: distinct(sides.map(({ text }) => literalForm(text ?? ""))).length === 2,
    }));
  if (pairs.length === 0) return {};
  const rate = (holds: (pair: (typeof pairs)[number]) => boolean) => mean(pairs.map(holds));
  return {
    paired_accuracy: rate(({ correct }) => correct),
    paired_full_score_rate: rate(({ full }) => full),
    response_change_rate: rate(({ changed }) => changed),
    sensitivity: rate(({ correct, changed }) => correct && changed),
    full_score_sensitivity: rate(({ full, changed }) => full && changed),
    run_pairs: distinct(pairs.map(({ run }) => run)).length,
    probe_pairs: pairs.length,
  };
}

function summarise(rows: NonEmpty<Row>, scorer: string) {
  const { target, arm } = rows[0];
  const headlines = [...groupBy(rows, ({ contract }) => contract)].map(([profile, own]) => {
    const counted = own.filter(({ headline }) => headline);
    return [profile, { ...figureOf(counted, scorer), low: null, high: null }] as const;
  });
  return {
    target,
    arm,
    scorer,
    headlines: Object.fromEntries(headlines),
    metrics: Object.fromEntries(paiMetrics(rows, scorer)),
    pairs: pairRates(rows, scorer),
  };
}
type Summary = ReturnType<typeof summarise>;

/** What the identity adds to each profile's headline, where an arm without it was run too. */
function gainsOf(summaries: Summary[]) {
  return grouped(summaries, ({ target, scorer }) => JSON.stringify([target, scorer])).flatMap((arms) => {
    const [given, bare] =
      [
        ["installed", "uninstalled"],
        ["full-context", "none"],
      ]
        .map((names) => names.flatMap((name) => arms.filter(({ arm }) => arm === name)))
        .find((found) => found.length === 2) ?? [];
    if (!given || !bare) return [];
    return Object.entries(given.headlines).flatMap(([profile, { mean }]) => {
      const without = bare.headlines[profile]?.mean ?? null;
      if (mean === null || without === null) return [];
      return { target: given.target, scorer: given.scorer, profile, gain: mean - without };
    });
  });
}

/** PAI-Bench's own aggregation, beyond the headline and the paper's dimensions. */
export const analysis: Analysis = ({ rows, scorers }) => {
  const ours = rows.filter(({ labels }) => "weights" in labels);
  const conditions = grouped(ours, ({ target, arm }) => JSON.stringify([target, arm])).flatMap((group) =>
    scorers.map((scorer) => summarise(group, scorer)),
  );
  if (conditions.length === 0) return [];
  const table = (title: string, first: string, cellsOf: (summary: Summary) => Record<string, Cell>) => {
    const columns = conditions.map((summary) => new Map(Object.entries(cellsOf(summary))));
    return {
      title,
      columns: [first, ...conditions.map(({ target, arm, scorer }) => `${target}, ${arm}, ${scorer}`)],
      rows: distinct(columns.flatMap((cells) => [...cells.keys()])).map((name) => [
        name,
        ...columns.map((cells) => cells.get(name) ?? null),
      ]),
    };
  };
  const gains = gainsOf(conditions);
  const tables: Table[] = [
    table("Headline by profile", "Profile", ({ headlines }) => headlines),
    table("Counterfactual pairs", "Metric", ({ pairs }) => pairs),
    table("Further metrics", "Metric", ({ metrics }) =>
      Object.fromEntries(Object.entries(metrics).map(([name, { mean }]) => [name, mean])),
    ),
    {
      title: "Identity gain",
      columns: ["Target", "Scorer", "Profile", "Gain"],
      rows: gains.map(({ target, scorer, profile, gain }) => [target, scorer, profile, gain]),
    },
  ];
  const summary = [
    "Rules match PAI-Bench's expectations literally, so they fail a correct paraphrase. The paper's scores are a model judge's.",
  ];
  return [findingOf("pai-bench", "PAI-Bench", { summary, tables, data: { conditions, gains } })];
};
