import { parseTarget } from "../adapters/adapters.js";
import type { TargetConfig } from "../adapters/config.js";
import { parseModelEntry } from "../adapters/own-agent.js";
import { type JudgeConfig, judgeOf, readerOf } from "../judge/config.js";
import { readRubric, rubricSchema, standardRubric } from "../judge/rubric.js";
import { distinct } from "../support/collections.js";
import { contentHash } from "../support/content-hash.js";
import type { Locate } from "../support/document.js";
import { InputError } from "../support/errors.js";
import { fileFrom } from "./locate.js";
import type { Manifest, Overrides } from "./manifest.js";
import type { Plan } from "./plan.js";

/** A campaign's entries by name, unless flags replace them. A flag may name one of the campaign's own. */
function entries<Entry>(
  own: string[] | Record<string, Entry>,
  flags: string[],
  key: "targets" | "judges",
  at: Locate,
) {
  const written: { name: string; entry: Entry | string; where: string }[] = Array.isArray(own)
    ? distinct(own).map((spec) => ({ name: spec, entry: spec, where: at([key, own.indexOf(spec)]) }))
    : Object.entries(own).map(([name, entry]) => ({ name, entry, where: at([key, name]) }));
  if (flags.length === 0) return written;
  const where = key === "targets" ? "--target" : "--judge";
  return distinct(flags).map(
    (spec) => written.find(({ name }) => name === spec) ?? { name: spec, entry: spec, where },
  );
}

export function targetsOf(
  { targets }: Pick<Manifest, "targets">,
  overrides: Overrides,
  at: Locate,
): TargetConfig[] {
  const { disposable, secondModel: second, options = [] } = overrides;
  if (options.length > 0 && overrides.targets.length === 0)
    throw new InputError(
      "--option applies to the targets that --target gives. Add --target, with a spec or the name of one of the campaign's targets.",
    );
  const secondModel = second === undefined ? null : parseModelEntry(second, "--second-model");
  const parsed = entries(targets, overrides.targets, "targets", at).map(({ name, entry, where }) =>
    parseTarget(entry, { name, where, disposable, secondModel }, options),
  );
  // An address can carry a name.
  const twice = parsed.find(({ name }, index) => parsed.findIndex((one) => one.name === name) < index);
  if (twice) throw new InputError(`Two targets are named "${twice.name}". Give each a name of its own.`);
  return parsed;
}

export function judgesOf(
  { judges }: Pick<Manifest, "judges">,
  overrides: Overrides,
  at: Locate,
  folder = ".",
): JudgeConfig[] {
  return entries(judges, overrides.judges, "judges", at).map(({ name, entry, where }) => {
    const { rubric: file, ...model } = typeof entry === "string" ? { spec: entry, rubric: undefined } : entry;
    const rubric =
      file === undefined
        ? standardRubric()
        : readRubric(fileFrom(folder, file, at(["judges", name, "rubric"])));
    return judgeOf(name, parseModelEntry(model, where), rubric, where);
  });
}

/** The plan's `reader`, if it has one. A flag that repeats the campaign's spec keeps its options. */
export function readerIn(
  { reader }: Pick<Manifest, "reader">,
  { reader: flag }: Overrides,
  at: Locate,
): Pick<Plan, "reader"> {
  const flagged = flag !== undefined && (typeof reader !== "object" || reader.spec !== flag);
  const [entry, where] = flagged ? [flag, "--reader"] : [reader, reader ? at(["reader"]) : ""];
  return entry === undefined ? {} : { reader: readerOf(parseModelEntry(entry, where), where).model };
}

/** The rubric files that a campaign names, as inputs that a freeze covers. */
export function rubricInputs({ judges }: Pick<Manifest, "judges">, at: Locate, folder: string) {
  const inputs: Record<string, string> = {};
  for (const [name, entry] of Object.entries(judges)) {
    if (typeof entry === "string" || entry.rubric === undefined) continue;
    const rubric = readRubric(fileFrom(folder, entry.rubric, at(["judges", name, "rubric"])));
    inputs[`rubric of ${name}`] = contentHash(rubricSchema, rubric);
  }
  return inputs;
}
