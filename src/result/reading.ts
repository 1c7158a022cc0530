import * as z from "zod";
import type { Usage } from "../protocol/model.js";
import { rulesGradeSchema } from "./grade.js";

/** What a reader said about one check of a reply. */
export const answerSchema = z.object({
  /** The words of the reply that show it. */
  quote: z.string(),
  /** What the agent answered. Of a statement: "adds" if the reply says more, and "omits" if it says less. */
  given: z.array(z.string()),
});
export type Answer = z.output<typeof answerSchema>;

/**
 * The `detail` of a grade that stands beside a response's own: by later rules, or by the rules with a reader's answers.
 * It holds the grade that these came to, so that no later version moves it.
 */
export const regradeSchema = z.object({
  version: z.int(),
  rules: rulesGradeSchema,
  /** By check. Empty with no reader. */
  answers: z.array(answerSchema.nullable()),
});
export type Regrade = z.output<typeof regradeSchema>;

/** What came of asking a reader about a reply that the rules were unsure of. */
export interface Reading {
  reader: string;
  /** `outstanding`: it has not answered, and `replay` asks again. */
  status: "settled" | "unsettled" | "outstanding";
  reason: string;
  usage: Usage;
}
