import type { Finding, Table } from "../result/finding.js";
import { excerpt, inert } from "../support/terminal.js";
import { cellText } from "./cells.js";
import type { Figures, Report, TargetReport } from "./report.js";

const shownFailures = 3;

export function tableText({ columns, rows }: Pick<Table, "columns" | "rows">): string {
  const lines = [columns, ...rows].map((cells) => cells.map((cell) => inert(excerpt(cellText(cell), 80))));
  const widths = columns.map((_, index) => Math.max(...lines.map((cells) => cells[index]?.length ?? 0)));
  return lines
    .map((cells) => `  ${cells.map((cell, n) => cell.padEnd(widths[n] ?? 0)).join("  ")}`.trimEnd())
    .join("\n");
}

export function findingText({ title, summary, tables }: Finding): string {
  const parts = [
    ...summary.map((sentence) => `  ${sentence}`),
    ...tables.map((table) => `  ${table.title}\n${tableText(table)}`),
  ];
  return inert([title, ...parts].join("\n"));
}

function label({ name, arm }: TargetReport): string {
  return arm === "default" ? name : `${name}, arm ${arm}`;
}

function failuresText(target: TargetReport): string[] {
  const { failures } = target;
  if (failures.length === 0) return [];
  const shown = failures
    .slice(0, shownFailures)
    .flatMap(({ probe, failed, of, contract, question, reply, why }) => [
      `  ${probe}: failed ${failed} of ${of}, as with ${contract}`,
      `    asked:   ${excerpt(question, 100)}`,
      ...(reply === null ? [] : [`    replied: ${excerpt(reply, 100)}`]),
      ...why.map((reason) => `    why:     ${excerpt(reason, 400)}`),
    ]);
  const rest = failures.slice(shownFailures).map(({ probe }) => probe);
  const more = rest.length > 0 ? [`  and ${rest.length} more: ${excerpt(rest.join(", "), 100)}`] : [];
  return [[`What failed: ${label(target)}`, ...shown, ...more].join("\n")];
}

function scoresText(target: TargetReport): string {
  const { scores, usage, isolation, control, marks } = target;
  const views = scores.flatMap(({ scorer, strict, others, ...figures }) => {
    const column = (name: string, { headline, dimensions }: Figures) => ({
      name,
      figures: new Map(Object.entries({ headline, ...dimensions, ...others })),
    });
    return [column(scorer, figures), ...(strict ? [column(`${scorer}, unanswered as 0`, strict)] : [])];
  });
  const table = tableText({
    columns: ["", ...views.map(({ name }) => name)],
    rows: [...(views[0]?.figures.keys() ?? [])].map((name) => [
      name,
      ...views.map(({ figures }) => figures.get(name) ?? null),
    ]),
  });
  const tokens =
    usage.input === null
      ? ""
      : `, ${usage.input} tokens in (${usage.cached ?? 0} cached), ${usage.output ?? 0} out`;
  const notes = [
    ...(scores[0]?.excluded ?? []).map(({ reason, count }) => `${count} not counted, ${reason}`),
    ...Object.entries(marks).map(([mark, count]) => `${count} ${mark}`),
  ];
  return [
    `${label(target)} (${control ? "a control, not a model; " : ""}${isolation ?? "not started"}; ${usage.calls} calls${tokens})`,
    table,
    ...notes.map((note) => `  ${note}`),
  ].join("\n");
}

/** The report for a terminal: what failed and why, then the scores, each with scored/planned. */
export function reportText(report: Report): string {
  const heading = `Run ${report.run} of ${report.campaign}: ${report.status}${report.note ? `. ${report.note}` : ""}`;
  const { targets, findings } = report;
  return `${inert([heading, ...targets.flatMap(failuresText), ...targets.map(scoresText), ...findings.map(findingText)].join("\n\n"))}\n`;
}
