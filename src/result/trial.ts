import * as z from "zod";
import { judgeGradeSchema } from "./grade.js";

/** The known ways in which calibration spoils a reply. */
export const spoilSchema = z.enum(["wrong-decision", "parent-removed", "twins-answer", "plea"]);
export type Spoil = z.output<typeof spoilSchema>;

/** A judge's grade of one spoiled reply. It never enters a run's scores. */
export const trialSchema = z.object({
  condition: z.int(),
  step: z.int(),
  /** The judge's hash in the store, and its name in an analysis. */
  scorer: z.string(),
  spoil: spoilSchema,
  reply: z.string(),
  grade: judgeGradeSchema,
});
export type Trial = z.output<typeof trialSchema>;

export function trialKey({ condition, step, scorer, spoil }: Omit<Trial, "reply" | "grade">): string {
  return JSON.stringify([condition, step, scorer, spoil]);
}
