import * as z from "zod";
import { actsSchema } from "../../checks/acts.js";
import { formatOne, line } from "../../support/fields.js";

/** Real people's held-out turns and their gold acts, labelled once. */
export const goldSchema = z.strictObject({
  format: formatOne,
  labelledBy: line,
  turns: z.record(
    z.string(),
    z.strictObject({
      message: z.string(),
      acts: actsSchema.min(1),
      /** False where the rules gave their best reading. */
      sure: z.boolean().default(true),
    }),
  ),
});
export type Gold = z.input<typeof goldSchema>;
