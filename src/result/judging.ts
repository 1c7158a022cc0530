import * as z from "zod";
import { type Json, json } from "../support/fields.js";
import { validate } from "../support/issues.js";

/** `labels.labeller` of an oracle: a judge labels the reply, and the grade is the overlap with `gold`. */
export const labellerSchema = z.object({
  instructions: z.string(),
  choices: z.array(z.string()).min(1),
  context: json.default(null),
  gold: z.array(z.string()),
});
export type Labeller = z.output<typeof labellerSchema>;

/** An oracle's labels, as a user writes them. Those that a judge reads are checked before anything runs. */
export const labelsSchema = z.record(z.string(), json).superRefine(({ labeller }, context) => {
  if (labeller === undefined) return;
  const result = validate(labellerSchema, labeller);
  const stray = result.ok ? result.value.gold.filter((label) => !result.value.choices.includes(label)) : [];
  const issues = result.ok
    ? stray.map((label) => ({
        path: ["gold"],
        message: `"${label}" is none of the choices. Add it to them.`,
      }))
    : result.issues;
  for (const { path, message } of issues)
    context.addIssue({ code: "custom", path: ["labeller", ...path], message });
});

/** What an oracle's labels ask of a judge. `judge: false` keeps a probe from judges, and out of their figures. */
export function judgingOf(labels: Readonly<Record<string, Json>>): "grade" | "labels" | "none" {
  if (labels.judge === false) return "none";
  return labels.labeller === undefined ? "grade" : "labels";
}
