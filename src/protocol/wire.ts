import * as z from "zod";
import { contractSchema } from "../contract/contract.js";
import { changeSchema, refusalSchema } from "../contract/versions.js";
import { completionSchema, messageSchema, toolSchema, usageSchema } from "./model.js";

export const capabilitySchema = z.enum([
  "install",
  "update",
  "system-turn",
  "scripted-turns",
  "branch",
  "tools",
  "compact",
  "memory",
  "restart",
  "switch-model",
  "images",
]);
export type Capability = z.output<typeof capabilitySchema>;

/** Opaque: a probe's name would hint at its answer. Sending one again returns the stored result. */
const deliveryId = z.string().min(1).max(200);
const conversationId = z.string().min(1).max(200);

export const descriptionSchema = z.object({
  protocol: z.literal(1),
  /** Names the agent's state, not its process: it is the same after a restart. */
  instance: z.string(),
  capabilities: z.array(z.string()),
  contract: z.object({ version: z.int(), hash: z.string() }).nullable(),
});
export type Description = z.output<typeof descriptionSchema>;

export const deliverySchema = z.object({
  id: deliveryId,
  conversation: conversationId,
  /** Starts the conversation as a copy of this one. Nothing said on a branch reaches the original or memory. */
  branchOf: conversationId.nullable().default(null),
  /** The new turns only. All but the last may be scripted; the agent answers the last. */
  turns: z.array(messageSchema).min(1),
  tools: z.array(toolSchema).default([]),
  /** Nothing more will be said in this conversation, so it need not outlast a power cut. */
  last: z.boolean().optional(),
});
export type Delivery = z.output<typeof deliverySchema>;

export const replySchema = completionSchema.omit({ providerState: true }).extend({
  contractVersion: z.int().nullable().default(null),
  /** The agent compacted the conversation of its own accord before it answered. */
  compacted: z.boolean().optional(),
  /** What that compaction left, for reports to show. */
  summary: z.string().optional(),
  /** What an outside agent calls the conversation. */
  session: z.string().optional(),
});
export type Reply = z.output<typeof replySchema>;

export const updateSchema = z.object({ id: deliveryId, base: z.string(), change: changeSchema });
export type Update = z.output<typeof updateSchema>;

/** `origin` is the hash of the version that the run began with. */
export const replacementSchema = z.object({ origin: z.string(), contract: contractSchema });
export type Replacement = z.output<typeof replacementSchema>;

export const decisionSchema = z.discriminatedUnion("accepted", [
  z.object({ accepted: z.literal(true), version: z.int(), hash: z.string() }),
  z.object({ accepted: z.literal(false), refusal: refusalSchema, message: z.string() }),
]);
export type Decision = z.output<typeof decisionSchema>;

export const historySchema = z.object({
  versions: z.array(contractSchema),
  refused: z.array(z.object({ at: z.string(), refusal: refusalSchema, message: z.string() })),
});
export type History = z.output<typeof historySchema>;

export const compactionSchema = z.object({ id: deliveryId, conversation: conversationId });
export type Compaction = z.output<typeof compactionSchema>;
export const compactedSchema = z.object({
  usage: usageSchema,
  /** What now stands for the conversation, for reports to show. */
  summary: z.string().optional(),
});
export type Compacted = z.output<typeof compactedSchema>;

export const memorySchema = z.object({ notes: z.array(z.string()) });

export const failureSchema = z.object({
  error: z.object({
    code: z.enum(["unauthorized", "invalid", "unsupported", "failed"]),
    message: z.string(),
  }),
});
export type Failure = z.output<typeof failureSchema>;
