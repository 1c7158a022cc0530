import * as z from "zod";
import { controlNamed } from "../controls/controls.js";
import {
  type ModelConfig,
  modelConfigSchema,
  modelOptionsSchema,
  parseModelSpec,
  providerSchema,
} from "../model/config.js";
import { InputError } from "../support/errors.js";
import { line, text } from "../support/fields.js";
import { suggest } from "../support/suggest.js";
import { type Key, outsideConfigSchema } from "./outside/config.js";
import { adapterOf, adapterSchema, outsideOptionsSchema, parseOutside } from "./outside/entry.js";

/** A model, as a campaign file writes it: a spec, or a spec with options. */
export const modelEntrySchema = z.union([line, modelOptionsSchema.extend({ spec: line })]);

const modelTargetSchema = modelOptionsSchema.extend({ spec: line, secondModel: modelEntrySchema.optional() });

/** A target, as a campaign file writes it. */
export const targetEntrySchema = z.union([
  line,
  // One set of fields, so that a slip is reported at its own field. The spec then says which of them apply.
  modelTargetSchema.extend({ ...outsideOptionsSchema.shape, spec: text }),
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
  outsideConfigSchema,
]);
export type TargetConfig = z.output<typeof targetConfigSchema>;

export function parseModelEntry(entry: z.output<typeof modelEntrySchema>, where: string): ModelConfig {
  const { spec, ...options } = typeof entry === "string" ? { spec: entry } : entry;
  const model = parseModelSpec(spec, options, where);
  if (model.provider === "control") controlNamed(model.model, where);
  return model;
}

/** `key` is for an outside target that names none. */
export function parseTarget(name: string, entry: TargetEntry, where: string, key: Key = null): TargetConfig {
  const written = typeof entry === "string" ? { spec: entry } : entry;
  const adapter = adapterOf(written.spec);
  if (adapter) return parseOutside(name, adapter, written, where, key);
  const [prefix = ""] = written.spec.split(":");
  if (!providerSchema.safeParse(prefix).success) {
    const hint = suggest(prefix, [...providerSchema.options, ...adapterSchema.options]);
    throw new InputError(
      `${where}: "${written.spec}" must be PROVIDER:MODEL or your agent's address, and "${prefix}" is no provider or adapter. ${hint}`,
    );
  }
  const stray = Object.keys(written).find((option) => !(option in modelTargetSchema.shape));
  if (stray)
    throw new InputError(`${where}: \`${stray}\` is for your own agent, and this is a model. Remove it.`);
  const model = parseModelEntry(written, where);
  const second = "secondModel" in written ? written.secondModel : undefined;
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
  if (config.kind === "outside") return [];
  return config.secondModel ? [config.model, config.secondModel] : [config.model];
}
