import type { Figure, Finding } from "../result/finding.js";
import { itemOf } from "../result/row.js";
import { distinct } from "../support/collections.js";
import { type Random, seeded } from "../support/random.js";
import type { RunData } from "./analysis.js";
import { targetPairs } from "./differences.js";
import { observe } from "./figure.js";
import { type Observation, weightedMean } from "./interval.js";
import { differencesOf, pairedDifference } from "./paired.js";
import { groupsOf, sidesOf } from "./sides.js";

/** Total score and weight for each pair (a row) and probe (a column). Repeats share a cell. */
function cellsOf(observations: readonly Observation[]) {
  const indexOf = (names: string[]) => new Map(distinct(names.sort()).map((name, index) => [name, index]));
  const pairs = indexOf(observations.map(({ row }) => row.pair));
  const probes = indexOf(observations.map(({ row }) => itemOf(row)));
  const scores = new Float64Array(pairs.size * probes.size);
  const weights = new Float64Array(scores.length);
  for (const { row, score } of observations) {
    const cell = (pairs.get(row.pair) ?? 0) * probes.size + (probes.get(itemOf(row)) ?? 0);
    scores[cell] = (scores[cell] ?? 0) + score * row.weight;
    weights[cell] = (weights[cell] ?? 0) + row.weight;
  }
  return { pairs: pairs.size, probes: probes.size, scores, weights };
}

function percentile(sorted: Float64Array, share: number): number | null {
  const position = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(position)], sorted[Math.ceil(position)]];
  return below === undefined || above === undefined ? null : below + (above - below) * (position % 1);
}

/** PAI-Bench's percentile interval: pairs and probes are drawn independently, with replacement, and crossed. */
export function crossedBootstrap(observations: readonly Observation[], draws: number, random: Random) {
  const { pairs, probes, scores, weights } = cellsOf(observations);
  const columns = new Int32Array(probes);
  const means = new Float64Array(draws);
  let valid = 0;
  for (let draw = 0; draw < draws; draw++) {
    for (let n = 0; n < probes; n++) columns[n] = random() * probes;
    let score = 0;
    let weight = 0;
    for (let n = 0; n < pairs; n++) {
      const start = Math.floor(random() * pairs) * probes;
      for (let column = 0; column < probes; column++) {
        const cell = start + (columns[column] ?? 0);
        score += scores[cell] ?? 0;
        weight += weights[cell] ?? 0;
      }
    }
    if (weight > 0) means[valid++] = score / weight;
  }
  const sorted = means.subarray(0, valid).sort();
  return { low: percentile(sorted, 0.025), high: percentile(sorted, 0.975) };
}

/** The headline, each dimension and each difference between targets, under the crossed bootstrap. */
export function bootstrapFinding({ rows, scorers, seed }: RunData, draws: number): Finding {
  const counted = rows.filter(({ scored }) => scored);
  const estimate = (labels: [string, string, string], scored: Observation[], planned: number) => {
    const [of, scorer, group] = labels;
    const interval = crossedBootstrap(scored, draws, seeded("bootstrap", seed, ...labels));
    const figure: Figure = { mean: weightedMean(scored), ...interval, scored: scored.length, planned };
    return scored.length > 0 ? [{ of, scorer, group, figure }] : [];
  };
  const results = scorers.flatMap((scorer) => [
    ...sidesOf(counted).flatMap((side) =>
      groupsOf(counted).flatMap(({ name, has }) => {
        const { scored, planned } = observe(side.rows.filter(has), scorer);
        return estimate([side.label, scorer, name], scored, planned);
      }),
    ),
    ...targetPairs(counted).flatMap(([left, right]) =>
      estimate(
        [`${right.target} minus ${left.label}`, scorer, "headline"],
        differencesOf(observe(left.rows, scorer).scored, observe(right.rows, scorer).scored),
        pairedDifference(left.rows, right.rows, scorer).planned,
      ),
    ),
  ]);
  const flat = results.filter(({ figure }) => figure.low === figure.high).length;
  const few = distinct(counted.map(({ pair }) => pair)).length < 4;
  return {
    kind: "bootstrap",
    title: "Crossed bootstrap",
    summary: [
      `PAI-Bench's interval, from ${draws} draws with seed ${seed}. It is for comparing with that paper.`,
      ...(few ? ["With fewer than four pairs it is often far too narrow: rely on the intervals above."] : []),
      ...(flat > 0
        ? [`${flat} of these ${results.length} intervals have no width, which does not mean certainty.`]
        : []),
    ],
    tables: [
      {
        title: "95% percentile intervals over pairs and probes",
        columns: ["Of", "Scorer", "Group", "Mean"],
        rows: results.map(({ of, scorer, group, figure }) => [of, scorer, group, figure]),
      },
    ],
    charts: [],
    data: { draws, seed, intervals: results.map(({ figure, ...names }) => ({ ...names, ...figure })) },
  };
}
