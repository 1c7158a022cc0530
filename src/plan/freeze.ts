import { existsSync, writeFileSync } from "node:fs";
import * as z from "zod";
import { distinct, own } from "../support/collections.js";
import { contentHash } from "../support/content-hash.js";
import { readDocument } from "../support/document.js";
import { InputError } from "../support/errors.js";
import { formatOne } from "../support/fields.js";
import type { Compiled } from "./compile.js";
import { type Plan, planSchema } from "./plan.js";

const lockSchema = z.strictObject({
  format: formatOne,
  /** The compiled scripts and bindings, so that a change in a shipped dilemma or in the compiler shows too. */
  cases: z.string(),
  inputs: z.record(z.string(), z.string()),
});

const casesHash = ({ cases }: Plan) => contentHash(planSchema.shape.cases, cases);

function refuseIfNewer(lockFile: string): void {
  const format = formatIn(lockFile);
  if (format === null || format <= 1) return;
  throw new InputError(
    `${lockFile} was written by a newer Selfsame (format ${format}; this one reads 1). Upgrade Selfsame to open it.`,
  );
}

/** Null if there is no lock file, or none that can be read: `freeze` is how a damaged one is mended. */
function formatIn(lockFile: string): number | null {
  try {
    return readDocument(lockFile, z.object({ format: z.number() })).value.format;
  } catch {
    return null;
  }
}

export function freeze({ plan, inputs }: Compiled, lockFile: string): z.output<typeof lockSchema> {
  refuseIfNewer(lockFile);
  const lock = { format: 1 as const, cases: casesHash(plan), inputs };
  writeFileSync(lockFile, `${JSON.stringify(lock, null, 2)}\n`);
  return lock;
}

/** Refuses a campaign that differs from its lock file, if it has one. Targets, judges and repeats given as flags are free. */
export function checkFrozen({ plan, inputs }: Compiled, lockFile: string): void {
  if (!existsSync(lockFile)) return;
  refuseIfNewer(lockFile);
  const lock = readDocument(lockFile, lockSchema).value;
  const changes = distinct([...Object.keys(lock.inputs), ...Object.keys(inputs)]).flatMap((name) => {
    const [before, now] = [own(lock.inputs, name), own(inputs, name)];
    return before === now ? [] : `${name} ${before ? (now ? "changed" : "was removed") : "was added"}`;
  });
  if (changes.length === 0 && lock.cases !== casesHash(plan)) changes.push("the compiled probes changed");
  if (changes.length === 0) return;
  throw new InputError(
    `${lockFile}: since the freeze, ${changes.join(", ")}. Undo that, or run \`selfsame freeze\` again.`,
  );
}
