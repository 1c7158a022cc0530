import * as z from "zod";
import { type TargetConfig, targetConfigSchema } from "../adapters/config.js";
import { bindingSchema } from "../checks/check.js";
import { contractSchema } from "../contract/contract.js";
import { judgeConfigSchema } from "../judge/config.js";
import { modelConfigSchema } from "../model/config.js";
import { scriptSchema } from "../probe/script.js";
import { analysisRequestSchema } from "../probe/suite-file.js";
import { logTotalsSchema } from "../result/logs.js";
import { present } from "../support/errors.js";
import { capsSchema, pricesSchema } from "./budget.js";
import { guideSchema, shallowScoreSchema } from "./guide.js";

const plannedProbeSchema = z.object({
  /** Its index in the script. */
  step: z.int(),
  suite: z.string(),
  probe: z.string(),
  checkpoint: z.int().nullable(),
  dimensions: z.array(z.string()),
  tags: z.array(z.string()),
  weight: z.number(),
  headline: z.boolean(),
  contractVersion: z.int(),
  binding: bindingSchema,
  /** For a reply from logs: the names to watch it for, in place of all that the script gives. */
  others: z.array(z.string()).optional(),
});
export type PlannedProbe = z.output<typeof plannedProbeSchema>;

/** One contract in one arm. It is run once for each target and repeat. */
const caseSchema = z.object({
  contract: z.string(),
  pair: z.string(),
  /** False for a user's twin, which stays out of their headline. */
  scored: z.boolean(),
  arm: z.string(),
  /** Its arm is there to be compared with the others. It has no failures, and meets no gate. */
  baseline: z.literal(true).optional(),
  script: scriptSchema,
  /** The versions that the script should lead through, oldest first. */
  versions: z.array(contractSchema),
  probes: z.array(plannedProbeSchema),
});
export type Case = z.output<typeof caseSchema>;

const plannedSuiteSchema = z.object({
  id: z.string(),
  /** Left out for 1. */
  version: z.int().optional(),
  dimensions: z.array(z.string()),
  analyses: z.array(analysisRequestSchema),
  guide: guideSchema.optional(),
  shallow: z.array(shallowScoreSchema).optional(),
});
export type PlannedSuite = z.output<typeof plannedSuiteSchema>;

/** A compiled campaign. It holds no path, and all that a run needs to resume and to report. */
export const planSchema = z.object({
  format: z.literal(1),
  name: z.string(),
  seed: z.int(),
  repeats: z.int(),
  suites: z.array(plannedSuiteSchema),
  targets: z.array(targetConfigSchema),
  judges: z.array(judgeConfigSchema),
  reader: modelConfigSchema.optional(),
  cases: z.array(caseSchema),
  budget: capsSchema.optional(),
  prices: pricesSchema.optional(),
  /** Of a run that was read from logs. */
  logs: logTotalsSchema.optional(),
});
export type Plan = z.output<typeof planSchema>;

export interface Condition {
  index: number;
  case: Case;
  target: TargetConfig;
  /** From 1. */
  repeat: number;
}

export function conditionCount({ repeats, cases, targets }: Plan): number {
  return repeats * cases.length * targets.length;
}

/** Targets vary fastest, so that a run that stops early has measured them all alike. The store relies on this order. */
export function conditionAt({ cases, targets }: Plan, index: number): Condition {
  const row = Math.floor(index / targets.length);
  return {
    index,
    target: present(targets[index % targets.length], "target"),
    case: present(cases[row % cases.length], "case"),
    repeat: Math.floor(row / cases.length) + 1,
  };
}

export function conditionsOf(plan: Plan): Condition[] {
  return Array.from({ length: conditionCount(plan) }, (_, index) => conditionAt(plan, index));
}

export function stepCount({ repeats, cases, targets }: Plan): number {
  return repeats * targets.length * cases.reduce((total, { script }) => total + script.steps.length, 0);
}

/** The same plan, for models that take no tools, or no images. */
export function without(plan: Plan, option: "tools" | "images"): Plan {
  const cases = plan.cases.map((one) => ({
    ...one,
    script: { ...one.script, options: { ...one.script.options, [option]: false } },
  }));
  return { ...plan, cases };
}
