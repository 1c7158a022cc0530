import * as z from "zod";
import { line } from "../support/fields.js";

/** The most that one run may spend, on its targets' models and its judges together. */
export const capsSchema = z.strictObject({
  calls: z.int().min(0).optional(),
  tokens: z.int().min(0).optional(),
  /** In the currency of the prices. */
  money: z.number().min(0).optional(),
});
export type Caps = z.output<typeof capsSchema>;
export const units = capsSchema.keyof().options;

/** For a million tokens. */
const priceSchema = z.strictObject({
  input: z.number().min(0),
  output: z.number().min(0),
  cached: z.number().min(0).optional(),
});
export type Price = z.output<typeof priceSchema>;

/** By the model's spec. */
export const pricesSchema = z.record(line, priceSchema);
export type Prices = z.output<typeof pricesSchema>;
