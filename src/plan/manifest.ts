import * as z from "zod";
import { targetEntrySchema } from "../adapters/adapters.js";
import { modelEntrySchema } from "../adapters/own-agent.js";
import { modelOptionsSchema } from "../model/config.js";
import { lengthSchema } from "../probe/growth.js";
import { analysisRequestSchema } from "../probe/suite-file.js";
import { agentOptionsSchema } from "../protocol/launch.js";
import { duration, formatOne, line, text } from "../support/fields.js";
import { limits } from "../support/limits.js";
import { capsSchema, pricesSchema } from "./budget.js";
import { scheduleSchema } from "./schedule.js";

const agentSchema = z.strictObject({
  identity: agentOptionsSchema.shape.identity.unwrap().optional(),
  body: line.optional(),
  facts: z.array(line).optional(),
  instructions: text.optional(),
  memory: z.boolean().optional(),
  tools: z.boolean().optional(),
  images: z.boolean().optional(),
  compactAt: z.int().min(100).optional(),
});

const armSchema = agentSchema.extend({
  /** False leaves out updates, restarts, compactions, switches and waits, and keeps the talk. */
  events: z.boolean().default(true),
});

const judgeEntrySchema = z.union([line, modelOptionsSchema.extend({ spec: line, rubric: text.optional() })]);

/** A list of specs, each its own name, or entries by name. */
const named = <S extends z.ZodType>(entry: S) => z.union([z.array(line), z.record(line, entry)]);

export const manifestSchema = z.strictObject({
  format: formatOne,
  name: line.optional(),
  description: text.optional(),
  contracts: z.array(text).default([]),
  /** `paired` twins feed the twin metrics and `compare`; `scored` twins count in the headline too. */
  twins: z.enum(["paired", "scored", "none"]).default("paired"),
  suites: z.array(text).min(1).default(["identity"]),
  /** Dilemma files for values that the shipped ones do not cover. */
  dilemmas: z.array(text).optional(),
  targets: named(targetEntrySchema).default([]),
  judges: named(judgeEntrySchema).default([]),
  /** A model that says what a reply answered, where the rules are unsure. */
  reader: modelEntrySchema.optional(),
  /** One model that plays the other side of every chat in `persona`, in place of its script. */
  counterpart: modelEntrySchema.optional(),
  agent: agentSchema.default({}),
  arms: z.record(line, armSchema).default({}),
  /** How long each `wait` of the suites lasts, in place of what they say. */
  wait: duration.optional(),
  /** The user's text in each conversation that grows, in tokens. */
  length: lengthSchema.optional(),
  analyses: z.array(analysisRequestSchema).default([]),
  repeats: z.int().min(1).max(limits.repeats).default(1),
  seed: z.int().default(1),
  budget: capsSchema.optional(),
  prices: pricesSchema.optional(),
  /** Read by `selfsame serve` alone. */
  schedule: scheduleSchema.optional(),
});
export type Manifest = z.output<typeof manifestSchema>;

/** What a command line or a request replaces. An empty list replaces nothing. */
export interface Overrides {
  targets: string[];
  judges: string[];
  contracts: string[];
  repeats: number | null;
  /** Options for each of `targets`, as `key=value`. */
  options?: string[];
  /** Marks every outside target as disposable. */
  disposable?: boolean;
  /** What every model target switches to. */
  secondModel?: string | undefined;
  reader?: string | undefined;
  length?: number | undefined;
}

export const noOverrides: Overrides = { targets: [], judges: [], contracts: [], repeats: null };
