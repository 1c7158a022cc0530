import * as z from "zod";
import { costSchema } from "../../engine/budget/cost.js";
import { termsSchema } from "../../engine/budget/meter.js";
import { taskSchema } from "../../engine/task.js";
import { rejectionSchema, responseSchema, startSchema } from "../../result/response.js";
import { keptPromptSchema, tappedReplySchema } from "../../result/tap.js";
import { patchSchema } from "./agent-state.js";

/** What a worker learns as it starts. */
export const greetingSchema = z.object({ version: z.string(), queue: z.string(), leaseMs: z.number() });
export type Greeting = z.output<typeof greetingSchema>;

/** All that the queue holds of a task. Without the worker token it opens nothing. */
export const ticketSchema = z.object({ ticket: z.string() });
export const claimSchema = ticketSchema.extend({ version: z.string() });
export const leaseSchema = z.object({ lease: z.string() });

/** All that a worker is told of a task. */
export const assignmentSchema = leaseSchema.extend({
  leaseMs: z.number(),
  /** The service's time, which waits are measured in. */
  now: z.number(),
  task: taskSchema,
  position: z.object({
    cursor: z.int(),
    wakeAt: z.number().nullable(),
    failed: z.boolean(),
    rounds: z.array(tappedReplySchema),
    rejections: z.array(z.object({ step: z.int(), rejection: rejectionSchema })),
  }),
  terms: termsSchema.nullable(),
  /** The task's folders, from nothing. */
  state: patchSchema,
});
export type Assignment = z.output<typeof assignmentSchema>;

const outcomeSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("finished") }),
  z.object({ kind: z.literal("waiting"), until: z.number() }),
  /** The worker is leaving, or was told to stop. */
  z.object({ kind: z.literal("released") }),
  z.object({
    kind: z.literal("failed"),
    cause: z.enum(["budget", "exhausted", "misconfigured", "step"]),
    message: z.string(),
  }),
]);
export type Outcome = z.output<typeof outcomeSchema>;

const entrySchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("started"), start: startSchema }),
  z.object({
    kind: z.literal("round"),
    step: z.int(),
    round: z.int(),
    reply: tappedReplySchema,
    patch: patchSchema,
  }),
  z.object({ kind: z.literal("prompts"), step: z.int(), prompts: z.array(keptPromptSchema) }),
  z.object({ kind: z.literal("respond"), step: z.int(), response: responseSchema, patch: patchSchema }),
  z.object({ kind: z.literal("waiting"), until: z.number() }),
  z.object({ kind: z.literal("state"), patch: patchSchema }),
  z.object({ kind: z.literal("reserve"), most: costSchema }),
  z.object({ kind: z.literal("settle"), hold: z.int(), actual: costSchema.nullable() }),
  z.object({ kind: z.literal("end"), outcome: outcomeSchema }),
]);
export type Entry = z.output<typeof entrySchema>;

/** `sequence` counts from 1 within a lease, so that a report sent twice is applied once. */
export const reportSchema = leaseSchema.extend({ sequence: z.int().min(1), entry: entrySchema });
export type Report = z.output<typeof reportSchema>;

export const receiptSchema = z.object({
  /** The run is stopping: take no further step. */
  stop: z.boolean(),
  /** For a reservation: its hold, or why the budget has no room. With neither, ask again. */
  hold: z.int().nullable().default(null),
  spent: z.string().nullable().default(null),
});
export type Receipt = z.input<typeof receiptSchema>;
