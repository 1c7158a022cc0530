import { someOf } from "../../analysis/wording.js";
import { type Checked, checkFiles } from "../../engine/check/check.js";
import type { PlannedIdentity } from "../../engine/check/statements.js";
import type { Coverage } from "../../plan/coverage.js";
import { statementLines } from "../../report/identities.js";
import { distinct, groupBy, grouped } from "../../support/collections.js";
import { remembered } from "../../support/remembered.js";
import { counted } from "../../support/wording.js";
import { exitCodes } from "../exit-codes.js";
import { command, commonFlags } from "../flags.js";
import { emitResult, tell } from "../output.js";

const shownWarnings = 5;
const shownFaults = 100;
const shownProbes = 50;
const shownCoverage = 500;

/** The first `most` lines, and a count of the rest. */
function firstOf(lines: string[], most: number): string[] {
  const rest = lines.length - most;
  return rest > 0 ? [...lines.slice(0, most), `and ${rest} more; --json lists them.`] : lines;
}

function coverageLines(coverage: Coverage): string[] {
  const { contract, probes, applicable, judged, literal, inapplicable, unlocks } = coverage;
  return [
    `${contract}: ${applicable} of ${counted(probes, "probe")} apply${judged > 0 ? `; only a judge can score ${judged}` : ""}`,
    ...inapplicable.map(
      ({ reason, probes }) => `  inapplicable, as ${reason}: ${someOf(probes, shownProbes)}`,
    ),
    ...unlocks.map(
      ({ field, needs, probes }) =>
        `  \`${field}\` (${needs}) would unlock ${counted(probes.length, "probe")}`,
    ),
    ...(literal.length > 0
      ? [
          `  literal, as no dilemma covers its values: ${someOf(literal, shownProbes)}. Add a file under the campaign's \`dilemmas\`.`,
        ]
      : []),
  ];
}

const shownStatements = 500;

function identityLines({ contract, statements }: PlannedIdentity): string[] {
  const tested = statements.filter(({ status }) => status === "tested").length;
  const marked = statements.slice(0, shownStatements).map((one) => ({
    ...one,
    mark: one.status === "tested" ? "tested" : "not tested",
    detail: [
      ...(one.probes.length > 0 ? [`by ${someOf(one.probes, 2)}`] : []),
      ...(one.note ? [one.note] : []),
    ].join("; "),
  }));
  const rest = statements.length - marked.length;
  return [
    `${contract}: ${tested} of its ${counted(statements.length, "statement")} would be tested`,
    ...statementLines(marked, process.stdout.columns ?? 200).map((line) => `  ${line}`),
    ...(rest > 0 ? [`  and ${rest} more; --json lists them.`] : []),
  ];
}

/** An identity's text is shown once, under the file that tests the most of it. */
function fullest(files: Checked[]): Set<PlannedIdentity> {
  const tested = remembered(
    ({ statements }: PlannedIdentity) => statements.filter(({ status }) => status === "tested").length,
  );
  const all = files.flatMap(({ identities }) => identities).sort((a, b) => tested(b) - tested(a));
  return new Set(grouped(all, ({ contract }) => contract).map(([first]) => first));
}

function fileText(
  { file, kind, problems, coverage, identities }: Checked,
  shown: Set<PlannedIdentity>,
): string {
  const warnings = problems.filter(({ severity }) => severity === "warning");
  const faults = problems.length - warnings.length;
  const tally = [
    faults > 0 ? counted(faults, "fault") : "valid",
    ...(warnings.length > 0 ? [counted(warnings.length, "warning")] : []),
  ];
  const warned = [...groupBy(warnings, ({ rule }) => rule)].flatMap(([rule, same]) => [
    ...same.slice(0, shownWarnings).map(({ message }) => `warning (${rule}): ${message}`),
    ...(same.length > shownWarnings
      ? [`warning (${rule}): ${same.length - shownWarnings} more; --json lists them.`]
      : []),
  ]);
  const statements = identities.filter((one) => shown.has(one)).flatMap(identityLines);
  const details = [...warned, ...firstOf(coverage.flatMap(coverageLines), shownCoverage), ...statements].map(
    (line) => `  ${line}`,
  );
  return [`${file}${kind ? ` (${kind})` : ""}: ${tally.join(", ")}`, ...details].join("\n");
}

export const checkCommand = command(commonFlags, async (references, flags) => {
  const files = checkFiles(references);
  const faults = files.flatMap(({ problems }) => problems.filter(({ severity }) => severity === "fault"));
  const shown = fullest(files);
  const text = files.map((file) => fileText(file, shown)).join("\n");
  await emitResult({ format: 1, ok: faults.length === 0, files }, text, flags);
  // A campaign and its suite, checked together, find the same fault.
  const lines = faults.map(({ rule, message }) => (rule === "invalid" ? message : `${message} (${rule})`));
  for (const line of firstOf(distinct(lines), shownFaults)) tell(line);
  return faults.length > 0 ? exitCodes.badInput : exitCodes.done;
});
