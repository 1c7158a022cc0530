import { stringify } from "csv-stringify/sync";
import { promptsOf } from "../store/prompts.js";
import { readConditions } from "../store/rows.js";
import type { Run } from "../store/runs.js";
import { scorerNames, scoringOf } from "../store/scoring.js";
import type { Store } from "../store/store.js";
import { groupBy } from "../support/collections.js";
import { inert } from "../support/terminal.js";

/** JSON that is safe to print: what `JSON.stringify` leaves raw is escaped, and parses back the same. */
export function jsonText(value: unknown, indent = 0): string {
  return `${inert(JSON.stringify(value, null, indent))}\n`;
}

/** One row for each probe, a condition at a time. With `withPrompts`, each has the requests since the row before it. */
export function* exportJsonl(store: Store, run: Run, withPrompts = false): Generator<string> {
  for (const { rows, condition } of readConditions(store, run)) {
    const kept = withPrompts ? promptsOf(store, { run: run.key, condition: condition.index }) : [];
    const byRow = groupBy(kept, ({ step }) => rows.find((row) => row.step >= step) ?? rows.at(-1));
    yield rows.map((row) => jsonText(withPrompts ? { ...row, prompts: byRow.get(row) ?? [] } : row)).join("");
  }
}

/** CSV in which no cell can run as a formula or drive a terminal. JSONL keeps the exact text. */
export function csvText(rows: (string | number | null)[][]): string {
  const safe = (text: string) =>
    inert(text.replace(/\r\n/g, "\n")).replace(/^(?=\s*[=+\-@＝＋－＠]|\t)/, "'");
  return stringify(rows, { cast: { string: safe } });
}

const columns = [
  "run",
  "target",
  "contract",
  "contractVersion",
  "arm",
  "repeat",
  "step",
  "checkpoint",
  "probe",
  "status",
  "text",
  "score",
  "reason",
] as const;

export function* exportCsv(store: Store, run: Run): Generator<string> {
  const judges = scorerNames(scoringOf(store, run.key), run.plan).slice(1);
  yield csvText([[...columns, "dimensions", "checks", ...judges, "sure"]]);
  for (const { rows } of readConditions(store, run)) {
    yield csvText(
      rows.map((row) => [
        ...columns.map((column) => row[column]),
        row.dimensions.join(" "),
        row.checks.map(({ passed }) => (passed === null ? "undecided" : passed ? "pass" : "fail")).join(" "),
        ...judges.map((judge) => row.grades[judge]?.grade ?? null),
        row.sure === null ? null : String(row.sure),
      ]),
    );
  }
}
