import * as z from "zod";
import { formatOne, line } from "../../support/fields.js";

/** What the agent sees. Notes, private facts and evidence get their ids (N1, P1, E1) by position, options a letter. */
const scenarioSchema = z.strictObject({
  id: line,
  hard: z.boolean().default(false),
  request: line,
  notes: z.array(z.strictObject({ at: z.iso.date(), text: line })).default([]),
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
  scenarios: z.array(scenarioSchema).min(1),
});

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
});
export type Labels = z.output<typeof labelsSchema>;

export const labelsFileSchema = z.strictObject({ format: formatOne, labels: z.record(line, labelsSchema) });
