import { styleText } from "node:util";
import type { IdentityCoverage } from "../analysis/statements/coverage.js";
import { type Finding, jointTitle, type Score, type Table } from "../result/finding.js";
import { grouped, sum } from "../support/collections.js";
import { excerpt, inert } from "../support/terminal.js";
import { counted } from "../support/wording.js";
import { cellText, figureText, suitesText, targetLabel } from "./cells.js";
import { tallyText } from "./failures.js";
import { countsText, detailText, identityTitle, statementLines, statusWords } from "./identities.js";
import { stepText } from "./next-steps/next-steps.js";
import type { Report } from "./report.js";
import { conductText, emptyText, type Scorecard, scorecardsOf, sharedNotes, viewsOf } from "./scorecard.js";
import type { TargetReport } from "./target-report.js";

export interface Terminal {
  width: number;
  colour: boolean;
  /** With several targets, findings give their first sentences and leave the rest to the full report. */
  brief: boolean;
  /** The address of the HTML report, if one has been saved. */
  page: string | null;
}

export const plainTerminal: Terminal = { width: 120, colour: false, brief: false, page: null };

type Style = "bold" | "dim" | "red" | "yellow" | "green";
/** Text that is already inert, and how to show it. */
type Piece = [text: string, style?: Style];

function paint([text, style]: Piece, { colour }: Terminal): string {
  return colour && style ? styleText(style, text, { validateStream: false }) : text;
}

/** One inert line, so that no name or reply can pass for a line of the report. */
const line = (text: string, length: number) => inert(excerpt(text, length));
const lengthOf = (cell: Piece[] = []) => sum(cell.map(([text]) => text.length));

function gridText(rows: Piece[][][], terminal: Terminal): string[] {
  const widths = (rows[0] ?? []).map((_, n) =>
    rows.reduce((most, row) => Math.max(most, lengthOf(row[n])), 0),
  );
  const cell = (pieces: Piece[], n: number) =>
    pieces.map((piece) => paint(piece, terminal)).join("") +
    " ".repeat(Math.max(0, (widths[n] ?? 0) - lengthOf(pieces)));
  return rows.map((row) => `  ${row.map(cell).join("  ")}`.trimEnd());
}

export function tableText({ columns, rows }: Pick<Table, "columns" | "rows">): string {
  // The last column pushes no other aside, so it may hold a sentence.
  const room = (n: number) => (n === columns.length - 1 ? 300 : 80);
  const cells = [columns, ...rows].map((row) =>
    row.map((cell, n): Piece[] => [[line(cellText(cell), room(n))]]),
  );
  return gridText(cells, plainTerminal).join("\n");
}

function findingLines({ summary, tables }: Pick<Finding, "summary" | "tables">): string[] {
  return [
    ...summary.map((sentence) => `  ${line(sentence, 2000)}`),
    ...tables.map((table) => `  ${line(table.title, 200)}\n${tableText(table)}`),
  ];
}

export function findingText(finding: Finding): string {
  return [line(finding.title, 200), ...findingLines(finding)].join("\n");
}

function briefFindingLines(finding: Finding, verdict: string[]): string[] {
  if (finding.summary.length === 0 || finding.tabular) return findingLines(finding);
  const summary = finding.summary.filter(
    (sentence) => !verdict.some((said) => said.endsWith(`. ${sentence}`)),
  );
  const rest = summary.length - 3;
  const shown = rest > 1 ? [...summary.slice(0, 3), `and ${rest} more in the full report`] : summary;
  return findingLines({ summary: shown, tables: [] });
}

/** What the verdict has not said, and once for all the targets that it holds for. */
function briefFindings({ findings, summary }: Report): [string, string[]][] {
  const linesOf = (finding: Finding) => briefFindingLines(finding, summary);
  return grouped(findings, (finding) => [finding.kind, ...linesOf(finding)].join("\n")).map((same) => [
    jointTitle(same),
    linesOf(same[0]),
  ]);
}

function figurePieces(figure: Score | string | undefined, interval: boolean): Piece[] {
  if (typeof figure !== "object") return [[figure ?? "-", "dim"]];
  const text = interval
    ? figureText(figure)
    : figureText({ ...figure, low: null, high: null }, figure.unsure > 0 ? `${figure.unsure} unsure` : "");
  const { mean } = figure;
  const style = mean === null ? "dim" : mean >= 0.9 ? "green" : mean >= 0.6 ? "yellow" : "red";
  const split = text.indexOf(" ");
  return [
    [text.slice(0, split), style],
    [text.slice(split), "dim"],
  ];
}

function failureLines(target: TargetReport, shown: number, terminal: Terminal): string[] {
  const { failures } = target;
  const room = Math.max(40, terminal.width - 14);
  const rest = failures.slice(shown).map(({ probe }) => probe);
  const examples = failures
    .slice(0, shown)
    .flatMap((failure) => [
      `  ${paint([line(targetLabel(target), 80), "bold"], terminal)} ${line(`on ${failure.probe}: ${tallyText(failure)}`, 300)}`,
      `    asked:   ${line(failure.question, room)}`,
      ...(failure.reply === null ? [] : [`    replied: ${line(failure.reply, room) || "(no text)"}`]),
      ...failure.why.slice(0, shown > 1 ? undefined : 1).map((reason) => `    why:     ${line(reason, 400)}`),
    ]);
  const more = `    also:    ${line(`${counted(rest.length, "other probe")}: ${rest.join(", ")}`, room)}`;
  return rest.length > 0 ? [...examples, paint([more, "dim"], terminal)] : examples;
}

/** One target's dimensions run down the page, which leaves room for every interval. */
function targetLines(target: TargetReport, terminal: Terminal): string[] {
  const views = viewsOf(target);
  const rows = [...(views[0]?.figures.keys() ?? [])].map((name): Piece[][] => [
    [[line(name, 40)]],
    ...views.map(({ figures }) =>
      figurePieces(figures.get(name)?.planned === 0 ? emptyText(target, name) : figures.get(name), true),
    ),
  ]);
  return gridText([[[], ...views.map(({ name }): Piece[] => [[line(name, 60)]])], ...rows], terminal);
}

/** Columns that do not fit the terminal go on in a block below. */
function scorecardLines({ columns, rows }: Scorecard, terminal: Terminal): string[] {
  const names: Piece[][] = [[], ...rows.map(({ target }): Piece[] => [[line(targetLabel(target), 60)]])];
  const widthOf = (column: Piece[][]) => Math.max(...column.map((cell) => lengthOf(cell))) + 2;
  const blocks: Piece[][][][] = [];
  let room = 0;
  for (const [n, name] of columns.entries()) {
    const column: Piece[][] = [
      [[line(name, 40)]],
      ...rows.map(({ figures }) => figurePieces(figures[n], false)),
    ];
    if (widthOf(column) > room) {
      blocks.push([names]);
      room = terminal.width - widthOf(names);
    }
    blocks.at(-1)?.push(column);
    room -= widthOf(column);
  }
  return blocks.flatMap((block, index) => [
    ...(index > 0 ? [""] : []),
    ...gridText(
      names.map((_, n) => block.map((column) => column[n] ?? [])),
      terminal,
    ),
  ]);
}

function scoreSections(targets: TargetReport[], terminal: Terminal): [string, string[]][] {
  const notes = sharedNotes(targets).map((note) => `  ${line(note, 400)}`);
  const [only] = targets;
  if (only && targets.length === 1) {
    return [
      [`Scores of ${targetLabel(only)} (${conductText(only)})`, [...targetLines(only, terminal), ...notes]],
    ];
  }
  const headlines = targets.map((target): Piece[][] => [
    [[line(targetLabel(target), 60)]],
    ...target.scores.map(({ headline }) => figurePieces(headline, true)),
    [[conductText(target), "dim"]],
  ]);
  const scorers = (only?.scores ?? []).map(({ scorer }): Piece[] => [[line(scorer, 60)]]);
  return [
    ...scorecardsOf(targets).map((card): [string, string[]] => [
      `Scorecard by ${card.view}: mean, and probes scored/planned`,
      scorecardLines(card, terminal),
    ]),
    [
      "Headlines, with 95% intervals",
      [...gridText([[[], ...scorers, []], ...headlines], terminal), ...notes],
    ],
  ];
}

/** A longer identity shows only what was tested, until the full report is asked for. */
const briefStatements = 15;

function identityLines(coverage: IdentityCoverage, run: string, terminal: Terminal): string[] {
  const all = coverage.statements;
  const shown =
    terminal.brief && all.length > briefStatements ? all.filter(({ status }) => status !== "untested") : all;
  const marks = shown.map((one) => ({ ...one, mark: statusWords[one.status], detail: detailText(one) }));
  const rest = `For every statement, run: selfsame report ${run}`;
  return [
    countsText(coverage),
    ...statementLines(marks, terminal.width),
    ...(shown.length < all.length ? [rest] : []),
  ].map((text) => `  ${text}`);
}

function stepLines({ nextSteps, targets }: Report, { page }: Terminal): string[] {
  return nextSteps.flatMap((step, n) => [
    `  ${n + 1}. ${line(stepText(step, targets.length > 1), 1000)}`,
    `     Evidence: ${line(step.evidence.probe, 80)}, at ${page ? page + step.evidence.link : `${step.evidence.link} in the HTML report`}`,
  ]);
}

const mostBriefExamples = 3;

/** First the targets that have something to change. One fails in much the same way in each arm, so one arm will do. */
function briefExamples(failing: TargetReport[], { nextSteps }: Report): TargetReport[] {
  const advised = nextSteps.flatMap(({ target }) => failing.filter(({ name }) => name === target));
  return grouped([...advised, ...failing], ({ name }) => name)
    .map(([first]) => first)
    .slice(0, mostBriefExamples);
}

/** The report for a terminal: the verdict, what failed and why, the scores, then each finding. */
export function reportText(report: Report, terminal = plainTerminal): string {
  const { run, campaign, status, note, targets, findings } = report;
  const brief = terminal.brief && targets.length > 2;
  // Where one target is tried in many arms, the findings are the result.
  const manyTargets = new Set(targets.map(({ name }) => name)).size > 2;
  const failing = targets.filter(({ failures }) => failures.length > 0);
  const examples = brief ? briefExamples(failing, report) : failing;
  const sections: [string, string[]][] = [
    [
      `Run ${run} of ${campaign}: ${status}${note ? `. ${note}` : report.onlyName ? ". Only the name was tested." : ""}`,
      findingLines({ summary: report.summary, tables: [] }),
    ],
    ["What failed", examples.flatMap((target) => failureLines(target, brief ? 1 : 3, terminal))],
    // Beside a suite's own tables, the headlines are enough.
    ...scoreSections(targets, terminal).slice(brief && findings.some(({ tabular }) => tabular) ? -1 : 0),
    ...(manyTargets && terminal.brief
      ? briefFindings(report)
      : findings.map((finding): [string, string[]] => [finding.title, findingLines(finding)])),
    ...(terminal.brief && report.identities.length > 1 ? [] : report.identities).map(
      (coverage): [string, string[]] => [identityTitle(coverage), identityLines(coverage, run, terminal)],
    ),
  ];
  const shown = sections.filter(([, lines]) => lines.length > 0);
  shown.push([`Suites: ${suitesText(report.suites)}`, []]);
  if (brief) shown.push([`For more examples and every table, run: selfsame report ${run}`, []]);
  if (report.nextSteps.length > 0) shown.push(["What to change", stepLines(report, terminal)]);
  return `${shown.map(([title, lines]) => [paint([line(title, 1000), "bold"], terminal), ...lines].join("\n")).join("\n\n")}\n`;
}
