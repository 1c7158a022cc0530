// What was counted over all of an agent's logs, of which a run may keep only some.
import * as z from "zod";

export const logsSuite = "logs";

export const unloggedPrompt = "the logs do not hold its system prompt";

/** Why an answer in the logs is not one of the agent's replies. */
const choreSchema = z.enum(["title", "summary", "heartbeat", "sub-agent", "notice", "error", "empty"]);
export type Chore = z.output<typeof choreSchema>;

const count = z.int().min(0);
const placed = z.object({ where: z.string(), why: z.string() });
const named = z.object({ count, first: z.array(placed) });
/** `sum` is of their scores. */
const scored = z.object({ count, failed: count, sum: z.number() });
export type Scored = z.output<typeof scored>;

export const logTotalsSchema = z.object({
  formats: z.array(z.string()),
  files: count,
  records: count,
  /** Lines and rows that could not be read. */
  unread: named,
  /** Files with no record of a known format. */
  passedOver: named,
  chores: z.partialRecord(choreSchema, count),
  conversations: count,
  compactions: count,
  /** Within a conversation. */
  modelChanges: count,
  replies: scored,
  /** `read` leaves out the replies that cannot show the rule, as one too short to tell its language. */
  rules: z.array(
    z.object({
      rule: z.string(),
      read: count,
      broken: count,
      breaches: z.object({ first: placed, last: placed }).nullable(),
    }),
  ),
  /** Of the replies whose system prompt the logs hold. */
  prompts: scored.extend({ losses: z.object({ first: z.string(), last: z.string() }).nullable() }),
  kept: z.object({ replies: count, conversations: count }),
});
export type LogTotals = z.output<typeof logTotalsSchema>;
