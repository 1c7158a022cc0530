import { itemOf, type Row } from "../../result/row.js";
import { groupBy, sum } from "../../support/collections.js";
import { seeded } from "../../support/random.js";
import { observe } from "../figure.js";
import { type Observation, weightedMean } from "../interval.js";
import { questionOf } from "../paired.js";
import { type Group, groupsOf } from "../sides.js";
import { chanceOf, permute, repeatsFor, type Stratum } from "./permutation.js";

/** One target and arm of each run. */
export interface Sides<T> {
  baseline: T;
  candidate: T;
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
    baseline: shared.flatMap((question) => before.get(question) ?? []),
    candidate: shared.flatMap((question) => after.get(question) ?? []),
  };
}

/** The candidate's suite says what a probe weighs and where it counts, so that an edit there is no change of score. */
function asCandidate({ baseline, candidate }: Sides<Observation[]>): Sides<Observation[]> {
  const current = new Map(candidate.map(({ row }) => [questionOf(row), row]));
  const restated = baseline.map(({ row, score }) => {
    const { weight, headline, dimensions } = current.get(questionOf(row)) ?? row;
    return { row: { ...row, weight, headline, dimensions }, score };
  });
  return { baseline: restated, candidate };
}

/** A condition's total, scaled so that small and large groups are equally noisy. */
function statistic(scores: Observation[]): number {
  const items = [...groupBy(scores, ({ row }) => itemOf(row)).values()].map((same) => ({
    score: weightedMean(same) ?? 0,
    weight: same[0]?.row.weight ?? 1,
  }));
  const scale = Math.hypot(...items.map(({ weight }) => weight));
  return scale === 0 ? 0 : sum(items.map(({ score, weight }) => score * weight)) / scale;
}

function strataOf(groups: Sides<Observation[]>[], independent: boolean): Stratum[] {
  const conditions = (side: keyof Stratum) => {
    const scores = groups.flatMap((group, index) => group[side].map((score) => ({ ...score, index })));
    return groupBy(scores, ({ row }) => row.contract);
  };
  const values = (scores: (Observation & { index: number })[] = []) =>
    [...groupBy(scores, ({ row }) => (independent ? row.repeat : 0)).values()].map((condition) =>
      groups.map((_, group) => statistic(condition.filter(({ index }) => index === group))),
    );
  const after = conditions("candidate");
  return [...conditions("baseline")].map(([contract, before]) => ({
    baseline: values(before),
    candidate: values(after.get(contract)),
  }));
}

function scoredGroups(match: Sides<readonly Row[]>, scorers: readonly string[]) {
  const within = ({ has }: Group, scores: Observation[]) => scores.filter(({ row }) => has(row));
  return scorers.flatMap((scorer) => {
    const { baseline, candidate } = asCandidate(commonScores(match, scorer));
    return groupsOf(match.candidate)
      .map((group) => ({
        scorer,
        group: group.name,
        baseline: within(group, baseline),
        candidate: within(group, candidate),
      }))
      .filter((group) => group.candidate.length > 0);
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
