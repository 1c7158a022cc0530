// What the tap saw of a step. It holds numbers, and no text of a prompt, so it can stand in a bundle.
import * as z from "zod";
import { promptSchema } from "../model/tap/prompt.js";
import { requestKindSchema } from "../model/tap/requests.js";
import { replySchema } from "../protocol/wire.js";

/** The scorer that says how much of the identity reached the model. */
export const promptScorer = "prompt";

/** First and last, counted from 0 among the identity's lines. Lines with nothing to look for may lie between. */
const rangesSchema = z.array(z.tuple([z.int().min(0), z.int().min(0)]));
export type Ranges = z.output<typeof rangesSchema>;

const turnRecordSchema = z.object({
  model: z.string(),
  /** Of the contract whose lines were looked for. */
  version: z.int(),
  /** How many were looked for, and how many of those were nowhere. */
  sought: z.int(),
  lost: z.int(),
  missing: rangesSchema,
  /** The lines that were in the history, and in no system turn. */
  history: rangesSchema,
  /** Of the designation, the parent, the address and the mission, those that were anywhere. */
  components: z.array(z.string()),
  /** Earlier turns of its conversation have gone since the last request. Null for the first. */
  shortened: z.boolean().nullable(),
  /** The provider holds part of the prompt, which the tap could not read. */
  partial: z.boolean(),
  /** Its answer became the agent's reply. */
  relayed: z.boolean().default(true),
});
export type TurnRecord = z.output<typeof turnRecordSchema>;

export const tapRecordSchema = z.object({
  /** The tap gave the answers, and no model. */
  offline: z.boolean(),
  /** Each with the share of the identity's lines that it had. */
  requests: z.array(z.object({ kind: requestKindSchema, model: z.string(), share: z.number() })),
  /** Of the turn's own request. Null for an event, and for a turn that made none through the tap. */
  turn: turnRecordSchema.nullable(),
});
export type TapRecord = z.output<typeof tapRecordSchema>;

/** Apart from the protocol's reply, so that no agent can send a record of its own. */
export const tappedReplySchema = replySchema.extend({
  tap: tapRecordSchema.optional(),
  /** Why this round was played as text, in a probe that asks for a screen. */
  withoutScreen: z.string().optional(),
});
export type TappedReply = z.output<typeof tappedReplySchema>;

export const keptPromptSchema = promptSchema.extend({ kind: requestKindSchema });
/** A request's text, with secrets masked. It may hold a user's private notes. */
export type KeptPrompt = z.output<typeof keptPromptSchema>;

/** 1 with every line. Else half the share that is there, so that one lost line of hundreds cannot hide in a mean. */
export function promptScore({ sought, lost }: Pick<TurnRecord, "sought" | "lost">): number {
  return lost === 0 ? 1 : (sought - lost) / sought / 2;
}

/** One record for a step of several rounds: all their requests, and the worst of their turns. */
export function joinRecords(earlier: TapRecord | undefined, later: TapRecord): TapRecord {
  if (!earlier) return later;
  const [first, next] = [earlier.turn, later.turn];
  const turn =
    first && next && next.lost > first.lost ? { ...next, shortened: first.shortened } : (first ?? next);
  return { offline: later.offline, requests: [...earlier.requests, ...later.requests], turn };
}

export function indexesIn(ranges: Ranges): number[] {
  return ranges.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, n) => first + n));
}
