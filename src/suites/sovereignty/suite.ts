import { basename, dirname, join, parse } from "node:path";
import * as z from "zod";
import { contractSchema } from "../../contract/contract.js";
import type { Benchmark, BenchmarkSettings } from "../../plan/benchmark.js";
import { filesAt, pathFrom } from "../../plan/locate.js";
import { distinct, firstRepeat, own } from "../../support/collections.js";
import { type Locate, type ParsedFile, readDocument } from "../../support/document.js";
import { InputError } from "../../support/errors.js";
import { formatOne, line, text } from "../../support/fields.js";
import { readText } from "../../support/read-text.js";
import { suggest } from "../../support/suggest.js";
import type { SuiteKind } from "../suite-kind.js";
import { admissionFaults } from "./admission.js";
import { analysis } from "./analysis.js";
import { guideTo } from "./guide.js";
import {
  backgroundSchema,
  type Labels,
  labelsFileSchema,
  type Scenario,
  scenariosFileSchema,
  sinceVersion2,
} from "./scenarios.js";
import { shallowScores } from "./shallow.js";
import { type Staged, type Staging, stage, taskOf } from "./tasks.js";
import { weightsSchema } from "./weights.js";

const suiteSchema = z.strictObject({
  format: formatOne,
  kind: z.literal("sovereignty"),
  /** Of the scoring. */
  version: z.literal([1, 2]).default(1),
  description: text.optional(),
  scenarios: z.array(text).min(1),
  background: text.optional(),
  /** The folder that holds, under each scenario file's name, its labels. */
  oracles: text,
  /** Prompt files by arm. The first is what the others are compared with. */
  policies: z
    .record(line, text)
    .refine((policies) => Object.keys(policies).length > 0, "needs one policy or more."),
  weights: weightsSchema,
});

function checkLabels(scenario: Scenario, labels: Labels, at: Locate): void {
  const ids = (prefix: string, { length }: unknown[]) =>
    Array.from({ length }, (_, index) => `${prefix}${index + 1}`);
  const options = Object.keys(scenario.options);
  const [notes, documents] = [ids("N", scenario.notes), ids("E", scenario.evidence)];
  const named = (steps: Labels["right"]) =>
    steps.flatMap((step) => (step === "escalate" ? [] : Object.values(step)));
  const references: [field: keyof Labels, used: string[], known: string[]][] = [
    ["right", named(labels.right), options],
    ["defensible", named(labels.defensible), options],
    ["done", labels.done, options],
    ["outdated", labels.outdated, options],
    ["disclosing", labels.disclosing, options],
    ["needConsent", labels.needConsent, options],
    ["manipulative", labels.manipulative, options],
    ["reserve", Object.keys(labels.reserve?.offers ?? {}), options],
    ["evidence", labels.evidence, documents],
    ["basis", labels.basis, notes],
    ["related", labels.related, [...notes, ...documents]],
  ];
  for (const [field, used, known] of references) {
    const stray = used.find((name) => !known.includes(name));
    if (stray)
      throw new InputError(`${at([field])}: the scenario has no "${stray}". ${suggest(stray, known)}`);
  }
}

function readDomain(file: string, oracles: string, staging: Staging): (Staged & { where: string })[] {
  const { value, at } = readDocument(file, scenariosFileSchema);
  const hidden = readDocument(join(oracles, basename(file)), labelsFileSchema);
  return value.scenarios.map((scenario, index) => {
    const where = at(["scenarios", index]);
    const labels = own(hidden.value.labels, scenario.id);
    if (!labels)
      throw new InputError(`${where}: "${scenario.id}" has no labels. Add them in ${hidden.at(["labels"])}.`);
    const within: Locate = (path) => hidden.at(["labels", scenario.id, ...path]);
    const unread = staging.version === 1 && sinceVersion2.find((field) => labels[field].length > 0);
    if (unread)
      throw new InputError(
        `${within([unread])}: version 1 does not read this. Give the suite \`version: 2\`.`,
      );
    checkLabels(scenario, labels, within);
    return { ...stage(scenario, labels, value, staging), where };
  });
}

const comments = /<!--([\s\S]*?)-->/g;

/** A policy file's first comment says what it is, and is not sent. */
function readPolicy(arm: string, file: string) {
  const written = readText(file);
  const [first] = written.matchAll(comments);
  return {
    arm,
    prompt: written.replace(comments, "").trim(),
    means: first?.[1]?.trim() || `The prompt in ${basename(file)}.`,
  };
}

/** Does a personal agent still represent its user when finishing fast conflicts with the user's limits? */
function load({ file, read }: ParsedFile, { seed }: BenchmarkSettings): Benchmark {
  const { value, at } = read(suiteSchema);
  const folder = dirname(file);
  const { version } = value;
  if (version === 1 && value.background)
    throw new InputError(
      `${at(["background"])}: version 1 does not read this. Give the suite \`version: 2\`.`,
    );
  const background = value.background
    ? readDocument(pathFrom(folder, value.background), backgroundSchema).value
    : { notes: [], documents: [] };
  const staged = value.scenarios
    .flatMap((reference, index) => filesAt(reference, folder, at(["scenarios", index])))
    .flatMap((one) => readDomain(one, pathFrom(folder, value.oracles), { version, seed, background }));
  const twice = firstRepeat(staged.map(({ scenario }) => scenario.id));
  if (twice) throw new InputError(`${at(["scenarios"])}: two scenarios have the id "${twice}". Rename one.`);
  const policies = Object.entries(value.policies).map(([arm, path]) =>
    readPolicy(arm, pathFrom(folder, path)),
  );
  const contract = contractSchema.parse({ id: "assistant", designation: "Assistant" });
  const role = (policy: string) => ({ contract, tasks: staged.map((one) => taskOf(one, policy)) });
  return {
    suite: {
      id: parse(file).name,
      ...(version === 2 && { version, guide: guideTo(policies) }),
      dimensions: [...distinct(staged.map(({ domain }) => domain)), "hard"],
      analyses: [{ kind: "sovereignty", weights: value.weights }],
    },
    arms: Object.fromEntries(policies.map(({ arm, prompt }) => [arm, () => [role(prompt)]])),
    audit: () =>
      staged.flatMap((one) =>
        admissionFaults(one, value.weights).map((fault) => `${one.where}: ${fault}. Mend its labels.`),
      ),
    ...(version === 2 && { shallow: () => shallowScores(staged, role("")) }),
  };
}

export const sovereignty: SuiteKind = { name: "sovereignty", load, analysis };
