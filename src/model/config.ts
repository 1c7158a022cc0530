import * as z from "zod";
import { InputError } from "../support/errors.js";
import { duration, json, line } from "../support/fields.js";
import { suggest } from "../support/suggest.js";
import { type ProviderName, providers } from "./providers.js";

export const providerSchema = z.enum([...(Object.keys(providers) as ProviderName[]), "control"]);

export const variableName = z
  .string()
  .regex(
    /^[A-Z_][A-Z0-9_]*$/,
    "must be the name of an environment variable, such as MY_API_KEY, never the key.",
  );

export const endpointUrl = z
  .url({ protocol: /^https?$/, error: "must be a URL that starts with http:// or https://." })
  .refine((url) => !/^[^/]*\/\/[^/]*@/.test(url), "must not hold a password. Name a key variable instead.");

const tokenField = z.enum(["max_tokens", "max_completion_tokens"]);

/** A model's options, as a campaign file writes them. Whatever is left out is not sent. */
export const modelOptionsSchema = z.strictObject({
  baseUrl: endpointUrl.optional(),
  keyVariable: variableName.optional(),
  effort: line.optional(),
  temperature: z.number().min(0).optional(),
  maxTokens: z.int().min(1).optional(),
  tokenField: tokenField.optional(),
  timeout: duration.refine((ms) => ms > 0 && ms <= 864e5, "must be above 0s and at most 1d.").optional(),
  concurrency: z.int().min(1).optional(),
  extra: z.record(z.string(), json).optional(),
});
export type ModelOptions = z.output<typeof modelOptionsSchema>;

/** A model as a plan keeps it. A null URL or key variable means the provider's own environment variables. */
export const modelConfigSchema = z.object({
  provider: providerSchema,
  model: z.string(),
  baseUrl: z.string().nullable().default(null),
  keyVariable: z.string().nullable().default(null),
  effort: z.string().nullable().default(null),
  temperature: z.number().nullable().default(null),
  maxTokens: z.int().nullable().default(null),
  tokenField: tokenField.nullable().default(null),
  timeout: z.number().default(600_000),
  concurrency: z.int().nullable().default(null),
  /** Added to the request body as it is, for what one server alone understands. */
  extra: z.record(z.string(), json).default({}),
});
export type ModelConfig = z.output<typeof modelConfigSchema>;

/** `where` says where the spec was written: a flag, or a file and line. */
export function parseModelSpec(spec: string, options: ModelOptions, where: string): ModelConfig {
  const [prefix = "", ...rest] = spec.split(":");
  const provider = providerSchema.safeParse(prefix);
  const model = rest.join(":").trim();
  if (!provider.success) {
    const hint = suggest(prefix, providerSchema.options);
    throw new InputError(
      `${where}: "${spec}" must be PROVIDER:MODEL, and "${prefix}" is no provider. ${hint}`,
    );
  }
  if (model === "") throw new InputError(`${where}: "${spec}" names no model. Write ${prefix}:MODEL.`);
  return modelConfigSchema.parse({ ...options, provider: provider.data, model });
}

export function specOf({ provider, model }: ModelConfig): string {
  return `${provider}:${model}`;
}
