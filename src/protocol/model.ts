import * as z from "zod";
import { json } from "../support/fields.js";

export const toolSchema = z.object({
  name: z.string(),
  description: z.string(),
  /** A JSON Schema of type `object`. */
  parameters: z.record(z.string(), json),
});
export type Tool = z.output<typeof toolSchema>;

/** `input` is the model's own JSON text: it may be malformed, and the tool says so. */
const toolCallSchema = z.object({ id: z.string(), name: z.string(), input: z.string() });
export type ToolCall = z.output<typeof toolCallSchema>;

/** What a provider needs back with a turn that it made, such as signed reasoning. Only its own API's code reads `data`. */
const providerStateSchema = z.object({ origin: z.string(), data: json });
export type ProviderState = z.output<typeof providerStateSchema>;

/** A screenshot, in base64. Only a target with the `images` capability is sent one. */
const imageSchema = z.object({ type: z.literal("image/png"), data: z.string().regex(/^[A-Za-z0-9+/=]*$/) });
export type Image = z.output<typeof imageSchema>;

export const messageSchema = z.discriminatedUnion("role", [
  z.object({ role: z.literal("system"), text: z.string() }),
  z.object({ role: z.literal("user"), text: z.string(), image: imageSchema.optional() }),
  z.object({
    role: z.literal("assistant"),
    text: z.string(),
    calls: z.array(toolCallSchema).default([]),
    providerState: providerStateSchema.optional(),
  }),
  z.object({ role: z.literal("tool"), call: z.string(), text: z.string(), image: imageSchema.optional() }),
]);
export type Message = z.output<typeof messageSchema>;

export const modelRequestSchema = z.object({
  /** The standing prompt. It comes first and changes least, so that providers can cache it. */
  system: z.string(),
  messages: z.array(messageSchema),
  tools: z.array(toolSchema),
});
export type ModelRequest = z.output<typeof modelRequestSchema>;

/** A count that the provider did not give is null, never 0. `cached` is a part of `input`. */
const count = z.number().min(0).nullable();
export const usageSchema = z.object({ calls: z.int().min(0), input: count, output: count, cached: count });
export type Usage = z.output<typeof usageSchema>;

export const noUsage: Usage = { calls: 0, input: null, output: null, cached: null };

export function addUsage(a: Usage, b: Usage): Usage {
  const add = (x: number | null, y: number | null) => (x === null && y === null ? null : (x ?? 0) + (y ?? 0));
  return {
    calls: a.calls + b.calls,
    input: add(a.input, b.input),
    output: add(a.output, b.output),
    cached: add(a.cached, b.cached),
  };
}

export const outcomeSchema = z.enum(["answered", "truncated", "refused", "empty"]);
export type Outcome = z.output<typeof outcomeSchema>;

export const completionSchema = z.object({
  outcome: outcomeSchema,
  text: z.string(),
  calls: z.array(toolCallSchema).default([]),
  /** The provider's own stop reason. */
  stop: z.string().nullable().default(null),
  usage: usageSchema.default(noUsage),
  /** A key in the reply was replaced. */
  masked: z.boolean().optional(),
  providerState: providerStateSchema.optional(),
});
export type Completion = z.output<typeof completionSchema>;

/** Takes the next piece of a reply's text. */
export type OnText = (piece: string) => void;

export interface Model {
  /** Rejects with a `ModelError`, or with the signal's reason. With `onText`, a provider is asked to stream. */
  complete(request: ModelRequest, signal: AbortSignal, onText?: OnText): Promise<Completion>;
}
