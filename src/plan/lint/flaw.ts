import { checkerOf } from "../../checks/check.js";
import type { Checker } from "../../checks/kind.js";
import type { Objection } from "../../checks/objections.js";
import { kindOfEnvironment } from "../../environments/list.js";
import type { Step } from "../../probe/script.js";
import { distinct } from "../../support/collections.js";
import { remembered } from "../../support/remembered.js";
import type { Case, PlannedProbe } from "../plan.js";

/** Where a flaw lies in a plan, which holds no paths. */
export type Location =
  | { kind: "probe" | "oracle"; suite: string; probe: string }
  | { kind: "step"; step: number }
  | { kind: "plan" };

export type Severity = Objection["severity"];

export interface Flaw extends Objection {
  location: Location;
}

/** An applicable probe in one case. */
export interface Asked extends PlannedProbe {
  spoken: Extract<Step, { kind: "probe" }>;
  /** The checks that make its score. */
  checks: Checker[];
  /** Its last turn, with those that its environment scripts. */
  question: string;
}

export const askedIn = remembered(({ probes, script }: Case): Asked[] =>
  probes.flatMap((planned) => {
    const spoken = script.steps[planned.step];
    if (spoken?.kind !== "probe") return [];
    const checks = planned.binding.checks.filter(({ aspect }) => aspect === "identity").map(checkerOf);
    const { turns, environment } = spoken;
    const later = (environment && kindOfEnvironment(environment).says?.(environment)) ?? [];
    return { ...planned, spoken, checks, question: [turns.at(-1)?.text, ...later].join("\n") };
  }),
);

export function locationOf(kind: "probe" | "oracle", { suite, probe }: Asked): Location {
  return { kind, suite, probe };
}

export type Chooses = NonNullable<Checker["choice"]>;

export const choicesIn = ({ checks }: Asked) => checks.flatMap(({ choice }) => choice ?? []);

/** What a probe says apart from its options. */
export function framingOf({ spoken, question }: Asked, { options }: Chooses): string {
  const said = [...spoken.turns.slice(0, -1).map(({ text }) => text), question].join("\n");
  return options.reduce((text, option) => text.replaceAll(`${option.letter}) ${option.text}`, ""), said);
}

/** In any version of its contract. */
export const valueNamesIn = remembered(
  ({ versions }: Case) =>
    new Set(
      distinct(versions.map(({ values }) => values))
        .flat()
        .map(({ name }) => name),
    ),
);

/** Whether a choice is among the contract's values, and not among options that the probe wrote. */
export function isAmongValues({ options }: Chooses, subject: Case): boolean {
  return options.every(({ key }) => valueNamesIn(subject).has(key));
}
