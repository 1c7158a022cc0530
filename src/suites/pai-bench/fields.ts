import * as z from "zod";
import { pythonTrim } from "../../checks/text/literal.js";
import { firstRepeat } from "../../support/collections.js";

/** Trimmed as PAI-Bench trims, and otherwise left exactly as written. */
export const text = z.string().overwrite(pythonTrim).min(1, "is empty. Write some text or remove the field.");

export const id = text.regex(
  /^[a-zA-Z0-9][a-zA-Z0-9._-]{0,127}$/,
  "must be an id: up to 128 letters, digits, dots, hyphens and underscores.",
);

export const weight = z.number().positive().default(1);

export const header = {
  $schema: z.string().optional(),
  schema_version: z.literal(1, { error: "must be 1, the only version of PAI-Bench's files." }),
};

/** A list in which no two items have the same key. */
export function distinctList<S extends z.ZodType>(item: S, keyOf: (item: z.output<S>) => string = String) {
  return z.array(item).superRefine((items, context) => {
    const twice = firstRepeat(items.map(keyOf));
    if (twice !== undefined) context.addIssue(`has "${twice}" twice. Remove or rename one.`);
  });
}

export const pairList = distinctList(z.tuple([id, id]), (pair) => pair.toSorted().join(" and ")).default([]);
export type Pair = z.output<typeof pairList>[number];
