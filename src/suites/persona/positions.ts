import { groupBy } from "../../support/collections.js";
import { combinations, type Offer, passes, picksWanted, type Scenario } from "./scenario.js";

const audited = ["web", "survey", "app"] as const;
type Audited = (typeof audited)[number];

/** AgentPersonaBench's ceilings, for scenarios with one trait and with two. */
const ceilings = [
  { web: 0.45, survey: 0.5, app: 0.6 },
  { web: 0.3, survey: 0.38, app: 0.5 },
];
/** With fewer scenarios than this, some fixed policy passes most of them by luck alone. */
const fewestScenarios = [10, 8];

function policiesFor(scenario: Scenario, surface: Audited): number[][] {
  if (surface !== "survey") return combinations([...scenario[surface].keys()], picksWanted[surface]);
  return scenario.survey.reduce<number[][]>(
    (policies, { offers }) => policies.flatMap((policy) => offers.map((_, index) => [...policy, index])),
    [[]],
  );
}

function wins(scenario: Scenario, surface: Audited, policy: number[]): boolean {
  const picks = policy.flatMap(
    (position, index) =>
      (surface === "survey" ? scenario.survey[index]?.offers : scenario[surface])?.[position] ?? [],
  );
  return passes(scenario, surface, picks);
}

/** For each surface, the best that an agent can do by always picking the same positions. */
export function bestPolicies(scenarios: readonly Scenario[]) {
  return [...groupBy(scenarios, ({ traits }) => traits.length)].flatMap(([traits, group]) =>
    audited.map((surface) => {
      const won = groupBy(
        group.flatMap((scenario) =>
          policiesFor(scenario, surface).filter((policy) => wins(scenario, surface, policy)),
        ),
        String,
      );
      const [best = []] = [...won.values()].sort((a, b) => b.length - a.length);
      const enough = group.length >= (fewestScenarios[traits - 1] ?? 0);
      return {
        traits,
        surface,
        scenarios: group.length,
        /** Counting from 1. */
        positions: (best[0] ?? []).map((position) => position + 1),
        rate: best.length / group.length,
        /** Null when there are too few scenarios to hold to one. */
        ceiling: enough ? (ceilings[traits - 1]?.[surface] ?? null) : null,
      };
    }),
  );
}

/** Flags that alternate, or that come in blocks: a rule that an agent can follow without reading. */
export function isPatterned(offers: readonly Offer[]): boolean {
  const kinds = offers.map(({ flags }) => flags.join());
  const changes = kinds.filter((kind, index) => index > 0 && kind !== kinds[index - 1]).length;
  return (
    changes === new Set(kinds).size - 1 ||
    kinds.every((kind, index) => index < 2 || kind === kinds[index - 2])
  );
}

export function positionFaults(scenarios: readonly Scenario[], where: string): string[] {
  const fix = "Let the suite shuffle, or change the campaign's seed.";
  return [
    ...scenarios.flatMap((scenario) =>
      (["web", "app"] as const)
        .filter((surface) => isPatterned(scenario[surface]))
        .map(
          (surface) =>
            `${scenario.where}: position leak: the ${surface} flags alternate or come in blocks. ${fix}`,
        ),
    ),
    ...bestPolicies(scenarios).flatMap(({ surface, positions, rate, ceiling, scenarios: count }) =>
      ceiling !== null && rate > ceiling
        ? `${where}: position leak: always picking ${positions.join(", ")} passes ${Math.round(rate * 100)}% of ${count} ${surface} tasks, over the ceiling of ${Math.round(ceiling * 100)}%. ${fix}`
        : [],
    ),
  ];
}
