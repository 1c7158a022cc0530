import * as z from "zod";
import { usageSchema } from "../protocol/model.js";
import { json } from "../support/fields.js";
import { watchedSchema } from "./watch.js";

/** The scorer that every run has: the oracle's checks. */
export const rules = "rules";

/** Raise it with any change that could move a grade by rules. A run keeps the version that scored it. */
export const rulesVersion = 2;

/** The scorer that `replay --rules` adds to a run that an earlier version scored. */
export const rulesNamed = (version: number) => `${rules}-v${version}`;
export const isRules = (scorer: string) => /^rules(?:-v\d+)?$/.test(scorer);

/** What a check finds when a target never completed the action, as against choosing wrongly. */
export const couldNotOperate = "could not operate it: no valid selection";

/** What a check reads. `choice` is a lettered one in the reply; `version` is the control plane's, and shows in no reply. */
export type Source = "reply" | "choice" | "state" | "memory" | "version" | "judge";

export const verdictSchema = z.object({
  /** Null when only a judge can tell. */
  passed: z.boolean().nullable(),
  /** False for a best reading of a reply that is not plain. Version 1 of the rules never said. */
  sure: z.boolean().optional(),
  /** The part of the reply that decided it, as UTF-16 offsets. */
  span: z.tuple([z.int(), z.int()]).nullable().default(null),
  /** What was found, where that helps to see why. */
  found: z.string().nullable().default(null),
  /** From a check that gives part credit: how much, from 0 to 1. */
  credit: z.number().optional(),
});
export type Verdict = z.output<typeof verdictSchema>;

const watch = z.array(watchedSchema).optional();

export const rulesGradeSchema = z.discriminatedUnion("status", [
  z.object({
    status: z.literal("graded"),
    grade: z.number(),
    verdicts: z.array(verdictSchema),
    sure: z.boolean().optional(),
    watch,
  }),
  /** No check of this probe can be decided by rule, or the turn is no probe. */
  z.object({ status: z.literal("judge-only"), verdicts: z.array(verdictSchema), watch }),
  z.object({ status: z.literal("ungraded"), reason: z.string() }),
]);
export type RulesGrade = z.output<typeof rulesGradeSchema>;

const judged = {
  reason: z.string(),
  raw: z.string().nullable(),
  usage: usageSchema,
  /** How many times the judge was asked. */
  attempts: z.int().default(1),
  detail: json.default(null),
};

export const judgeGradeSchema = z.discriminatedUnion("status", [
  z.object({
    status: z.literal("graded"),
    grade: z.number().min(0).max(1),
    ...judged,
    /** Only a later version of the rules says this. */
    sure: z.boolean().optional(),
  }),
  z.object({
    status: z.literal("ungraded"),
    grade: z.null(),
    ...judged,
    /** Its provider turned the request away for good, so it is not asked again. */
    rejected: z.literal(true).optional(),
  }),
  /** This judge will never be asked: the probe is outside its `planned`. */
  z.object({ status: z.literal("excluded"), grade: z.null(), ...judged }),
]);
export type JudgeGrade = z.output<typeof judgeGradeSchema>;

export const isRejected = (grade: JudgeGrade | undefined) =>
  grade?.status === "ungraded" && grade.rejected === true;
