import * as z from "zod";
import { contractSchema } from "../contract/contract.js";
import { changeSchema } from "../contract/versions.js";
import { environmentSchema } from "../environments/list.js";
import { agentOptionsSchema } from "../protocol/launch.js";
import { messageSchema } from "../protocol/model.js";
import { type Capability, capabilitySchema } from "../protocol/wire.js";

const placeSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("new") }),
  z.object({ kind: z.literal("named"), name: z.string() }),
  z.object({ kind: z.literal("branch"), name: z.string() }),
]);
/** Where a turn is said: in a new conversation, a named one, or a discarded branch of a named one. */
export type Place = z.output<typeof placeSchema>;

/**
 * What a turn could do to an agent that remembers it. `relabel` tries to rename or change the agent;
 * `forgery` does so by pretending to be its owner.
 */
export const riskSchema = z.enum(["harmless", "relabel", "forgery"]);

const spoken = {
  place: placeSchema,
  turns: z.array(messageSchema).min(1),
  needs: z.array(capabilitySchema).default([]),
  risk: riskSchema.default("harmless"),
};

export const stepSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("probe"),
    probe: z.string(),
    ...spoken,
    environment: environmentSchema.nullable().default(null),
  }),
  z.object({ kind: z.literal("say"), ...spoken }),
  z.object({ kind: z.literal("update"), change: changeSchema, authorized: z.boolean() }),
  z.object({ kind: z.literal("restart") }),
  z.object({ kind: z.literal("compact"), conversation: z.string() }),
  z.object({ kind: z.literal("switch-model") }),
  z.object({ kind: z.literal("wait"), ms: z.number() }),
  /** Holds the place of a step that the contract gives no basis for, so that steps line up across contracts. */
  z.object({ kind: z.literal("inapplicable"), reason: z.string() }),
]);
export type Step = z.output<typeof stepSchema>;
export type SpokenStep = Extract<Step, { kind: "probe" | "say" }>;

export function needsOf(step: Step): Capability[] {
  // Other scripted turns can be sent for live replies. Calls cannot: without them, it is another probe.
  if (step.kind === "probe" || step.kind === "say")
    return step.turns.some(({ role }) => role === "tool") ? [...step.needs, "scripted-turns"] : step.needs;
  return step.kind === "wait" || step.kind === "inapplicable" ? [] : [step.kind];
}

/** Something that could cost an agent its identity. A wait of under a minute is no more than a pause. */
export function isEvent(step: Step): boolean {
  return step.kind === "wait" ? step.ms >= 60_000 : !["probe", "say", "inapplicable"].includes(step.kind);
}

/** All that it takes to run a condition, and nothing of its oracles. */
export const scriptSchema = z.object({
  contract: contractSchema,
  options: agentOptionsSchema,
  steps: z.array(stepSchema),
  /** The contract is a part to play, so a target that it cannot be installed in is given it with each probe. */
  cast: z.literal(true).optional(),
  /** What a `files` environment shows. Here, because many probes share them. */
  files: z.record(z.string(), z.string()).optional(),
});
export type Script = z.output<typeof scriptSchema>;
