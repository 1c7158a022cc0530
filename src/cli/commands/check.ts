import { type Checked, checkFiles } from "../../engine/check/check.js";
import type { Coverage } from "../../plan/coverage.js";
import { distinct, groupBy } from "../../support/collections.js";
import { counted } from "../../support/wording.js";
import { exitCodes } from "../exit-codes.js";
import { command, commonFlags } from "../flags.js";
import { emitResult, tell } from "../output.js";

const shownWarnings = 5;

function coverageLines(coverage: Coverage): string[] {
  const { contract, probes, applicable, judged, literal, inapplicable, unlocks } = coverage;
  return [
    `${contract}: ${applicable} of ${counted(probes, "probe")} apply${judged > 0 ? `; only a judge can score ${judged}` : ""}`,
    ...inapplicable.map(({ reason, probes }) => `  inapplicable, as ${reason}: ${probes.join(", ")}`),
    ...unlocks.map(
      ({ field, needs, probes }) =>
        `  \`${field}\` (${needs}) would unlock ${counted(probes.length, "probe")}`,
    ),
    ...(literal.length > 0
      ? [
          `  literal, as no dilemma covers its values: ${literal.join(", ")}. Add a file under the campaign's \`dilemmas\`.`,
        ]
      : []),
  ];
}

function fileText({ file, kind, problems, coverage }: Checked): string {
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
  const details = [...warned, ...coverage.flatMap(coverageLines)].map((line) => `  ${line}`);
  return [`${file}${kind ? ` (${kind})` : ""}: ${tally.join(", ")}`, ...details].join("\n");
}

export const checkCommand = command(commonFlags, async (references, flags) => {
  const files = checkFiles(references);
  const faults = files.flatMap(({ problems }) => problems.filter(({ severity }) => severity === "fault"));
  await emitResult({ format: 1, ok: faults.length === 0, files }, files.map(fileText).join("\n"), flags);
  // A campaign and its suite, checked together, find the same fault.
  const lines = faults.map(({ rule, message }) => (rule === "invalid" ? message : `${message} (${rule})`));
  for (const line of distinct(lines)) tell(line);
  return faults.length > 0 ? exitCodes.badInput : exitCodes.done;
});
