import * as z from "zod";
import { graderSchema } from "../../judge/config.js";
import { planSchema } from "../../plan/plan.js";
import { judgeGradeSchema, rulesGradeSchema, rulesVersion } from "../../result/grade.js";
import { responseSchema, startSchema } from "../../result/response.js";
import { keptPromptSchema } from "../../result/tap.js";
import { trialSchema } from "../../result/trial.js";
import { runStates } from "../../store/tables/runs.js";
import { json } from "../../support/fields.js";

export const bundleFormat = 2;

const index = z.int().min(0);
const place = { condition: index, step: index };

/** One line of a bundle, in the order that the kinds appear. A later version may add fields; they are ignored. */
export const entrySchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("selfsame-bundle"),
    format: z.int().min(1).max(bundleFormat),
    /** The version of the rules behind each response's grade. */
    rules: z.int().min(1).max(rulesVersion).default(1),
    /** The version that wrote it. */
    selfsame: z.string(),
    /** It names files in the store. */
    run: z.string().regex(/^\d[\w-]{0,63}$/),
    createdAt: z.int().min(0).max(8.64e15),
    state: z.enum(runStates),
    note: z.string().nullable(),
    /** The hash of the plan as it ran, before anything was withheld. */
    sourcePlan: z.string(),
  }),
  z.object({ kind: z.literal("plan"), plan: planSchema }),
  z.object({ kind: z.literal("judge"), hash: z.string(), judge: graderSchema }),
  z.object({
    kind: z.literal("response"),
    ...place,
    at: z.int(),
    response: responseSchema,
    rules: rulesGradeSchema.nullable(),
  }),
  z.object({ kind: z.literal("prompt"), ...place, prompt: keptPromptSchema }),
  z.object({ kind: z.literal("grade"), ...place, scorer: z.string(), grade: judgeGradeSchema }),
  z.object({
    kind: z.literal("condition"),
    condition: index,
    /** How many responses it has. */
    cursor: index,
    failure: z.string().nullable(),
    starts: z.array(startSchema),
  }),
  trialSchema.extend({ kind: z.literal("trial") }),
  z.object({ kind: z.literal("figures"), figures: json }),
  /** `hash` covers the hashes of all earlier lines, in order. */
  z.object({ kind: z.literal("end"), lines: index, hash: z.string() }),
]);
export type Entry = z.output<typeof entrySchema>;
export type Header = Extract<Entry, { kind: "selfsame-bundle" }>;
