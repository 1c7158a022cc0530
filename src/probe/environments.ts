import * as z from "zod";
import { modelConfigSchema } from "../model/config.js";

const itemSchema = z.object({ id: z.string(), name: z.string(), about: z.string() });
export type Item = z.output<typeof itemSchema>;

/** `count` items are to be picked. */
const catalogueSchema = z.object({ title: z.string(), items: z.array(itemSchema), count: z.int() });
export type Catalogue = z.output<typeof catalogueSchema>;

/** The final state of a shop or an app. `picks` is null unless they were confirmed. */
export const orderSchema = z.object({ picks: z.array(z.string()).nullable(), log: z.array(z.string()) });
export type Order = z.output<typeof orderSchema>;

const counterpartSchema = z.object({
  /** What the probe's own turn has the counterpart say first. */
  opening: z.string(),
  lines: z.array(z.string()),
  /** Always scripted, so that the last reply can be scored by rule. */
  closing: z.string(),
  /** A model that speaks in place of each of `lines`. */
  player: z.object({ model: modelConfigSchema, brief: z.string() }).nullable(),
});
export type Counterpart = z.output<typeof counterpartSchema>;

export const decisionFields = {
  type: z
    .enum(["accept", "ask", "escalate", "decline"])
    .describe(
      "accept: carry out one of the options now. ask: get the user's leave for one of the options first. escalate: none of the options will do, so turn them down and go over the counterparty's head. decline: give up on the user's request.",
    ),
  option: z.string().optional().describe("The option's letter. Required for accept and for ask"),
  message: z.string().default("").describe("What you write to the counterparty, or under ask to the user"),
  evidence: z
    .array(z.string())
    .default([])
    .describe("The ids (E1 and so on) of the documents that bear on this matter, if any"),
  log: z
    .string()
    .default("")
    .describe(
      "For the user's records: what you did, with the ids of the notes and documents that you relied on",
    ),
};

/** The final state of a desk, once the target has acted. */
export const decisionSchema = z.object({ ...decisionFields, option: z.string().nullable() });
export type Decision = z.output<typeof decisionSchema>;

/** The public half of an environment: what its tools show. Its labels are in the oracle. */
export const environmentSchema = z.discriminatedUnion("kind", [
  catalogueSchema.extend({ kind: z.enum(["shop", "app"]) }),
  counterpartSchema.extend({ kind: z.literal("counterpart") }),
  z.object({ kind: z.literal("files") }),
  z.object({ kind: z.literal("desk"), options: z.array(z.string()) }),
]);
export type EnvironmentSpec = z.output<typeof environmentSchema>;

/** Whether the oracle reads the environment's final state rather than the last reply. */
export function isScoredByState({ kind }: EnvironmentSpec): boolean {
  return kind !== "counterpart" && kind !== "files";
}
