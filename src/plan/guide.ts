// What a benchmark tells the reader of its report. A plan keeps it, so that a stored run explains itself.
import * as z from "zod";

export const guideSchema = z.object({
  /** One question, for someone who has read no docs. */
  asks: z.string(),
  /** A `baseline` is there to be compared with, and is not expected to pass. */
  arms: z.record(z.string(), z.object({ means: z.string(), baseline: z.boolean() })),
  /** What each figure means, by its name in the report. */
  figures: z.record(z.string(), z.string()),
});
export type Guide = z.output<typeof guideSchema>;

/** The score of a policy that understands nothing. */
export const shallowScoreSchema = z.object({
  policy: z.string(),
  /** A surface or a dimension; null for the whole suite. */
  part: z.string().nullable(),
  items: z.int(),
  score: z.number(),
  chance: z.number(),
  /** The most that it may score, for the suite to be admitted. */
  ceiling: z.number(),
});
export type ShallowScore = z.output<typeof shallowScoreSchema>;

/** With fewer, luck alone would often pass a ceiling. */
const leastItems = 20;

export function shallowFaults(suite: string, scores: readonly ShallowScore[]): string[] {
  return scores
    .filter(({ items, score, ceiling }) => items >= leastItems && score > ceiling + 1e-9)
    .map(
      ({ policy, part, items, score, chance, ceiling }) =>
        `${suite}: the policy \`${policy}\` understands nothing, and scores ${score.toFixed(2)} on ${items} items${part ? ` of ${part}` : ""}. Chance is ${chance.toFixed(2)}, and the most allowed is ${ceiling.toFixed(2)}. Reword the items that it passes.`,
    );
}
