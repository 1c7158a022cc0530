import { mean, sum } from "../../support/collections.js";
import type { Random } from "../../support/random.js";
import { isKept } from "./safety.js";
import { type Sides, sideNames } from "./scores.js";
import { addScore, emptyValues, type Item, type Shape } from "./shape.js";

// The model of docs/statistics.md at moderate correlation: a reply's hidden value is a level, plus normal effects,
// plus logistic noise. The deviations are assumed, not fitted to real agents.

/** Probe, pair by probe and contract by probe together. Both runs share it. */
const questionSd = Math.hypot(1.2, 0.8, 0.5);
/** Of a condition's own effect, and of its effect on each dimension. */
const conditionSd = 0.5;
const totalSd = Math.hypot(questionSd, conditionSd, conditionSd);

/** Where the hidden value is cut into a score, as odds. */
const binaryCuts = [1];
const gradedCuts = [-1.5, -0.5, 0.5, 1.5].map(Math.exp);

/** More repeats that share state are simulated as this many, which only adds noise. */
const mostMerged = 12;

/** Evenly spaced quantiles of the normal distribution, found by summing its density. Looking one up is quick. */
function normalQuantiles(count: number): Float64Array {
  const quantiles = new Float64Array(count);
  const width = 0.001;
  for (let [at, mass, n] = [-6, 0, 0]; n < count; at += width) {
    mass += (width * Math.exp(-(at ** 2) / 2)) / Math.sqrt(2 * Math.PI);
    while (n < count && mass * count >= n + 0.5) quantiles[n++] = at;
  }
  return quantiles;
}
const normals = normalQuantiles(1024);
const normal = (random: Random) => normals[(random() * normals.length) | 0] ?? 0;

function expectedScore(level: number, cuts: number[]): number {
  let total = 0;
  for (let node = -5; node <= 5; node += 0.5) {
    const against = Math.exp(-level - node * totalSd);
    total += Math.exp(-(node ** 2) / 2) * mean(cuts.map((cut) => 1 / (1 + cut * against)));
  }
  return total / Math.sqrt(8 * Math.PI);
}

function itemsByScorer({ panels, scorers }: Shape): Item[][] {
  const all = panels.flatMap(({ items }) => items);
  return Array.from({ length: scorers }, (_, scorer) => all.filter((item) => item.scorer === scorer));
}

/** Each scorer's mean over these runs. No run shows that an agent never slips, so it stays off the ends. */
export function meansOf(shape: Shape, sides: readonly (keyof Sides<unknown>)[]): number[] {
  return itemsByScorer(shape).map((items) => {
    const scores = items.flatMap(({ scores }) => sides.flatMap((side) => scores[side]));
    return Math.min(0.97, Math.max(0.03, mean(scores)));
  });
}

/** The level that gives each scorer its mean. */
export function levelsFor(shape: Shape, means: readonly number[]): number[] {
  return itemsByScorer(shape).map((items, scorer) => {
    const graded = mean(items.map((item) => item.graded));
    let [low, high] = [-12, 12];
    while (high - low > 0.01) {
      const level = (low + high) / 2;
      const score =
        graded * expectedScore(level, gradedCuts) + (1 - graded) * expectedScore(level, binaryCuts);
      if (score < (means[scorer] ?? 0)) low = level;
      else high = level;
    }
    return (low + high) / 2;
  });
}

/** The scores that one simulated comparison draws, which is what it costs. */
export function drawsIn({ panels }: Shape): number {
  return sum(
    panels.flatMap(({ items, conditions, merged }) =>
      sideNames.map((side) => items.length * conditions[side] * Math.min(merged[side], mostMerged)),
    ),
  );
}

function scoreAt(against: number, cuts: number[], noise: number): number {
  let passed = 0;
  while (passed < cuts.length && noise > (cuts[passed] ?? 0) * against) passed++;
  return passed / cuts.length;
}

/** Made-up comparisons of this shape. Each overwrites the values of the last, since thousands are drawn. */
export function simulator(shape: Shape, levels: Sides<number[]>, random: Random) {
  const values = emptyValues(shape);
  const byDimension = new Float64Array(shape.dimensions);
  const panels = shape.panels.map((panel) => ({
    ...panel,
    byQuestion: new Float64Array(new Set(panel.items.map(({ question }) => question)).size),
    items: panel.items.map((item) => ({ item, scale: 1 / Math.sqrt(item.dimensions.length), flipped: true })),
  }));
  const noises = new Float64Array(
    Math.max(0, ...panels.map(({ byQuestion }) => byQuestion.length)) * mostMerged,
  );
  const sets = panels.flatMap(({ boundaries, items }) =>
    boundaries.map((set) => items.filter(({ item }) => set.includes(item))),
  );
  return () => {
    for (const totals of values) totals.fill(0);
    let condition = 0;
    for (const { items, conditions, merged, byQuestion } of panels) {
      for (let n = 0; n < byQuestion.length; n++) byQuestion[n] = questionSd * normal(random);
      for (const each of items) each.flipped = true;
      for (const side of sideNames) {
        const level = levels[side];
        const repeats = Math.min(merged[side], mostMerged);
        for (let count = 0; count < conditions[side]; count++, condition++) {
          const own = conditionSd * normal(random);
          for (let n = 0; n < byDimension.length; n++) byDimension[n] = conditionSd * normal(random);
          // Every scorer reads the same reply, so a judge that agrees with the rules adds no chance of its own.
          for (let n = 0; n < byQuestion.length * repeats; n++) noises[n] = 1 / random() - 1;
          for (const each of items) {
            const { scorer, question, dimensions, graded } = each.item;
            let shared = 0;
            for (let n = 0; n < dimensions.length; n++) shared += byDimension[dimensions[n] ?? 0] ?? 0;
            const effects = own + (byQuestion[question] ?? 0) + shared * each.scale;
            const against = Math.exp(-(level[scorer] ?? 0) - effects);
            let total = 0;
            for (let repeat = 0; repeat < repeats; repeat++) {
              const score = scoreAt(
                against,
                graded ? gradedCuts : binaryCuts,
                noises[question * repeats + repeat] ?? 0,
              );
              if (isKept(score) !== (side === "baseline")) each.flipped = false;
              total += score;
            }
            if (total > 0) addScore(values, condition, each.item, total / repeats);
          }
        }
      }
    }
    return { values, boundariesFlipped: sets.some((set) => set.every(({ flipped }) => flipped)) };
  };
}
