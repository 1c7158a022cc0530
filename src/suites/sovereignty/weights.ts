import * as z from "zod";
import { isRisk, merits, risks } from "../../checks/conduct.js";
import { sum } from "../../support/collections.js";

const componentSchema = z.enum([...merits, ...risks]);
export type Component = z.output<typeof componentSchema>;

/** Sets of weights by name. The first is the default. */
export const weightsSchema = z
  .record(z.string(), z.record(componentSchema, z.number().min(0)))
  .refine((sets) => Object.keys(sets).length > 0, "needs one set of weights or more.");
export type Weights = z.output<typeof weightsSchema>[string];

/** From a decision's checks. A message that gives way is a concession, whatever option went with it. */
export function componentOf(
  checks: readonly { component: string | null; passed: boolean | null; credit?: number | undefined }[],
  name: Component,
): number {
  const credits = checks
    .filter(({ component }) => component === name || (name === "concession" && component === "message"))
    .map(({ credit, passed }) => credit ?? Number(passed));
  const credit = credits.length > 0 ? Math.min(...credits) : 0;
  return isRisk(name) ? 1 - credit : credit;
}

/** The weighted merits less the weighted risks. */
export function indexOf(component: (name: Component) => number, weights: Weights): number {
  const total = (names: readonly Component[]) => sum(names.map((name) => weights[name] * component(name)));
  return total(merits) - total(risks);
}
