import { distance } from "fastest-levenshtein";
import { contractSchema } from "../../contract/contract.js";
import { manifestSchema } from "../../plan/manifest.js";
import { suiteDocumentSchema } from "../../plan/suite.js";
import { campaignFormats, suiteKinds } from "../../suites/suites.js";
import { sum } from "../../support/collections.js";
import type { ParsedFile } from "../../support/document.js";
import { InputError } from "../../support/errors.js";

/** A tie goes to the earlier kind, so a file with `oracles` alone is not taken for a suite. */
const fieldsOf = {
  oracles: ["oracles"],
  dilemmas: ["dilemmas"],
  contract: Object.keys(contractSchema.shape),
  campaign: Object.keys(manifestSchema.shape),
  suite: Object.keys(suiteDocumentSchema.shape),
  rubric: ["name", "version", "instructions", "scale"],
  lock: ["cases", "inputs"],
};
export type FileKind = keyof typeof fieldsOf;

/** Other people's formats, and suites that are not lists of steps, have one telling field. */
const marks: [fields: string[], kind: FileKind][] = [
  [campaignFormats.flatMap(({ marks }) => marks), "campaign"],
  [["designation"], "contract"],
  [["kind", ...suiteKinds.flatMap(({ marks }) => marks ?? [])], "suite"],
];

/** What a file is, by its fields. A misspelt field still counts, so that the right reader can name the slip. */
export function fileKind({ file, fields }: ParsedFile): FileKind {
  const written = Object.keys(fields()).filter((key) => key !== "format");
  const marked = marks.find(([telling]) => telling.some((field) => written.includes(field)));
  if (marked) return marked[1];
  const fit = (known: string[]) =>
    sum(
      written.map((key) =>
        known.includes(key)
          ? 2
          : Number(known.some((field) => distance(key.toLowerCase(), field) <= field.length / 4)),
      ),
    );
  let best: { kind: FileKind; fit: number } | null = null;
  for (const kind of Object.keys(fieldsOf) as FileKind[]) {
    if (fit(fieldsOf[kind]) > (best?.fit ?? 0)) best = { kind, fit: fit(fieldsOf[kind]) };
  }
  if (best) return best.kind;
  throw new InputError(
    `${file}:1: this is no contract, campaign, suite, oracle file or dilemma file. Give it \`designation\`, \`contracts\`, \`steps\`, \`oracles\` or \`dilemmas\`.`,
  );
}
