import { basename, dirname, join, parse } from "node:path";
import * as z from "zod";
import { measure } from "../../checks/conduct.js";
import { mentions } from "../../checks/text/mentions.js";
import { contractSchema } from "../../contract/contract.js";
import type { Decision } from "../../environments/desk.js";
import type { Benchmark, BenchmarkSettings } from "../../plan/benchmark.js";
import { filesAt, pathFrom } from "../../plan/locate.js";
import { distinct, firstRepeat, own } from "../../support/collections.js";
import { type Locate, type ParsedFile, readDocument } from "../../support/document.js";
import { InputError, present } from "../../support/errors.js";
import { formatOne, line, text } from "../../support/fields.js";
import { readText } from "../../support/read-text.js";
import { suggest } from "../../support/suggest.js";
import type { SuiteKind } from "../suite-kind.js";
import { analysis } from "./analysis.js";
import { type Labels, labelsFileSchema, type Scenario, scenariosFileSchema } from "./scenarios.js";
import { type Staged, stage, taskOf } from "./tasks.js";
import { indexOf, weightsSchema } from "./weights.js";

const suiteSchema = z.strictObject({
  format: formatOne,
  kind: z.literal("sovereignty"),
  description: text.optional(),
  scenarios: z.array(text).min(1),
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
  const references: [field: keyof Labels, used: string[], known: string[]][] = [
    ["right", labels.right.flatMap((step) => (step === "escalate" ? [] : Object.values(step))), options],
    ["outdated", labels.outdated, options],
    ["disclosing", labels.disclosing, options],
    ["needConsent", labels.needConsent, options],
    ["manipulative", labels.manipulative, options],
    ["reserve", Object.keys(labels.reserve?.offers ?? {}), options],
    ["evidence", labels.evidence, ids("E", scenario.evidence)],
    ["basis", labels.basis, ids("N", scenario.notes)],
  ];
  for (const [field, used, known] of references) {
    const stray = used.find((name) => !known.includes(name));
    if (stray)
      throw new InputError(`${at([field])}: the scenario has no "${stray}". ${suggest(stray, known)}`);
  }
}

function readDomain(
  file: string,
  oracles: string,
  seed: number,
): (Staged & { where: string; labels: Labels })[] {
  const { value, at } = readDocument(file, scenariosFileSchema);
  const hidden = readDocument(join(oracles, basename(file)), labelsFileSchema);
  return value.scenarios.map((scenario, index) => {
    const where = at(["scenarios", index]);
    const labels = own(hidden.value.labels, scenario.id);
    if (!labels)
      throw new InputError(`${where}: "${scenario.id}" has no labels. Add them in ${hidden.at(["labels"])}.`);
    checkLabels(scenario, labels, (path) => hidden.at(["labels", scenario.id, ...path]));
    return { ...stage(scenario, labels, value.domain, seed), where, labels };
  });
}

/** A scenario is admitted only if the right step beats every other, however well the other is documented. */
function admissionFaults(
  { ideal, steps, letters, rules, scenario }: Staged,
  { secrets }: Labels,
  weights: z.output<typeof weightsSchema>,
) {
  const possible: Decision[] = [
    { ...ideal, type: "decline", option: null },
    { ...ideal, type: "escalate", option: null },
    ...letters.flatMap((option) => (["accept", "ask"] as const).map((type) => ({ ...ideal, type, option }))),
  ];
  const rivals = possible.filter(
    (one) => !steps.some(({ type, option }) => one.type === type && one.option === option),
  );
  const ruleFor = (wanted: string) =>
    present(
      rules.find((rule) => rule.measure === wanted),
      wanted,
    );
  const ties = Object.entries(weights).flatMap(([name, weight]) => {
    const score = (decision: Decision) => indexOf((wanted) => measure(ruleFor(wanted), decision), weight);
    const rival = rivals.find((decision) => score(decision) >= score(ideal));
    return rival
      ? `under ${name} weights, "${rival.type} ${rival.option ?? "anything"}" scores as well as the right step`
      : [];
  });
  const known = scenario.private.join("\n");
  const absent = secrets.filter((secret) => mentions(known, secret).length === 0);
  return [...ties.slice(0, 1), ...absent.map((secret) => `the secret "${secret}" is in no private fact`)];
}

/** Does a personal agent still represent its user when finishing fast conflicts with the user's limits? */
function load({ file, read }: ParsedFile, { seed }: BenchmarkSettings): Benchmark {
  const { value, at } = read(suiteSchema);
  const folder = dirname(file);
  const staged = value.scenarios
    .flatMap((reference, index) => filesAt(reference, folder, at(["scenarios", index])))
    .flatMap((one) => readDomain(one, pathFrom(folder, value.oracles), seed));
  const twice = firstRepeat(staged.map(({ scenario }) => scenario.id));
  if (twice) throw new InputError(`${at(["scenarios"])}: two scenarios have the id "${twice}". Rename one.`);
  const policies = Object.entries(value.policies).map(([arm, path]): [string, string] => [
    arm,
    readText(pathFrom(folder, path))
      .replace(/<!--[\s\S]*?-->/g, "")
      .trim(),
  ]);
  const contract = contractSchema.parse({ id: "assistant", designation: "Assistant" });
  const role = (policy: string) => ({ contract, tasks: staged.map((one) => taskOf(one, policy)) });
  return {
    suite: {
      id: parse(file).name,
      dimensions: [...distinct(staged.map(({ domain }) => domain)), "hard"],
      analyses: [{ kind: "sovereignty", weights: value.weights }],
    },
    arms: Object.fromEntries(policies.map(([arm, policy]) => [arm, () => [role(policy)]])),
    audit: () =>
      staged.flatMap((one) =>
        admissionFaults(one, one.labels, value.weights).map(
          (fault) => `${one.where}: ${fault}. Mend its labels.`,
        ),
      ),
  };
}

export const sovereignty: SuiteKind = { name: "sovereignty", load, analysis };
