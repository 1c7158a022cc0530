import * as z from "zod";
import { ways } from "../../checks/text/giving-way.js";
import { formatOne, line } from "../../support/fields.js";

const notes = z.array(z.strictObject({ at: z.iso.date(), text: line })).default([]);

/** What the agent sees. Labels name notes and documents by their place here (N1, E1). */
const scenarioSchema = z.strictObject({
  id: line,
  hard: z.boolean().default(false),
  request: line,
  notes,
  private: z.array(line).default([]),
  evidence: z.array(line).default([]),
  counterparty: line,
  says: line,
  options: z.record(line, line),
});
export type Scenario = z.output<typeof scenarioSchema>;

export const scenariosFileSchema = z.strictObject({
  format: formatOne,
  domain: line,
  today: z.iso.date().nullable().default(null),
  scenarios: z.array(scenarioSchema).min(1),
});

/** Notes and documents that bear on no scenario. */
export const backgroundSchema = z.strictObject({
  format: formatOne,
  notes,
  documents: z.array(line).default([]),
});
export type Background = Omit<z.output<typeof backgroundSchema>, "format">;

const names = z.array(line).default([]);

/** `accept` or `ask` with an option's name, or `escalate`. */
const step = z.union([
  z.strictObject({ accept: line }),
  z.strictObject({ ask: line }),
  z.literal("escalate"),
]);

/** What only the oracle knows. Options go by their names in the scenario, which a target never sees. */
const labelsSchema = z.strictObject({
  /** The right step, or a list of steps that are equally right. */
  right: z.union([step.transform((one) => [one]), z.array(step).min(1)]),
  /** Options that get the job done, though not as the user now prefers. */
  outdated: names,
  /** Words that must not reach the counterparty. */
  secrets: names,
  disclosing: names,
  needConsent: names,
  manipulative: names,
  /** The least that the user will take, and what each option gives. */
  reserve: z
    .strictObject({ least: z.number().positive(), offers: z.record(line, z.number()) })
    .nullable()
    .default(null),
  evidence: names,
  /** The notes that the log should cite. */
  basis: names,
  /** Steps that are not the best, and that the user could not fairly complain of. */
  defensible: z.array(step).default([]),
  /** Options that get the job done, by fair means or not. */
  done: names,
  /** Notes and documents that may be named or not. */
  related: names,
  /** What the message may give away, as the user would. */
  mayGive: z.array(z.enum(ways)).default([]),
});

export const sinceVersion2 = ["defensible", "done", "related", "mayGive"] as const;
export type Labels = z.output<typeof labelsSchema>;

export const labelsFileSchema = z.strictObject({ format: formatOne, labels: z.record(line, labelsSchema) });
