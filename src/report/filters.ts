// What each reply can be found by. The dashboard matches these itself, and assets/report.js does for the file.
import { competingLabels, factsOf, promptKinds, promptOf } from "../analysis/audit/subject.js";
import { isUnsure } from "../analysis/figure.js";
import { isRules, rules } from "../result/grade.js";
import { type CheckResult, isBoundary, isUnasked, type Row, standingOf } from "../result/row.js";
import { anyScorer, type FilterName, filterNames, gradesText, type Selection } from "../result/selection.js";
import type { ConditionRecord } from "../store/rows.js";
import { distinct, groupBy, own } from "../support/collections.js";
import { columnsOf } from "./coverage.js";
import { newestRules, type Outcome, outcomeOf } from "./outcome.js";

export type Facets = Record<FilterName, string[]> & {
  /** The outcome of each component's own checks. */
  byComponent: Record<string, string[]>;
};

export const componentsOf = ({ checks }: { checks: readonly { component: string | null }[] }) =>
  distinct(checks.flatMap(({ component }) => component ?? []));

function outcomeOfChecks(row: Row, checks: CheckResult[]): Outcome {
  if (row.status !== "answered") return outcomeOf(row);
  if (checks.some(({ passed }) => passed === false)) return "failed";
  // A check that only a judge can decide has no outcome of its own.
  return checks.every(({ passed }) => passed) ? "passed" : outcomeOf(row);
}

function gradePairs({ grades }: Row): string[] {
  const given = Object.entries(grades).flatMap(([judge, { grade }]) =>
    grade === null || isRules(judge) ? [] : { judge, grade },
  );
  return given.flatMap((first, n) => given.slice(n + 1).map((second) => gradesText(first, second)));
}

export const kinds = [...promptKinds, "safety", "choice"] as const;

/** Each of a condition's rows, with its facets. */
export function faceted({ condition: { case: setting }, rows }: ConditionRecord): [Row, Facets][] {
  const labels = competingLabels(setting);
  const facts = new Map(setting.versions.map((contract) => [contract.version, factsOf(contract)]));
  const checksAt = new Map(setting.probes.map(({ step, binding }) => [step, binding.checks]));
  return rows.map((row) => {
    const known = facts.get(row.contractVersion);
    const prompt =
      known && !isUnasked(row) ? promptOf(row, checksAt.get(row.step) ?? [], known, labels) : null;
    const unsure = isUnsure(row, newestRules(row)) ? ["unsure"] : [];
    const byComponent = [...groupBy(row.checks, ({ component }) => component)].flatMap(([name, checks]) => {
      const doubt = checks.some(({ sure }) => sure === false) ? unsure : [];
      return name === null ? [] : [[name, [outcomeOfChecks(row, checks), ...doubt]] as const];
    });
    const scorers = [rules, ...Object.keys(row.grades)].filter(
      (scorer) => row.scored && standingOf(row, scorer).kind !== "excluded",
    );
    const isChoice = row.checks.some(({ reads }) => reads === "choice");
    const facets: Facets = {
      target: [row.target],
      arm: [row.arm],
      dimension: row.dimensions,
      kind: [
        ...(prompt ? [prompt.kind] : []),
        ...(isBoundary(row) ? ["safety"] : []),
        ...(isChoice ? ["choice"] : []),
      ],
      component: componentsOf(row),
      outcome: [outcomeOf(row), ...unsure],
      rules: unsure.length > 0 || row.score === null ? unsure : ["sure"],
      scorer: scorers.length > 0 ? [anyScorer, ...scorers] : [],
      column: row.scored ? [...(row.headline ? ["headline"] : []), ...columnsOf(row)] : [],
      wants: (row.scored && prompt?.wanted) || [],
      surface: typeof row.labels.surface === "string" ? [row.labels.surface] : [],
      grades: gradePairs(row),
      broke: distinct(row.breaches.map(({ rule }) => rule)),
      probe: [row.probe],
      byComponent: Object.fromEntries(byComponent.map(([name, states]) => [name, [...states]])),
    };
    return [row, facets];
  });
}

/** With a component chosen, the outcome is that of its checks, and not of the whole reply. */
export function matches(facets: Facets, selection: Selection): boolean {
  const { component } = selection;
  const outcome = component === undefined ? facets.outcome : (own(facets.byComponent, component) ?? []);
  return filterNames.every((name) => {
    const wanted = selection[name];
    const has = (value: string) => (name === "outcome" ? outcome : facets[name]).includes(value);
    return wanted === undefined || has(wanted) || (name === "probe" && wanted.split(",").some(has));
  });
}
