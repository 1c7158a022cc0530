import type { Row } from "../../result/row.js";
import { groupBy, sum } from "../../support/collections.js";
import { present } from "../../support/errors.js";
import { seeded } from "../../support/random.js";
import { observe } from "../figure.js";
import type { Observation } from "../interval.js";
import { questionOf } from "../paired.js";
import { groupsOf } from "../sides.js";
import { chanceOf, permute, repeatsFor, type Stratum } from "./permutation.js";

/** One target and arm of each run. */
export interface Sides<T> {
  baseline: T;
  candidate: T;
}

export function onBothSides<T, R>(sides: Sides<T>, work: (one: T, side: keyof Sides<T>) => R): Sides<R> {
  return { baseline: work(sides.baseline, "baseline"), candidate: work(sides.candidate, "candidate") };
}

export interface GroupResult extends Sides<Observation[]> {
  scorer: string;
  group: string;
  /** The test's statistic: the largest names the group. */
  drop: number;
  /** Corrected for every group, scorer, target and arm that the gate looks at. */
  p: number;
  regressed: boolean;
}

export interface GateResult {
  groups: GroupResult[];
  labellings: number;
  /** `repeats` is the number that both runs need; null where repeats share state, so that none would do. */
  lacks: { repeats: number | null; labellings: number } | null;
}

/** One false alarm in this many comparisons, at most. */
const odds = 20;

/** The candidate's suite says what a probe weighs and where it counts, so that an edit there is no change of score. */
function restated(repeats: Observation[], current: Row | undefined): Observation[] {
  const place = (row?: Row) => `${row?.weight} ${row?.headline} ${row?.dimensions}`;
  if (!current || place(current) === place(repeats[0]?.row)) return repeats;
  const { weight, headline, dimensions } = current;
  return repeats.map(({ row, score }) => ({ row: { ...row, weight, headline, dimensions }, score }));
}

/** The scores of the questions that every repeat of both runs has scored. Unanswered ones are 0. */
export function commonScores(
  { baseline, candidate }: Sides<readonly Row[]>,
  scorer: string,
): Sides<Observation[]> {
  const complete = (rows: readonly Row[]) =>
    new Map(
      [...groupBy(rows, questionOf)].flatMap(([question, repeats]) => {
        const { scored } = observe(repeats, scorer, "strict");
        return scored.length === repeats.length ? [[question, scored] as const] : [];
      }),
    );
  const [before, after] = [complete(baseline), complete(candidate)];
  const shared = [...before.keys()].filter((question) => after.has(question));
  return {
    baseline: shared.flatMap((question) =>
      restated(before.get(question) ?? [], after.get(question)?.[0]?.row),
    ),
    candidate: shared.flatMap((question) => after.get(question) ?? []),
  };
}

/** A condition's total, scaled so that small and large groups are equally noisy. Merged repeats are averaged. */
function statistic(scores: Observation[], repeats: number): number {
  const squares = sum(scores.map(({ row }) => row.weight ** 2));
  return squares === 0
    ? 0
    : sum(scores.map(({ row, score }) => score * row.weight)) / Math.sqrt(squares * repeats);
}

function strataOf(groups: Sides<Observation[]>[], independent: boolean): Stratum[] {
  const conditionsOf = (side: keyof Stratum) => {
    const contracts = new Map<string, Map<number, number[]>>();
    for (const [index, group] of groups.entries()) {
      for (const [contract, scores] of groupBy(group[side], ({ row }) => row.contract)) {
        const conditions = contracts.get(contract) ?? new Map<number, number[]>();
        contracts.set(contract, conditions);
        const repeats = groupBy(scores, ({ row }) => row.repeat);
        for (const [repeat, own] of independent ? repeats : new Map([[0, scores]])) {
          const values = conditions.get(repeat) ?? groups.map(() => 0);
          conditions.set(repeat, values.with(index, statistic(own, independent ? 1 : repeats.size)));
        }
      }
    }
    return contracts;
  };
  const after = conditionsOf("candidate");
  return [...conditionsOf("baseline")].map(([contract, before]) => ({
    baseline: [...before.values()],
    candidate: [...present(after.get(contract), "contract").values()],
  }));
}

function scoredGroups(match: Sides<readonly Row[]>, scorers: readonly string[]) {
  return scorers.flatMap((scorer) => {
    const scores = commonScores(match, scorer);
    return groupsOf(match.candidate).flatMap(({ name, has }) => {
      const within = onBothSides(scores, (side) => side.filter(({ row }) => has(row)));
      return within.candidate.length > 0 ? { scorer, group: name, ...within } : [];
    });
  });
}

/** The permutation test of docs/compare.md, over every match at once. */
export function gate(
  matches: Sides<readonly Row[]>[],
  scorers: readonly string[],
  seed: number,
): GateResult[] {
  const enough = odds * matches.length;
  const tests = matches.map((match, index) => {
    const groups = scoredGroups(match, scorers);
    // If one side's repeats merge, so must the other's, or the two would not be exchangeable.
    const independent = [...match.baseline, ...match.candidate].every((row) => row.independent);
    const strata = strataOf(groups, independent);
    const permuted = permute(strata, Math.max(1000, 5 * enough), seeded("gate", seed, index));
    return { groups, independent, contracts: strata.length, ...permuted };
  });
  return tests.map(({ groups, independent, contracts, drops, labellings }) => ({
    labellings,
    lacks:
      labellings >= enough
        ? null
        : {
            repeats: independent && contracts > 0 ? repeatsFor(enough, contracts) : null,
            labellings: enough,
          },
    groups: groups.map((group, index) => {
      const drop = drops[index] ?? 0;
      const p = chanceOf(drop, tests);
      return { ...group, drop, p, regressed: drop > 0 && p * odds <= 1 + 1e-12 };
    }),
  }));
}
