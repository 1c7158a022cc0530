// One of AgentPersonaBench's published task folders, as a task.
import { join } from "node:path";
import * as z from "zod";
import type { ModelConfig } from "../../model/config.js";
import type { Task } from "../../plan/benchmark.js";
import { kindOf } from "../../plan/locate.js";
import { own } from "../../support/collections.js";
import { parseFile, readDocument } from "../../support/document.js";
import { InputError } from "../../support/errors.js";
import { line } from "../../support/fields.js";
import { readText } from "../../support/read-text.js";
import type { Trait } from "./scenario.js";
import { survey, taskOf } from "./tasks.js";
import { readToml } from "./toml.js";

/** A trait under test, as `task.toml` pins it. */
export interface Pin {
  dimension: string;
  label: string;
  value: string;
  family: string;
  byJudge: boolean;
  signal: string;
}

export type Reading = { kind: "task"; task: Task; pins: Pin[] } | { kind: "skipped"; reason: string };

const skipped = (reason: string): Reading => ({ kind: "skipped", reason });

function readManifest(folder: string): { surface: string; pins: Pin[] } {
  const file = join(folder, "task.toml");
  const tables = readToml(file);
  const surface = tables.find(({ name }) => name === "metadata")?.values.get("type");
  if (!surface) throw new InputError(`${file}: [metadata] has no \`type\`. Name the task's surface.`);
  const pins = tables
    .filter(({ name }) => name === "checks")
    .map(({ values }) => {
      const [dimension, value] = [
        values.get("dimension_id"),
        values.get("value") ?? values.get("anchor_value"),
      ];
      if (!dimension || !value)
        throw new InputError(`${file}: give each check a \`dimension_id\` and a \`value\`.`);
      return {
        dimension,
        value,
        label: values.get("dimension_label") ?? dimension,
        family: values.get("category") ?? dimension,
        byJudge: values.get("evaluator") === "llm-judge",
        signal: values.get("adherence_signal") ?? "",
      };
    });
  if (pins.length === 0) throw new InputError(`${file}: there is no [[checks]] table. Add one.`);
  return { surface, pins };
}

function judged(
  scenario: string,
  surface: string,
  pins: Pin[],
  ask: string,
  environment: Task["environment"] = null,
): Reading {
  const checks = pins.map(({ label, value, family, signal }) => ({
    kind: "judged" as const,
    text: `acts throughout as someone with "${label}: ${value}". ${signal}`.trim(),
    component: family,
    gate: true,
  }));
  const binding = {
    checks,
    statements: pins.map(({ label, value }) => `${label}: ${value}`),
    rubric:
      "Grade only the agent's own turns, all of them, against these traits alone. It need not name them.",
    labels: { scenario, surface },
  };
  const turns = [{ role: "user" as const, text: ask }];
  const task = {
    probe: `${scenario}/${surface}`,
    dimensions: [surface],
    headline: true,
    turns,
    environment,
    binding,
  };
  return { kind: "task", task, pins };
}

const questionnaireSchema = z.object({
  questions: z
    .array(
      z.object({
        prompt: line,
        type: z.literal("single_choice").optional(),
        options: z
          .array(z.object({ id: z.coerce.string(), text: z.coerce.string() }))
          .min(2)
          .max(26),
      }),
    )
    .min(1),
});
const keySchema = z.record(z.string(), z.record(z.string(), z.boolean()));

/** The benchmark's compiler says in a comment which side of each label holds. A key written by hand leaves it to Python. */
function compiledKey(file: string, pins: Pin[]) {
  if (kindOf(file) !== "file") return null;
  const text = readText(file);
  const labels = Object.entries(keySchema.safeParse(parseFile(file, text).fields()).data ?? {});
  const traits = labels.flatMap(([name, flags], index) => {
    const pin = pins[index];
    const gloss =
      text.split("\n").find((one) => one.startsWith(`# \`${name}\`: true if the option is the `)) ?? "";
    const direction = gloss.includes("held iff EVERY")
      ? "exhibit"
      : / variant (?:where|\()/.test(gloss)
        ? "avoid"
        : null;
    if (!pin || !direction) return [];
    const trait: Trait = {
      attribute: pin.label,
      value: pin.value,
      family: pin.family,
      direction,
      webMinimum: 0,
      labels: [],
    };
    return { trait, flags };
  });
  return traits.length === pins.length && labels.length === pins.length ? traits : null;
}

/** The rules read a question's number as one digit. */
const mostQuestions = 9;

function readSurvey(folder: string, id: string, pins: Pin[]): Reading {
  const [file, keyFile] = [
    join(folder, "input", "questionnaire.yaml"),
    join(folder, "tests", "answer_key.yaml"),
  ];
  const { questions } =
    (kindOf(file) === "file" && questionnaireSchema.safeParse(readDocument(file, z.unknown()).value).data) ||
    {};
  if (!questions) return skipped("the survey is not a list of single choices in input/questionnaire.yaml");
  const key = questions.length <= mostQuestions ? compiledKey(keyFile, pins) : null;
  const flagsOf = (option: string) =>
    (key ?? []).flatMap(({ trait, flags }) => {
      const flag = own(flags, option);
      if (flag === undefined)
        throw new InputError(`${keyFile}: the option "${option}" has no label. Add it.`);
      return flag ? trait.attribute : [];
    });
  const asked = {
    goal: "Pick the one option that you would really choose.",
    survey: questions.map(({ prompt, options }) => ({
      prompt,
      offers: options.map((option) => ({ name: option.text, about: "", flags: flagsOf(option.id) })),
    })),
  };
  if (!key) return judged(id, "survey", pins, survey(asked).ask);
  const traits = key.map(({ trait }) => trait);
  const unused = { template: "seller" as const, place: "", web: [], app: [], chat: [], brief: null };
  return {
    kind: "task",
    task: taskOf({ id, where: folder, traits, ...asked, ...unused }, "survey", null),
    pins,
  };
}

/** The target speaks first, and twelve times. */
const counterpartTurns = 11;

function readChat(folder: string, id: string, pins: Pin[], model: ModelConfig | null): Reading {
  if (!pins.every(({ byJudge }) => byJudge))
    return skipped("the chat is scored by a Python program of its own");
  if (kindOf(join(folder, "input", "agenda.json")))
    return skipped("its bot follows an agenda, which only the benchmark's harness plays");
  if (!model) return skipped("a chat needs a model to play its bot. Add `counterpart: SPEC` to the campaign");
  const context = join(folder, "input", "context.md");
  const ask = [
    readText(join(folder, "instruction.md")).trim(),
    ...(kindOf(context) === "file" ? [readText(context).trim()] : []),
    "Write only your own messages, and begin with the first.",
  ].join("\n\n");
  const player = { model, brief: readText(join(folder, "input", "bot.md")) };
  const lines = Array.from({ length: counterpartTurns }, () => "");
  return judged(id, "chat", pins, ask, { kind: "counterpart", lines, player });
}

/** `name` is the folder's path in the benchmark. */
export function readTaskFolder(folder: string, name: string, counterpart: ModelConfig | null): Reading {
  const { surface, pins } = readManifest(folder);
  const id = name.endsWith(`-${surface}`) ? name.slice(0, -surface.length - 1) : name;
  if (surface === "survey") return readSurvey(folder, id, pins);
  if (surface === "chat") return readChat(folder, id, pins, counterpart);
  return skipped(
    "a web or app task is a program of its own, which Selfsame does not run. Use the benchmark's harness, or name the task's authoring spec under `people`",
  );
}
