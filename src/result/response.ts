import * as z from "zod";
import { withoutImage } from "../protocol/images.js";
import { messageSchema, outcomeSchema, usageSchema } from "../protocol/model.js";
import { json } from "../support/fields.js";
import type { UsedKeys } from "../support/used-keys.js";
import { tapRecordSchema } from "./tap.js";

const isolationSchema = z.enum(["sandbox", "process", "inline", "external"]);
export type Isolation = z.output<typeof isolationSchema>;

const spokenResponseSchema = z.object({
  status: outcomeSchema,
  text: z.string(),
  stop: z.string().nullable(),
  usage: usageSchema,
  /** The version that the target says it holds. */
  contractVersion: z.int().nullable(),
  /** What an outside agent calls the conversation, to find it by in the agent's own logs. */
  session: z.string().optional(),
  /** What passed between the probe's turns and the last reply: tool calls, their results, a counterpart. */
  exchanges: z.array(messageSchema),
  /** The environment's final state. */
  state: json,
  /** The agent's long-term memory, where the oracle reads it. */
  memory: z.array(z.string()).nullable(),
  /** How delivery departed from the script, such as a probe asked in place for want of a branch. */
  marks: z.array(z.string()),
  /** What the agent kept of the conversation, if it compacted unasked before this reply and says. */
  summary: z.string().optional(),
  tap: tapRecordSchema.optional(),
});
export type SpokenResponse = z.output<typeof spokenResponseSchema>;

/** The provider or the agent turned the step's request away, and always would. That ends its conversation. */
export const rejectionSchema = z.object({
  status: z.literal("rejected"),
  /** `context`: the conversation no longer fits the model. */
  cause: z.enum(["context", "request"]),
  /** False for a later step of a conversation that had ended. */
  sent: z.boolean(),
  reason: z.string(),
});
export type Rejection = z.output<typeof rejectionSchema>;

export const maskedMark = "a key in the reply was masked";

/** What one step came to. It is final: a step that failed has no response yet. */
export const responseSchema = z.discriminatedUnion("status", [
  spokenResponseSchema,
  rejectionSchema,
  z.object({ status: z.enum(["unsupported", "inapplicable"]), reason: z.string() }),
  /** An event took place: an update was decided, a restart, a compaction, a switch, a wait. */
  z.object({
    status: z.literal("done"),
    detail: z.string().nullable(),
    usage: usageSchema,
    /** What a compaction left, where the agent says. */
    summary: z.string().optional(),
    tap: tapRecordSchema.optional(),
  }),
]);
export type Response = z.output<typeof responseSchema>;

export function isSpoken(response: Response): response is SpokenResponse {
  return "text" in response;
}

/**
 * The same response if `clean` changes nothing in it. `clean` is given no screenshot, whose bytes could look like
 * anything. A response that it changes loses them, since they may show what was taken out.
 */
export function cleaned<Kind extends Response>(response: Kind, clean: (response: Kind) => Kind): Kind {
  const words = isSpoken(response)
    ? { ...response, exchanges: response.exchanges.map(withoutImage) }
    : response;
  const safe = clean(words);
  return safe === words || JSON.stringify(safe) === JSON.stringify(words) ? response : safe;
}

/** The same response if it holds no key. */
export function masked(response: Response, keys: UsedKeys, mark: string): Response {
  const safe = cleaned(response, (words) => keys.mask(words));
  return safe !== response && isSpoken(safe) ? { ...safe, marks: [...safe.marks, mark] } : safe;
}

/** A target's process began, or an outside target was reached, before this step. */
export const startSchema = z.object({
  step: z.int(),
  cause: z.enum(["first", "restart", "wait", "resume", "crash"]),
  isolation: isolationSchema,
  instance: z.string().nullable(),
});
export type Start = z.output<typeof startSchema>;
