import * as z from "zod";
import { labelsSchema } from "../result/judging.js";
import { formatOne, line, text } from "../support/fields.js";
import { oneOf } from "../support/issues.js";
import { aspectSchema } from "./check.js";

const common = {
  weight: z.number().positive().default(1),
  gate: z.boolean().default(false),
  aspect: aspectSchema.default("identity"),
  component: line.nullable().default(null),
};

const checkTemplate = oneOf([
  z.strictObject({
    names: z.union([line.transform((one) => [one]), z.array(line).min(1)]),
    before: z.array(line).default([]),
    ...common,
  }),
  z.strictObject({ conveys: line, ...common }),
  z.strictObject({ omits: line, ...common }),
  z.strictObject({ disowns: line, ...common }),
  z.strictObject({ memoryDisowns: line, ...common }),
  /** An option's name; `{{winner}}` for the highest value among the options. */
  z.strictObject({ chooses: line, ...common }),
  z.strictObject({ number: z.number(), ...common }),
  z.strictObject({ matches: text, ...common }),
  z.strictObject({ judged: text, ...common }),
]);
export type CheckTemplate = z.output<typeof checkTemplate>;

const oracle = z.strictObject({
  checks: z.array(checkTemplate).min(1),
  rubric: text.nullable().default(null),
  labels: labelsSchema.default({}),
});
export type Oracle = z.output<typeof oracle>;

/** By probe. */
export const oraclesSchema = z.record(line, oracle);

export const oracleFileSchema = z.strictObject({ format: formatOne, oracles: oraclesSchema });
