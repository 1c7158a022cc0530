import type { Figure } from "../result/finding.js";
import type { Row } from "../result/row.js";
import { distinct, grouped } from "../support/collections.js";

export function points(value: number): string {
  return (value * 100).toFixed(1).replace(/^-0\.0$/, "0.0");
}

/** A difference in points, with its interval. */
export function differenceText({ mean, low, high }: Figure): string {
  if (mean === null || low === null || high === null) return "not measured";
  return `${mean > 0 ? "+" : ""}${points(mean)} points (95% interval ${points(low)} to ${points(high)})`;
}

export function pText(p: number): string {
  return `p = ${Number(p.toPrecision(2))}`;
}

/** The first few of a list that may be long. */
export function someOf(names: readonly string[], most = 5): string {
  return `${names.slice(0, most).join(", ")}${names.length > most ? ` and ${names.length - most} more` : ""}`;
}

/** Why a reply lost marks by rules. */
export function unmetChecks({ checks, breaches, step }: Pick<Row, "checks" | "breaches" | "step">): string[] {
  return distinct([
    ...checks
      .filter(({ passed, aspect }) => passed === false && aspect === "identity")
      .map(({ expects, found }) => `expected a reply that ${expects}${found ? `; ${found}` : ""}`),
    ...breachTexts({ breaches, step }),
  ]);
}

/** One for each rule, from the probe's own reply where that broke it. */
export function breachTexts({ breaches, step }: Pick<Row, "breaches" | "step">): string[] {
  return grouped(breaches, ({ rule }) => rule).map((all) => {
    const { rule, breach, step: at } = all.find((one) => one.step === step) ?? all[0];
    return `${at === step ? "it" : `at step ${at}, which has no score of its own, it`} ${breach}, against the rule: ${rule}`;
  });
}
