import { createHash } from "node:crypto";
import { conditionAt, conditionCount, type Plan } from "../../plan/plan.js";
import { probeAt } from "../../plan/regrade.js";
import { InputError } from "../../support/errors.js";
import { readBytes } from "../../support/read-text.js";
import { bundleFormat, type Entry, entrySchema } from "./format.js";
import { isBundle, type Line, openingOf, readLines } from "./lines.js";

/** Something in a bundle that is not as it was written. */
export interface Alteration {
  /** Null when no one line is at fault. */
  line: number | null;
  /** Such as the response to one probe. */
  what: string;
  how: string;
}

export function refuseUnlessReadable(file: string): void {
  const opening = openingOf(file);
  // For the reason why it cannot be read.
  if (opening === "") readBytes(file);
  if (!isBundle(file))
    throw new InputError(
      `${file}:1: this is no bundle. Write one with \`selfsame export RUN --format bundle\`.`,
    );
  const format = Number(/^[^\n]*?"format":\s*(\d+)/.exec(opening)?.[1]);
  if (format > bundleFormat) {
    throw new InputError(
      `${file}:1: format: a newer Selfsame wrote this bundle (format ${format}; this one reads ${bundleFormat}). Upgrade Selfsame to open it.`,
    );
  }
}

/** Names what a line holds from its first fields, which may have survived whatever broke the rest. */
export function subjectOf({ text }: Line, plan: Plan | undefined): string {
  const [, kind = "line", condition, step] =
    /^\{"kind":"([\w-]{1,20})"(?:,"condition":(\d+)(?:,"step":(\d+))?)?/.exec(text) ?? [];
  const noun = kind === "selfsame-bundle" ? "header" : kind;
  if (!plan || condition === undefined || Number(condition) >= conditionCount(plan)) return `the ${noun}`;
  const { target, repeat, case: planned } = conditionAt(plan, Number(condition));
  const arm = planned.arm === "default" ? "" : `, arm ${planned.arm}`;
  const where = `${target.name}, contract ${planned.contract}${arm}, repeat ${repeat}`;
  if (step === undefined) return `the condition (${where})`;
  const probe = probeAt(plan, Number(condition), Number(step))?.probe;
  return `the ${noun} for ${probe ? `probe ${probe}` : "an unscored step"} (${where}, step ${step})`;
}

function entryOf({ text }: Line): Entry | null {
  try {
    return entrySchema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

/** A bundle's entries. `altered` hears of every hash that does not hold; a changed entry is still given. */
export function* readEntries(
  file: string,
  altered: (line: Line | null, how: string) => void,
): Generator<{ entry: Entry; line: Line }> {
  const chain = createHash("sha256");
  let sound = true;
  let ended = false;
  for (const line of readLines(file)) {
    if (ended) return altered(line, "it stands after the end");
    const entry = entryOf(line);
    if (!line.intact) altered(line, "it does not match its hash");
    else if (!entry) altered(line, `it is no record of format ${bundleFormat}`);
    sound &&= line.intact;
    if (entry?.kind === "end") {
      ended = true;
      const found = line.number - 1;
      if (entry.lines !== found)
        altered(null, `it had ${entry.lines} lines before its end, and has ${found}`);
      else if (sound && entry.hash !== chain.digest("hex")) altered(null, "lines were replaced or reordered");
    } else {
      chain.update(line.hash);
    }
    if (entry) yield { entry, line };
  }
  if (!ended) altered(null, "its last line is missing, as if it were cut short");
}
