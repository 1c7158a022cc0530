import type { Check } from "../../checks/check.js";
import type { Step } from "../../probe/script.js";
import type { Case, PlannedProbe } from "../plan.js";

/** Where a flaw lies in a plan, which holds no paths. */
export type Site =
  | { kind: "probe" | "oracle"; suite: string; probe: string }
  | { kind: "step"; step: number }
  | { kind: "plan" };

/** A `fault` makes a score mean something else than it says. A `warning` may be what the author intends. */
export type Severity = "fault" | "warning";

export interface Flaw {
  rule: string;
  severity: Severity;
  site: Site;
  /** What is wrong, then the fix. */
  message: string;
}

/** An applicable probe in one case. */
export interface Asked extends PlannedProbe {
  spoken: Extract<Step, { kind: "probe" }>;
  /** The checks that make its score. */
  checks: Check[];
}

export function askedIn({ probes, script }: Case): Asked[] {
  return probes.flatMap((planned) => {
    const spoken = script.steps[planned.step];
    const checks = planned.binding.checks.filter(({ aspect }) => aspect === "identity");
    return spoken?.kind === "probe" ? { ...planned, spoken, checks } : [];
  });
}

export function siteOf(kind: "probe" | "oracle", { suite, probe }: Asked): Site {
  return { kind, suite, probe };
}

export type Chooses = Extract<Check, { kind: "chooses" }>;

/** What a probe says apart from its options. */
export function framingOf({ spoken }: Asked, { options }: Chooses): string {
  const said = spoken.turns.map(({ text }) => text).join("\n");
  return options.reduce((text, option) => text.replace(`${option.letter}) ${option.text}`, ""), said);
}

/** Whether a choice is among the contract's values, and not among options that the probe wrote. */
export function isAmongValues({ options }: Chooses, { versions }: Case): boolean {
  return options.every(({ key }) => versions.some(({ values }) => values.some(({ name }) => name === key)));
}
