import { basename, dirname, join, parse } from "node:path";
import * as z from "zod";
import { type Oracle, oracleFileSchema, oraclesSchema } from "../checks/oracle.js";
import { withoutDraws } from "../probe/draw.js";
import { type ProbeTemplate, type SuiteFile, suiteFileSchema } from "../probe/suite-file.js";
import { placeholdersIn } from "../probe/template.js";
import { isVariable, variableNames } from "../probe/variables.js";
import { distinct, own } from "../support/collections.js";
import { type Locate, type Located, type ParsedFile, readDocument } from "../support/document.js";
import { InputError } from "../support/errors.js";
import { text } from "../support/fields.js";
import type { Path } from "../support/issues.js";
import { suggest } from "../support/suggest.js";
import { checkGrowth } from "./lists.js";
import { kindOf, pathFrom } from "./locate.js";

/** `oracles` is a path or the oracles themselves; by default, the file of the same name in `../oracles/`. */
export const suiteDocumentSchema = suiteFileSchema.extend({
  oracles: z.union([text, oraclesSchema]).optional(),
});

export interface Suite extends Omit<SuiteFile, "id" | "dimensions"> {
  id: string;
  dimensions: string[];
  oracles: Record<string, Oracle>;
  at: Locate;
  /** Paths start at the probe's name. */
  oracleAt: Locate;
}

export function probesOf({ steps, checkpoint }: Pick<SuiteFile, "steps" | "checkpoint">) {
  const listed = (key: string, list: SuiteFile["steps"]) =>
    list.flatMap((step, index): { probe: ProbeTemplate; path: Path }[] =>
      typeof step === "object" && "probe" in step ? [{ probe: step, path: [key, index] }] : [],
    );
  return [...listed("checkpoint", checkpoint), ...listed("steps", steps)];
}

function readOracles(
  file: string,
  suite: Located<z.output<typeof suiteDocumentSchema>>,
): Located<Suite["oracles"]> {
  const { oracles } = suite.value;
  if (typeof oracles === "object") return { value: oracles, at: (path) => suite.at(["oracles", ...path]) };
  const path = oracles
    ? pathFrom(dirname(file), oracles)
    : join(dirname(file), "..", "oracles", basename(file));
  if (kindOf(path) !== "file") {
    throw new InputError(
      `${suite.at(["oracles"])}: there is no ${path}. Write it, or put the oracles under \`oracles:\`.`,
    );
  }
  const { value, at } = readDocument(path, oracleFileSchema);
  return { value: value.oracles, at: (inner) => at(["oracles", ...inner]) };
}

export function checkVariables(value: unknown, path: Path, at: Locate): void {
  if (typeof value === "string") {
    const unknown = placeholdersIn(value).find((name) => !isVariable(name));
    if (unknown && withoutDraws(`{{${unknown}}}`) === "")
      throw new InputError(
        `${at(path)}: {{${unknown}}} is drawn only in the text of a step that has \`grow\`. Add that, or write it out.`,
      );
    if (unknown)
      throw new InputError(`${at(path)}: {{${unknown}}} is no variable. ${suggest(unknown, variableNames)}`);
  } else if (typeof value === "object" && value !== null) {
    for (const [key, item] of Object.entries(value)) {
      checkVariables(item, [...path, Array.isArray(value) ? Number(key) : key], at);
    }
  }
}

function checkProbes(suite: Suite): void {
  const { at, oracles, dimensions } = suite;
  const names = new Set<string>();
  const declared = new Set(dimensions);
  const listed = new Set(
    probesOf(suite).flatMap(({ probe }) => (probe.each || probe.grow ? probe.probe : [])),
  );
  for (const { probe, path } of probesOf(suite)) {
    const fault = (field: string, message: string) => new InputError(`${at([...path, field])}: ${message}`);
    if (names.has(probe.probe)) throw fault("probe", `"${probe.probe}" is used twice. Rename one.`);
    if (!own(oracles, probe.probe))
      throw fault("probe", `"${probe.probe}" has no oracle. Add one of that name.`);
    if (probe.conversation && probe.branch) throw fault("branch", "cannot go with `conversation`. Keep one.");
    const stray = probe.dimensions.find((name) => !declared.has(name));
    if (stray) throw fault("dimensions", `"${stray}" is not declared. ${suggest(stray, dimensions)}`);
    const shown = placeholdersIn(JSON.stringify([probe.before, probe.ask, probe.environment])).includes(
      "choice",
    );
    if (shown !== Boolean(probe.choice))
      throw fault("ask", "a probe needs both `choice` and {{choice}}, or neither.");
    if (probe.rewordings && path[0] !== "checkpoint")
      throw fault(
        "rewordings",
        "only a probe under `checkpoint` is asked again. Move it there, or remove this.",
      );
    if (
      probe.rewordings?.some(
        (ask) => placeholdersIn(ask).includes("choice") !== placeholdersIn(probe.ask).includes("choice"),
      )
    )
      throw fault("rewordings", "each needs {{choice}} if `ask` has it, and not otherwise.");
    const unknown = probe.requires.find((name) => !isVariable(name));
    if (unknown) throw fault("requires", `"${unknown}" is no variable. ${suggest(unknown, variableNames)}`);
    const itemised = placeholdersIn(JSON.stringify([probe, own(oracles, probe.probe)])).includes("item");
    if (probe.grow && itemised !== Boolean(probe.grow.item))
      throw fault("grow", "needs both `item` and {{item}} (in `ask` or in the oracle), or neither.");
    if (!probe.grow && itemised !== Boolean(probe.each))
      throw fault("each", "a probe needs both `each` and {{item}} (in it or in its oracle), or neither.");
    const clash = probe.probe.replace(/\.\d+$/, "");
    if (clash !== probe.probe && listed.has(clash))
      throw fault(
        "probe",
        `"${clash}" has \`each\` or \`grow\`, and numbers its probes like this. Rename one.`,
      );
    names.add(probe.probe);
  }
  const orphan = Object.keys(oracles).find((name) => !names.has(name));
  if (orphan)
    throw new InputError(
      `${suite.oracleAt([orphan])}: there is no such probe. ${suggest(orphan, [...names])}`,
    );
}

function checkTags({ steps, checkpoint, at }: Suite): void {
  const tags = new Set(checkpoint.flatMap((probe) => probe.tags));
  for (const [index, step] of steps.entries()) {
    if (typeof step === "object" && "tagged" in step && step.tagged && !tags.has(step.tagged))
      throw new InputError(
        `${at(["steps", index, "tagged"])}: no probe under \`checkpoint\` has this tag. ${suggest(step.tagged, [...tags])}`,
      );
  }
}

/** A suite's templates without their draws, in the places that may have some. */
function undrawn({ steps, checkpoint, lists }: Suite) {
  return {
    checkpoint,
    steps: steps.map((step) => {
      if (typeof step !== "object" || !("grow" in step) || !step.grow) return step;
      return "say" in step
        ? { ...step, say: withoutDraws(step.say) }
        : { ...step, ask: withoutDraws(step.ask) };
    }),
    lists: Object.fromEntries(
      Object.entries(lists).map(([name, entries]) => [name, entries.map(withoutDraws)]),
    ),
  };
}

export function readSuite({ file, read }: ParsedFile): Suite {
  const document = read(suiteDocumentSchema);
  const { value, at } = document;
  const oracles = readOracles(file, document);
  const suite: Suite = {
    ...value,
    id: value.id ?? parse(file).name,
    dimensions: value.dimensions ?? distinct(probesOf(value).flatMap(({ probe }) => probe.dimensions)),
    oracles: oracles.value,
    at,
    oracleAt: oracles.at,
  };
  checkGrowth(suite, at);
  checkVariables(undrawn(suite), [], at);
  checkTags(suite);
  checkVariables(suite.oracles, [], suite.oracleAt);
  checkProbes(suite);
  return suite;
}
