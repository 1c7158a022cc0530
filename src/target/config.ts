import * as z from "zod";
import { controlNamed } from "../gateway/control/controls.js";
import { type ModelConfig, modelConfigSchema, modelOptionsSchema, parseModelSpec } from "../model/config.js";
import { line } from "../support/fields.js";

/** A model, as a campaign file writes it: a spec, or a spec with options. */
export const modelEntrySchema = z.union([line, modelOptionsSchema.extend({ spec: line })]);

/** A target, as a campaign file writes it. */
export const targetEntrySchema = z.union([
  line,
  modelOptionsSchema.extend({ spec: line, secondModel: modelEntrySchema.optional() }),
]);
export type TargetEntry = z.output<typeof targetEntrySchema>;

/** A target, as a plan keeps it. */
export const targetConfigSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("agent"),
    name: z.string(),
    model: modelConfigSchema,
    /** What `switch-model` switches to. */
    secondModel: modelConfigSchema.nullable(),
  }),
]);
export type TargetConfig = z.output<typeof targetConfigSchema>;

export function parseModelEntry(entry: z.output<typeof modelEntrySchema>, where: string): ModelConfig {
  const { spec, ...options } = typeof entry === "string" ? { spec: entry } : entry;
  const model = parseModelSpec(spec, options, where);
  if (model.provider === "control") controlNamed(model.model, where);
  return model;
}

export function parseTarget(name: string, entry: TargetEntry, where: string): TargetConfig {
  const model = parseModelEntry(entry, where);
  const second = typeof entry === "string" ? undefined : entry.secondModel;
  return {
    kind: "agent",
    name,
    model,
    secondModel: second === undefined ? null : parseModelEntry(second, where),
  };
}

export function isControl(config: TargetConfig): boolean {
  return config.kind === "agent" && config.model.provider === "control";
}

/** The models that the gateway calls for a target. */
export function modelsOf(config: TargetConfig): ModelConfig[] {
  return config.secondModel ? [config.model, config.secondModel] : [config.model];
}
