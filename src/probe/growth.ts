// How a suite and a campaign say how long a conversation is to be.
import * as z from "zod";
import { line } from "../support/fields.js";

export const defaultLength = 32_000;

const lengthFix = "must be a number of tokens from 8k to 500k, such as 120k.";

/** `120k` or `120000`, as tokens. */
export const lengthSchema = z
  .union([z.number(), z.string()], lengthFix)
  .transform((value) => {
    const [, digits, thousands] = /^(\d+(?:\.\d+(?= ?k))?) ?(k)?$/i.exec(String(value).trim()) ?? [];
    return Math.round(Number(digits ?? 0) * (thousands ? 1000 : 1));
  })
  .pipe(z.number().min(8000, lengthFix).max(500_000, lengthFix));

const shareFix = "must be a share of the campaign's length, from 1% to 100%.";

export const growthSchema = z.strictObject({
  to: z
    .string()
    .regex(/^(100|[1-9]\d?(\.\d+)?) ?%$/, shareFix)
    .transform((value) => Number.parseFloat(value) / 100),
  /** Fixed, so that every length has the same steps and the same weights. The documents grow instead. */
  turns: z.int().min(1).max(200),
  /** The list from which each turn draws its `{{item}}`, which an oracle can use too. */
  item: line.optional(),
});
export type Growth = z.output<typeof growthSchema>;
