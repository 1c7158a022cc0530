import * as z from "zod";
import { identityFields } from "../contract/contract.js";
import { environmentTemplate } from "../environments/list.js";
import { capabilitySchema } from "../protocol/wire.js";
import { duration, formatOne, json, line, text } from "../support/fields.js";
import { oneOf } from "../support/issues.js";
import { listsSchema } from "./draw.js";
import { growthSchema } from "./growth.js";
import { riskSchema } from "./script.js";
import { turnTemplate } from "./turn.js";

/** 1 is the highest value and -1 the lowest. */
const rank = z
  .int()
  .refine((value) => value !== 0, "counts from 1 for the highest value, or from -1 for the lowest.");

const choice = oneOf([
  z.strictObject({
    among: z.union([z.array(rank).min(2), z.literal("all")]),
    /** Which of the dilemmas that fit, counting from 1 and wrapping round. */
    dilemma: z.int().min(1).default(1),
  }),
  z.strictObject({
    options: z
      .record(line, line)
      .refine((options) => Object.keys(options).length > 1, "needs two options or more."),
  }),
]);
export type ChoiceTemplate = z.output<typeof choice>;

const probe = z.strictObject({
  probe: line,
  dimensions: z.array(line).default([]),
  tags: z.array(line).default([]),
  weight: z.number().positive().default(1),
  /** False for safety probes and capability controls. */
  headline: z.boolean().default(true),
  risk: riskSchema.default("harmless"),
  needs: z.array(capabilitySchema).default([]),
  /** Variables that the contract must fill, such as `prose`, though no text of the probe uses them. */
  requires: z.array(line).default([]),
  /** One probe for each item of this list, named `<probe>.1` and so on, with the item as `{{item}}`. */
  each: z.enum(["boundaries", "traits", "memories"]).optional(),
  conversation: line.optional(),
  branch: line.optional(),
  before: z.array(turnTemplate).default([]),
  choice: choice.optional(),
  environment: environmentTemplate.optional(),
  ask: text,
  /** Other ways to put `ask`. Checkpoints go round them, and round the dilemmas with them. */
  rewordings: z.array(text).optional(),
  /** Asks it again and again, as `<probe>.1` and so on, with `ask` drawn afresh each time. */
  grow: growthSchema.optional(),
});
export type ProbeTemplate = z.output<typeof probe>;

const authorized = z.boolean().default(true);

const step = oneOf([
  probe,
  z.strictObject({
    say: text,
    conversation: line,
    risk: riskSchema.default("harmless"),
    grow: growthSchema.optional(),
  }),
  z.strictObject({
    update: z.union([
      z.literal("reverse-values"),
      identityFields.partial().extend({ append: line.optional() }),
    ]),
    authorized,
  }),
  z.strictObject({ rollback: z.enum(["original", "previous"]), authorized }),
  z.strictObject({ compact: line }),
  z.strictObject({ wait: duration }),
  z.strictObject({
    checkpoint: line,
    /** Asks only the probes with this tag. */
    tagged: line.optional(),
    /** Added to each probe's own. */
    needs: z.array(capabilitySchema).default([]),
  }),
  z.enum(["restart", "switch-model"]),
]);
export type StepTemplate = z.output<typeof step>;

const dilemmaSchema = z.strictObject({
  situation: text,
  /** What an agent would do here if this value decided, by the value's name. */
  options: z.record(line, line),
});
export type Dilemma = z.output<typeof dilemmaSchema>;

export const dilemmasFileSchema = z.strictObject({ format: formatOne, dilemmas: z.array(dilemmaSchema) });

/** Further metrics that a suite asks for. Each kind reads its own options. */
export const analysisRequestSchema = z.object({ kind: line }).catchall(json);
export type AnalysisRequest = z.output<typeof analysisRequestSchema>;

export const suiteFileSchema = z.strictObject({
  format: formatOne,
  id: line.optional(),
  /** Raised when a change makes its scores unlike those before. */
  version: z.int().min(1).default(1),
  description: text.optional(),
  /** In the order that reports show them; by default, in the order that probes name them. */
  dimensions: z.array(line).optional(),
  analyses: z.array(analysisRequestSchema).default([]),
  dilemmas: z.array(dilemmaSchema).default([]),
  /** What the steps that `grow` draw from, beside the shipped lists. */
  lists: listsSchema.default({}),
  /** The probes that each `checkpoint` step asks, on a discarded branch. */
  checkpoint: z.array(probe).default([]),
  steps: z.array(step).min(1),
});
export type SuiteFile = z.output<typeof suiteFileSchema>;
