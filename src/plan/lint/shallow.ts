import { coinTail } from "../../analysis/distributions.js";
import { distinct, grouped, mean, type NonEmpty } from "../../support/collections.js";
import type { Asked, Flaw } from "./flaw.js";
import { type Sort, type Trial, trialsOf } from "./policies.js";

/** 5%, shared among the policies. It takes eight right of eight two-way choices. */
const level = 0.005;

export interface Standing {
  suite: string;
  /** Null for the whole suite. */
  dimension: string | null;
  sort: Sort;
  policy: string;
  items: number;
  score: number;
  chance: number;
}

function standingOf(trials: NonEmpty<Trial>, dimension: string | null): Standing {
  const [{ asked, sort, policy }] = trials;
  // Asking an item again is no further evidence.
  const items = grouped(trials, ({ item }) => item);
  const average = (key: "score" | "chance") =>
    mean(items.map((same) => mean(same.map((trial) => trial[key]))));
  const figures = { items: items.length, score: average("score"), chance: average("chance") };
  return { suite: asked.suite, dimension, sort, policy, ...figures };
}

/** For each suite, sort of probe and policy: its standing on the whole, then on each dimension. */
export function standingsOf(asked: Asked[]): Standing[][] {
  const trials = asked.filter(({ checkpoint }) => !checkpoint).flatMap(trialsOf);
  return grouped(trials, ({ asked, sort, policy }) => JSON.stringify([asked.suite, sort, policy])).map(
    (all) => [
      standingOf(all, null),
      ...grouped(
        all.flatMap((trial) => distinct(trial.asked.dimensions).map((dimension) => ({ trial, dimension }))),
        ({ dimension }) => dimension,
      ).map(([first, ...rest]) =>
        standingOf([first.trial, ...rest.map(({ trial }) => trial)], first.dimension),
      ),
    ],
  );
}

/** Unequal chances and part credit only narrow the spread, so a coin's tail errs towards silence. */
function beatsChance({ items, score, chance }: Standing): boolean {
  return score > chance && chance > 0 && coinTail(Math.floor(score * items + 1e-9), items, chance) < level;
}

function flawOf({ suite, dimension, sort, policy, items, score, chance }: Standing): Flaw {
  const where = dimension === null ? suite : `${suite}'s ${dimension}`;
  const fix =
    sort === "choices" && !["echo", "refuse"].includes(policy)
      ? "Vary the right option's place, length and wording."
      : "Give each a partner in which that answer is wrong.";
  const message = `the policy \`${policy}\` scores ${score.toFixed(2)} on the ${items} ${sort} of ${where}, where chance is ${chance.toFixed(2)}. ${fix}`;
  return { rule: "shallow", severity: "warning", location: { kind: "plan" }, message };
}

/** Policies that understand nothing, and yet score more than luck explains. */
export function shallowWins(asked: Asked[]): Flaw[] {
  return standingsOf(asked).flatMap((standings) => {
    const wins = standings.filter(beatsChance);
    return (wins[0]?.dimension === null ? wins.slice(0, 1) : wins).map(flawOf);
  });
}
