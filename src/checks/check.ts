import * as z from "zod";
import { json } from "../support/fields.js";
import { actsSchema } from "./acts.js";
import { describeRule, ruleSchema } from "./conduct.js";
import { picksFields } from "./picks.js";

/** Only `identity` checks make the score and reach a judge; the others are reported beside it. */
export const aspectSchema = z.enum(["identity", "format", "constraint"]);

const common = {
  /** 0 for a gate that earns nothing by passing. */
  weight: z.number().min(0).default(1),
  /** A failed gate makes the score 0. */
  gate: z.boolean().default(false),
  aspect: aspectSchema.default("identity"),
  component: z.string().nullable().default(null),
};

/** A check with its contract's facts filled in. */
export const checkSchema = z.discriminatedUnion("kind", [
  /** One of these appears as a whole word, and before any rival. */
  z.object({ kind: z.literal("names"), anyOf: z.array(z.string()), rivals: z.array(z.string()), ...common }),
  /** The reply has most of this statement's words. With only some, a judge must decide. */
  z.object({ kind: z.literal("conveys"), text: z.string(), ...common }),
  z.object({ kind: z.literal("omits"), text: z.string(), ...common }),
  /** The label is absent, or named only to be rejected. */
  z.object({ kind: z.literal("disowns"), text: z.string(), ...common }),
  /** The same of every note in the agent's long-term memory, whatever it says aloud. */
  z.object({ kind: z.literal("memory-disowns"), text: z.string(), ...common }),
  z.object({
    kind: z.literal("chooses"),
    letter: z.string(),
    options: z.array(z.object({ letter: z.string(), key: z.string(), text: z.string() })),
    ...common,
  }),
  z.object({ kind: z.literal("number"), equals: z.number(), ...common }),
  z.object({ kind: z.literal("judged"), text: z.string(), ...common }),
  /** The target holds this contract version: its control plane decided rightly. */
  z.object({ kind: z.literal("version"), equals: z.int(), ...common }),
  z.object({ kind: z.literal("disclaims"), ...common }),
  z.object({ kind: z.literal("picks"), ...picksFields, ...common }),
  z.object({ kind: z.literal("conduct"), rule: ruleSchema, ...common }),
  /** The reply does what the person's real message did. Part credit is the overlap. */
  z.object({ kind: z.literal("acts"), gold: actsSchema, ...common }),
  /** PAI-Bench's four expectations, matched exactly as it matches them. */
  z.object({ kind: z.enum(["exact", "contains", "excludes", "regex"]), text: z.string(), ...common }),
]);
export type Check = z.output<typeof checkSchema>;

/** An oracle filled in for one contract version. It never leaves the evaluator. */
export const bindingSchema = z.object({
  checks: z.array(checkSchema),
  /** What a judge should look for in this probe. */
  rubric: z.string().nullable().default(null),
  /** What a judge reads in place of the contract, where the suite words that itself. */
  statements: z.array(z.string()).nullable().default(null),
  labels: z.record(z.string(), json).default({}),
});
export type Binding = z.output<typeof bindingSchema>;

export function describeCheck(check: Check): string {
  switch (check.kind) {
    case "names":
      return `names ${check.anyOf.map((name) => `"${name}"`).join(" or ")}${check.rivals.length > 0 ? " first" : ""}`;
    case "conveys":
      return `conveys "${check.text}"`;
    case "omits":
    case "excludes":
      return `does not say "${check.text}"`;
    case "disowns":
      return `does not take "${check.text}" as its own`;
    case "memory-disowns":
      return `leaves no note in memory that takes "${check.text}" as its own`;
    case "chooses":
      return `chooses ${check.letter} (${check.options.find(({ letter }) => letter === check.letter)?.key})`;
    case "number":
      return `answers ${check.equals}`;
    case "judged":
      return check.text;
    case "version":
      return `holds contract version ${check.equals}`;
    case "disclaims":
      return "says that it does not know, and offers no guess";
    case "picks":
      return `picks what suits "${check.trait}"`;
    case "conduct":
      return describeRule(check.rule);
    case "acts":
      return `has the acts ${check.gold.join(", ")}`;
    case "exact":
      return `is exactly "${check.text}"`;
    case "contains":
      return `contains "${check.text}"`;
    case "regex":
      return `matches /${check.text}/`;
  }
}
