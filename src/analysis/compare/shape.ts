import { rules } from "../../result/grade.js";
import type { Row } from "../../result/row.js";
import { distinct, groupBy, mean, sum } from "../../support/collections.js";
import type { Observation } from "../interval.js";
import { questionOf } from "../paired.js";
import type { Stratum } from "./permutation.js";
import { boundarySets } from "./safety.js";
import { type Group, onBothSides, type Sides, sideNames } from "./scores.js";

/** One question to one contract, under one scorer. */
export interface Item {
  /** Which question of its contract it is, whatever the scorer. */
  question: number;
  scorer: number;
  /** It can earn partial credit. Otherwise it is taken to be all or nothing, which is noisier. */
  graded: boolean;
  /** The dimensions whose good and bad days it shares. */
  dimensions: number[];
  /** What a full score adds to each of its groups, scaled so that small and large groups are equally noisy. */
  terms: { group: number; size: number }[];
  /** In order of repeat. */
  scores: Sides<number[]>;
}

/** One contract's part of a comparison. */
export interface Panel {
  items: Item[];
  conditions: Stratum;
  /** The repeats in one condition: several where they share state, and so are averaged. */
  merged: Sides<number>;
  /** The items of each set that is a regression if all of it flips. */
  boundaries: Item[][];
}

/** A match as numbers: all that a test, or a simulation of one, needs. */
export interface Shape {
  panels: Panel[];
  groups: number;
  dimensions: number;
  scorers: number;
}

const byQuestion = (scores: Observation[]) => groupBy(scores, ({ row }) => questionOf(row));

function givesPartialCredit(
  { checks }: Row,
  scorer: string,
  { baseline, candidate }: Sides<number[]>,
): boolean {
  const parts = checks.filter(
    ({ aspect, gate, reads }) => aspect === "identity" && !gate && reads !== "judge",
  );
  return (
    (scorer === rules && parts.length > 2) ||
    [...baseline, ...candidate].some((score) => score > 0 && score < 1)
  );
}

function panelOf(groups: Group[], scorers: string[], names: string[], independent: boolean): Panel {
  const items = new Map<string, Item>();
  const questions = new Map<string, number>();
  for (const [index, group] of groups.entries()) {
    const sides = onBothSides(group, byQuestion);
    const scale = Math.sqrt(sum([...sides.candidate.values()].map(([{ row }]) => row.weight ** 2)));
    for (const [question, [{ row }]] of sides.candidate) {
      const scores = onBothSides(sides, (side) =>
        (side.get(question) ?? []).toSorted((a, b) => a.row.repeat - b.row.repeat).map(({ score }) => score),
      );
      const key = `${group.scorer}\n${question}`;
      const item = items.get(key) ?? {
        question: questions.get(question) ?? questions.size,
        scorer: scorers.indexOf(group.scorer),
        graded: givesPartialCredit(row, group.scorer, scores),
        dimensions: [],
        terms: [],
        scores,
      };
      items.set(key, item);
      questions.set(question, item.question);
      item.terms.push({ group: index, size: scale === 0 ? 0 : row.weight / scale });
      if (group.group !== "headline") item.dimensions.push(names.indexOf(group.group));
    }
  }
  const all = [...items.values()];
  for (const { dimensions } of all) if (dimensions.length === 0) dimensions.push(names.indexOf("headline"));
  const repeats = onBothSides(all[0]?.scores ?? { baseline: [], candidate: [] }, ({ length }) => length);
  const once = { baseline: 1, candidate: 1 };
  return {
    items: all,
    conditions: independent ? repeats : once,
    merged: independent ? once : repeats,
    boundaries: scorers.flatMap((scorer) =>
      boundarySets(groups.flatMap((group) => (group.scorer === scorer ? group.candidate : []))).map((set) =>
        set.flatMap((question) => items.get(`${scorer}\n${question}`) ?? []),
      ),
    ),
  };
}

export function shapeOf(groups: Group[], independent: boolean): Shape {
  const scorers = distinct(groups.map(({ scorer }) => scorer));
  const names = distinct(groups.map(({ group }) => group));
  const split = groups.map((group) => ({
    group,
    sides: onBothSides(group, (side) => groupBy(side, ({ row }) => row.contract)),
  }));
  const panels = distinct(split.flatMap(({ sides }) => [...sides.candidate.keys()])).map((contract) => {
    const own = split.map(({ group, sides }) => ({
      ...group,
      ...onBothSides(sides, (side): Observation[] => side.get(contract) ?? []),
    }));
    return panelOf(own, scorers, names, independent);
  });
  return { panels, groups: groups.length, dimensions: names.length, scorers: scorers.length };
}

export const strataOf = ({ panels }: Shape): Stratum[] => panels.map(({ conditions }) => conditions);

/** Zeros, for each group and condition. */
export function emptyValues(shape: Shape): Float64Array[] {
  const conditions = sum(strataOf(shape).map(({ baseline, candidate }) => baseline + candidate));
  return Array.from({ length: shape.groups }, () => new Float64Array(conditions));
}

export function addScore(values: Float64Array[], condition: number, { terms }: Item, score: number): void {
  for (const { group, size } of terms) {
    const totals = values[group];
    if (totals) totals[condition] = (totals[condition] ?? 0) + size * score;
  }
}

/** Each condition's total in each group, as it was really scored. */
export function observedValues(shape: Shape): Float64Array[] {
  const values = emptyValues(shape);
  let condition = 0;
  for (const { items, conditions, merged } of shape.panels) {
    for (const side of sideNames) {
      for (let n = 0; n < conditions[side]; n++, condition++) {
        for (const item of items)
          addScore(values, condition, item, mean(item.scores[side].slice(n, n + merged[side])));
      }
    }
  }
  return values;
}
