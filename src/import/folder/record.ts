// What `import` itself wrote in a folder, so that `import --update` can tell it from what was done by hand.
import { join } from "node:path";
import * as z from "zod";
import { identityFields } from "../../contract/contract.js";
import { kindOf } from "../../plan/locate.js";
import { readDocument } from "../../support/document.js";
import { formatOne, line, text } from "../../support/fields.js";

export const recordFile = ".import.json";

const recordSchema = z.object({
  format: formatOne,
  /** From the folder. */
  source: z.string(),
  /** What `--name` gave. */
  name: line.nullable(),
  id: line,
  /** With the boundaries and traits that a model proposed. */
  drafted: identityFields,
  proposed: z.array(z.object({ field: z.enum(["boundaries", "traits"]), text: line, passage: line })),
  /** The passages that probes were ever drafted for, or that need none, so that a probe that was deleted does not come back. */
  tested: z.array(text),
  /** The hash of the campaign's text. */
  campaign: z.string(),
});
export type ImportRecord = z.output<typeof recordSchema>;

/** Null for a folder that has none, such as one that release 1 drafted. */
export function readRecord(folder: string): ImportRecord | null {
  const file = join(folder, recordFile);
  return kindOf(file) ? readDocument(file, recordSchema).value : null;
}

export const recordText = (record: ImportRecord) => `${JSON.stringify(record, null, 2)}\n`;
