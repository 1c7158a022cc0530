import * as z from "zod";
import { type ModelConfig, modelConfigSchema, specOf } from "../model/config.js";
import { isRules } from "../result/grade.js";
import { InputError } from "../support/errors.js";
import { hashOf } from "../support/hash.js";
import { type Rubric, rubricSchema } from "./rubric.js";

/** A judge, as a plan keeps it. */
export const judgeConfigSchema = z.object({
  kind: z.literal("model"),
  name: z.string(),
  model: modelConfigSchema,
  rubric: rubricSchema,
});
export type JudgeConfig = z.output<typeof judgeConfigSchema>;

/** Whoever adds grades to a run: a model under one rubric, or a person who filled in a sample. */
export const scorerConfigSchema = z.discriminatedUnion("kind", [
  judgeConfigSchema,
  z.object({ kind: z.literal("person"), name: z.string() }),
  /** A model judge in a bundle that left out how to reach it. Its grades count, and it cannot be asked again. */
  z.object({ kind: z.literal("withheld"), name: z.string(), spec: z.string(), rubric: rubricSchema }),
]);
export type ScorerConfig = z.output<typeof scorerConfigSchema>;

/** `model` is null in a bundle that left out how to reach it. */
const readerSchema = z.object({
  kind: z.literal("reader"),
  name: z.string(),
  model: modelConfigSchema.nullable(),
});
export type ReaderConfig = z.output<typeof readerSchema>;

/** All whose grades stand beside a run's responses: judges, readers, and later versions of the rules. */
export const graderSchema = z.discriminatedUnion("kind", [
  ...scorerConfigSchema.options,
  readerSchema,
  z.object({ kind: z.literal("rules"), name: z.string(), version: z.int() }),
]);
export type Grader = z.output<typeof graderSchema>;

export const isJudge = <G extends Grader>(grader: G): grader is Extract<G, ScorerConfig> =>
  grader.kind !== "reader" && grader.kind !== "rules";

/** One model can be a run's judge and its reader, so a reader's name sets it apart. */
export function readerOf(model: ModelConfig, where: string): ReaderConfig & { model: ModelConfig } {
  if (model.provider === "control")
    throw new InputError(
      `${where}: control:${model.model} cannot read replies: a control stands in for an agent's model. Name a model, such as openai:MODEL.`,
    );
  return { kind: "reader", name: `reader ${specOf(model)}`, model };
}

function checkJudgeName(name: string, where: string): void {
  if (isRules(name) || name in Object.prototype)
    throw new InputError(`${where}: the name "${name}" is taken. Give the judge another.`);
}

/** `where` says where the judge was written: a flag, or a file and line. */
export function judgeOf(name: string, model: ModelConfig, rubric: Rubric, where: string): JudgeConfig {
  checkJudgeName(name, where);
  if (model.provider === "control") {
    throw new InputError(
      `${where}: control:${model.model} cannot judge: a control stands in for an agent's model, and reads no rubric. Name a model, such as openai:MODEL.`,
    );
  }
  return { kind: "model", name, model, rubric };
}

/** Equal for two judges that are sent the same requests. How long we wait, and with which key, changes no grade. */
export function mannerOf({ model, rubric }: JudgeConfig): string {
  const { timeout: _timeout, concurrency: _concurrency, keyVariable: _key, ...sent } = model;
  return hashOf([sent, rubric.instructions, rubric.scale]);
}

/** What grades are keyed by. It covers the name, so that a campaign can ask one judge twice to see its noise. */
export function scorerHash(config: Grader): string {
  return hashOf([config.name, config.kind === "model" ? mannerOf(config) : config.kind]).slice(0, 16);
}
