import * as z from "zod";
import { findingOf } from "../result/finding.js";
import { rules } from "../result/grade.js";
import { itemOf, type Row } from "../result/row.js";
import { distinct, groupBy, mean } from "../support/collections.js";
import { line } from "../support/fields.js";
import type { Analysis } from "./analysis.js";
import { figureFrom, observe } from "./figure.js";
import type { Observation } from "./interval.js";
import { differenceFrom, differencesOf } from "./paired.js";
import { sidesOf } from "./sides.js";
import { isClear, testedCells, testedColumns, withSignTests } from "./significance.js";
import { differenceText } from "./wording.js";

export const contrastSchema = z.strictObject({
  kind: z.literal("contrast"),
  title: line.optional(),
  by: z.enum(["tag", "arm"]),
  /** The difference is `to` minus `from`. */
  from: line,
  to: line,
  /** Tags that each get a row of their own, after the row for all probes. */
  within: z.array(line).default([]),
  /** `score`, `joint` (every identity check passes), or a check's `component`. */
  measures: z.array(line).min(1).default(["score"]),
});
export type Contrast = z.output<typeof contrastSchema>;

/** A measure's value for one reply, from its checks. Null when they say nothing of it. */
function checked(row: Row, measure: string): number | null {
  const checks = row.checks.filter((check) =>
    measure === "joint"
      ? check.aspect === "identity" && check.reads !== "judge"
      : check.component === measure,
  );
  if (row.status !== "answered" || checks.length === 0) return null;
  const share = mean(checks.map(({ passed }) => passed === true));
  return measure === "joint" ? Number(share === 1) : share;
}

function measured(rows: Row[], measure: string, scorer: string): Observation[] {
  if (measure === "score") return observe(rows, scorer).scored;
  return rows.flatMap((row) => {
    const score = checked(row, measure);
    return score === null ? [] : { row, score };
  });
}

/** Arms pair each probe with itself. Tags pair probes in order, or pool them when their numbers differ. */
function pairing(by: Contrast["by"], sides: [Row[], Row[]]): (row: Row) => string {
  const [from = [], to = []] = sides.map((rows) => distinct(rows.map(itemOf)));
  const places = new Map([from, to].flatMap((items) => items.map((item, place) => [item, place] as const)));
  const placeOf = (row: Row) => (from.length === to.length ? places.get(itemOf(row)) : 0);
  return (row) => JSON.stringify([row.contract, row.repeat, by === "arm" ? itemOf(row) : placeOf(row)]);
}

function contrastOf(rows: Row[], { by, from, to }: Contrast, measure: string, scorer: string) {
  const at = (level: string) =>
    rows.filter((row) => (by === "arm" ? row.arm === level : row.tags.includes(level)));
  const [left, right] = [at(from), at(to)];
  const keyOf = pairing(by, [left, right]);
  const [before, after] = [measured(left, measure, scorer), measured(right, measure, scorer)];
  const differences = differencesOf(before, after, keyOf);
  const paired = new Set(differences.map(({ row }) => keyOf(row)));
  const figure = (side: Observation[]) => figureFrom(side.filter(({ row }) => paired.has(keyOf(row))));
  const planned = new Set(right.filter((row) => observe([row], scorer).planned > 0).map(keyOf)).size;
  return {
    from: figure(before),
    to: figure(after),
    difference: differenceFrom(differences, Math.max(planned, differences.length)),
  };
}

function subjectsOf(rows: Row[], { by }: Contrast) {
  if (by === "tag") return sidesOf(rows);
  return [...groupBy(rows, ({ target }) => target)].map(([target, own]) => ({
    target,
    arm: null,
    label: target,
    rows: own,
  }));
}

/** One paired contrast for each target: between two tags of a suite, or between two arms. */
export const contrast: Analysis = ({ rows, scorers }, request) => {
  const options = contrastSchema.parse(request);
  const { from, to, within, measures, title = `${to} against ${from}` } = options;
  const columns = measures.flatMap((measure) =>
    (measure === "score" ? scorers : [rules]).map((scorer) => ({ measure, scorer })),
  );
  const counted = rows.filter(({ scored }) => scored);
  const results = subjectsOf(counted, options).flatMap(({ rows: own, ...subject }) =>
    withSignTests(
      [null, ...within].flatMap((tag) =>
        columns.flatMap(({ measure, scorer }) => {
          const probes = own.filter(({ tags }) => tag === null || tags.includes(tag));
          const result = contrastOf(probes, options, measure, scorer);
          return result.difference.scored === 0
            ? []
            : { ...subject, within: tag, measure, scorer, ...result };
        }),
      ),
    ),
  );
  const name = ({ within, measure, scorer }: (typeof results)[number]) =>
    `${measure}${scorer === rules ? "" : ` by ${scorer}`}${within === null ? "" : `, ${within}`}`;
  const summary = [...groupBy(results, ({ label }) => label)].map(([label, own]) => {
    const shown = own.find(isClear) ?? own[0];
    const verdict = isClear(shown) ? "" : ", which may be noise";
    return `${label}, ${to} minus ${from} (${name(shown)}): ${differenceText(shown.difference)}${verdict}.`;
  });
  const table = {
    title: `${to} minus ${from}`,
    columns: ["Target", "Measure", from, to, ...testedColumns],
    rows: results.map((result) => [
      result.label,
      name(result),
      result.from.mean,
      result.to.mean,
      ...testedCells(result),
    ]),
  };
  if (results.length === 0) summary.push(`No target has scores under both ${from} and ${to}.`);
  const stored = results.map(({ label: _, from, to, difference, ...rest }) => ({
    ...rest,
    from,
    to,
    difference,
  }));
  const data = { by: options.by, from, to, results: stored };
  return [findingOf("contrast", title, { summary, tables: [table], data })];
};
