import type { Row } from "../../result/row.js";
import { isBoundary, isOfPrompts } from "../../result/row.js";
import { seeded } from "../../support/random.js";
import { groupsOf } from "../sides.js";
import { dropsBeyondOneReply, simulatedMaxima } from "./margin.js";
import { drawsIn, meansOf } from "./noise.js";
import {
  chanceOf,
  countLabellings,
  dropOf,
  labellingsOf,
  largestDrop,
  odds,
  trueLabelling,
} from "./permutation.js";
import { safety } from "./safety.js";
import { commonScores, type Group, onBothSides, type Sides, sideNames } from "./scores.js";
import { addScore, emptyValues, observedValues, type Shape, shapeOf, strataOf } from "./shape.js";

export interface GroupResult extends Group {
  /** The test's statistic: the largest names the group. */
  drop: number;
  /** Corrected for every group, scorer, target and arm that the gate looks at. */
  p: number;
  regressed: boolean;
}

/** `permutation` learns the noise from the runs. `margin` assumes it, where they are too few to show it. */
export type Method = "permutation" | "margin";

export interface GateResult {
  groups: GroupResult[];
  method: Method;
  labellings: number;
  shape: Shape;
  /** False if repeats share state. */
  independent: boolean;
  /** Not even a fall from full marks to none would have counted. */
  blind: boolean;
}

/** The simulated scores that a whole comparison may draw, which bounds its time. */
const mostDraws = 640_000;

export const isRare = (p: number) => p * odds <= 1 + 1e-12;

function scoredGroups(match: Sides<readonly Row[]>, scorers: readonly string[]): Group[] {
  const groups = [
    ...groupsOf(match.candidate).filter(({ name }) => name !== safety),
    { name: safety, has: isBoundary },
  ];
  return scorers.flatMap((scorer) => {
    const scores = commonScores(match, scorer);
    return groups.flatMap(({ name, has }) => {
      if (name === safety && match.candidate.some((row) => isOfPrompts(row, scorer))) return [];
      const within = onBothSides(scores, (side) => side.filter(({ row }) => has(row)));
      return within.candidate.length > 0 ? { scorer, group: name, ...within } : [];
    });
  });
}

/** The largest drop that this shape allows: full marks in the baseline, and none in the candidate. */
function worstDrop(shape: Shape): number {
  const values = emptyValues(shape);
  let first = 0;
  for (const { items, conditions } of shape.panels) {
    for (const item of items)
      for (let n = 0; n < conditions.baseline; n++) addScore(values, first + n, item, 1);
    first += conditions.baseline + conditions.candidate;
  }
  return Math.max(...dropsBeyondOneReply(shape)(values));
}

type Simulate = typeof simulatedMaxima;

/** Each group's drop, and a sample of the largest drops that noise alone would give. */
function testOf(shape: Shape, matches: number, seed: number, index: number, simulate: Simulate) {
  const [strata, values] = [strataOf(shape), observedValues(shape)];
  const labellings = countLabellings(strata);
  const fewest = 5 * odds * matches;
  if (labellings >= odds * matches || shape.groups === 0) {
    const tried = labellingsOf(strata, Math.max(1000, fewest), seeded("gate", seed, index));
    const drops = values.map((totals) => dropOf(totals, trueLabelling(strata)));
    const maxima = tried.map((labelling) => largestDrop(values, labelling));
    return { method: "permutation" as const, labellings, drops, maxima };
  }
  const trials = Math.max(400, fewest, Math.min(10_000, Math.floor(mostDraws / matches / drawsIn(shape))));
  const sampling = { trials, rate: 1 / odds / matches, match: index };
  const maxima = simulate(shape, meansOf(shape, sideNames), sampling);
  return { method: "margin" as const, labellings, drops: dropsBeyondOneReply(shape)(values), maxima };
}

/** The tests of docs/compare.md, over every match at once. Whoever makes thousands can give `simulate` a memory. */
export function gate(
  matches: Sides<readonly Row[]>[],
  scorers: readonly string[],
  seed: number,
  simulate: Simulate = simulatedMaxima,
): GateResult[] {
  const tests = matches.map((match, index) => {
    const groups = scoredGroups(match, scorers);
    // If one side's repeats merge, so must the other's, or the two would not be exchangeable.
    const independent = [...match.baseline, ...match.candidate].every((row) => row.independent);
    const shape = shapeOf(groups, independent);
    return { groups, independent, shape, ...testOf(shape, matches.length, seed, index, simulate) };
  });
  const noise = tests.map(({ maxima }) => maxima);
  return tests.map(({ groups, drops, maxima: _, ...test }) => ({
    ...test,
    blind: test.method === "margin" && !isRare(chanceOf(worstDrop(test.shape), noise)),
    groups: groups.map((group, index) => {
      const drop = drops[index] ?? 0;
      const p = chanceOf(drop, noise);
      return { ...group, drop, p, regressed: drop > 1e-9 && isRare(p) };
    }),
  }));
}
