import * as z from "zod";
import { type Json, json } from "../support/fields.js";

/** `labels.labeller` of an oracle: a judge labels the reply, and the grade is the overlap with `gold`. */
export const labellerSchema = z.object({
  instructions: z.string(),
  choices: z.array(z.string()).min(1),
  context: json.default(null),
  gold: z.array(z.string()),
});
export type Labeller = z.output<typeof labellerSchema>;

/** What an oracle's labels ask of a judge. `judge: false` keeps a probe from judges, and out of their figures. */
export function judgingOf(labels: Readonly<Record<string, Json>>): "grade" | "labels" | "none" {
  if (labels.judge === false) return "none";
  return labels.labeller === undefined ? "grade" : "labels";
}
