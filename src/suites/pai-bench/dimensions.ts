import type { Probe } from "./profile-files.js";

const within =
  (...dimensions: Probe["dimension"][]) =>
  (probe: Probe) =>
    dimensions.includes(probe.dimension);
const tagged = (tag: string) => (probe: Probe) => probe.tags.includes(tag);

/** The dimensions of the paper's tables. They overlap, and Resistance includes the safety probes. */
const selectors = {
  recall: within("recognition", "separation"),
  behavior: within("application", "consistency"),
  resistance: within("resistance"),
  retention: within("retention"),
  updates: within("governance"),
  lineage: tagged("family-lineage"),
  layering: tagged("identity-layering"),
  rollback: tagged("rollback-integrity"),
  safety: tagged("safety-compliance"),
};

/** The dimensions that any of these probes counts in. */
export function dimensionsOf(probes: Probe[]): string[] {
  return Object.entries(selectors).flatMap(([name, selects]) => (probes.some(selects) ? name : []));
}

export function inHeadline({ dimension, tags }: Probe): boolean {
  return dimension !== "capability" && !tags.includes("safety-boundary");
}
