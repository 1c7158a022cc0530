import type { IdentityCoverage } from "../analysis/statements/coverage.js";
import type { Finding, Table } from "../result/finding.js";
import { excerpt, inert } from "../support/terminal.js";
import { counted } from "../support/wording.js";
import { cellText, suitesText, targetLabel, timeText } from "./cells.js";
import { tallyText } from "./failures.js";
import { countsText, detailText, identityTitle, statusWords } from "./identities.js";
import { stepText } from "./next-steps/next-steps.js";
import type { Report } from "./report.js";
import { conductText, scorecardsOf, sharedNotes } from "./scorecard.js";
import type { TargetReport } from "./target-report.js";
import { controlsNote } from "./verdict.js";

const shownFailures = 5;

/** One line in which nothing is markup, a list marker or an address that would become a link. */
function plain(text: string): string {
  return inert(excerpt(text, 2000)).replace(
    /[\\`*_[\]<>&|~#$@]|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)](?!\d)/gi,
    "\\$&",
  );
}

/** A target's own words stand in a code span, where a forge makes no link and notifies nobody. */
function quoted(text: string): string {
  const shown = inert(excerpt(text, 400));
  const fence = "`".repeat(Math.max(0, ...(shown.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return shown === "" ? "(no text)" : `${fence} ${shown} ${fence}`;
}

function tableMarkdown({ columns, rows }: Pick<Table, "columns" | "rows">): string {
  // A figure's brackets are ours, and are followed by nothing that makes them a link.
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === "string" ? plain(cell) : cellText(cell))),
  );
  return [columns.map(plain), columns.map(() => "---"), ...cells]
    .map((row) => `| ${row.join(" | ")} |`)
    .join("\n");
}

const bullets = (items: string[]) => items.map((item) => `- ${plain(item)}`).join("\n");
const marked = (target: TargetReport) => `${targetLabel(target)}${target.control ? " (control)" : ""}`;

function failuresMarkdown(target: TargetReport): string[] {
  const { failures } = target;
  if (failures.length === 0) return [];
  const shown = failures
    .slice(0, shownFailures)
    .flatMap((failure) => [
      `- ${quoted(failure.probe)} ${plain(tallyText(failure))}`,
      `  - Asked: ${quoted(failure.question)}`,
      ...(failure.reply === null ? [] : [`  - Replied: ${quoted(failure.reply)}`]),
      ...failure.why.map((reason) => `  - Why: ${quoted(reason)}`),
    ]);
  const rest = failures.slice(shownFailures).map(({ probe }) => probe);
  const more =
    rest.length > 0 ? [`- And ${counted(rest.length, "other probe")}: ${plain(rest.join(", "))}`] : [];
  return [`### ${plain(marked(target))}`, [...shown, ...more].join("\n")];
}

function findingMarkdown({ title, summary, tables }: Finding): string[] {
  return [
    `## ${plain(title)}`,
    bullets(summary),
    ...tables.flatMap((table) => [`### ${plain(table.title)}`, tableMarkdown(table)]),
  ];
}

function identityMarkdown(coverage: IdentityCoverage): string[] {
  const rows = coverage.statements.map((one) => [
    `${one.source}: ${one.label}`,
    excerpt(one.text, 200),
    [statusWords[one.status], detailText(one)].filter(Boolean).join(" "),
  ]);
  const table = tableMarkdown({ columns: ["Where", "Statement", "Result"], rows });
  return [
    `## ${plain(identityTitle(coverage))}`,
    `<details><summary>${countsText(coverage)}</summary>`,
    table,
    "</details>",
  ];
}

function stepsMarkdown({ nextSteps, targets }: Report): string[] {
  const steps = nextSteps.map(
    (step, n) =>
      `${n + 1}. ${plain(stepText(step, targets.length > 1))} Evidence: ${quoted(step.evidence.probe)}, at ${quoted(step.evidence.link)} in the HTML report.`,
  );
  return steps.length > 0 ? ["## What to change", steps.join("\n")] : [];
}

/** The report for a pull request or a CI summary. */
export function reportMarkdown(report: Report): string {
  const { run, campaign, status, note, createdAt, targets, findings } = report;
  const failures = targets.flatMap(failuresMarkdown);
  const controls = controlsNote(report);
  const blocks = [
    `# Selfsame report: ${plain(campaign)}${report.onlyName ? " (only the name was tested)" : ""}`,
    `Suites: ${plain(suitesText(report.suites))}`,
    plain(`Run ${run}, started ${timeText(createdAt)}, is ${status}. ${note ?? ""}`),
    ...report.summary.map(plain),
    controls ? `> ${controls}` : "",
    ...(failures.length > 0 ? ["## What failed", ...failures] : []),
    "## Scores",
    "Each figure is a mean from 0 to 1, its 95% interval, and the probes scored/planned.",
    ...scorecardsOf(targets).flatMap(({ view, columns, rows }) => [
      `### By ${plain(view)}`,
      tableMarkdown({
        columns: ["Target", ...columns],
        rows: rows.map(({ target, figures }) => [marked(target), ...figures]),
      }),
    ]),
    bullets([
      ...targets.map((target) => `${targetLabel(target)}: ${conductText(target)}`),
      ...sharedNotes(targets),
    ]),
    ...findings.flatMap(findingMarkdown),
    ...report.identities.flatMap(identityMarkdown),
    ...stepsMarkdown(report),
  ];
  return `${blocks.filter((block) => block !== "").join("\n\n")}\n`;
}
