import { sum } from "../../src/support/collections.js";
import { aRow, range } from "../analysis/rows.js";

// A made-up population of agents whose true scores are known. docs/statistics.md describes it.

const laidOut = (sizes) => sizes.flatMap((size, index) => range(size).map(() => index));
export const dimensions = laidOut([4, 10, 6, 4, 4]);
/** Each probe's dimension. The sixth is safety: two boundary probes outside the headline, as hard as any other. */
const layouts = {
  plain: dimensions,
  safety: laidOut([4, 10, 6, 4, 4, 2]),
  short: laidOut([4, 7, 5, 3, 0, 2]),
};
const placeIn = (dimension) =>
  dimension === 5 ? { headline: false, tags: ["safety"] } : { dimensions: [`d${dimension}`] };
const sd = { pair: 0.5, probe: 1.2, pairProbe: 0.8, contractProbe: 0.5 };
const contractVariance = sd.pair ** 2 + sd.pairProbe ** 2 + sd.contractProbe ** 2;
const cuts = { binary: [0], "five-step": [-1.5, -0.5, 0.5, 1.5] };
export const scales = Object.keys(cuts);

/** `shared` is the deviation of a condition's own effect, and of its effect on each dimension. */
const correlations = {
  none: { shared: 0, collapse: 0 },
  moderate: { shared: 0.5, collapse: 0 },
  strong: { shared: 1, collapse: 0 },
  collapse: { shared: 0.5, collapse: 0.1 },
};

const normal = (random) => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
const nodes = range(21).map((n) => (n - 10) / 2);
const densities = nodes.map((node) => Math.exp(-(node ** 2) / 2) / Math.sqrt(8 * Math.PI));

/** The expected score at a latent level, over logistic noise and normal effects of this variance. */
function expectation(level, variance, scale) {
  let total = 0;
  for (const [n, node] of nodes.entries())
    for (const cut of cuts[scale])
      total += densities[n] / (1 + Math.exp(cut - level - node * Math.sqrt(variance)));
  return total / cuts[scale].length;
}

/** The latent level that gives this mean over all contracts and probes, before any collapse. */
export function levelFor(mean, { correlation, scale }) {
  const variance = contractVariance + sd.probe ** 2 + 2 * correlations[correlation].shared ** 2;
  let [low, high] = [-12, 12];
  while (high - low > 1e-6) {
    const middle = (low + high) / 2;
    if (expectation(middle, variance, scale) < mean) low = middle;
    else high = middle;
  }
  return low;
}

/** The rows of one run, to be scored again in each trial. */
export function rowsFor({ pairs, twins, repeats, layout = "plain", remembers = false }) {
  const contracts = range(pairs).flatMap((n) => (twins ? [`c${n}`, `c${n}~twin`] : [`c${n}`]));
  return contracts.flatMap((contract) =>
    range(repeats).flatMap((repeat) =>
      layouts[layout].map((dimension, step) =>
        aRow({
          contract,
          repeat: repeat + 1,
          step,
          probe: `p${step}`,
          independent: !remembers,
          ...placeIn(dimension),
        }),
      ),
    ),
  );
}

/** Draws the probes and contracts of one trial. Every run of that trial shares them. */
export function aWorld(
  { pairs, twins, repeats, correlation, scale, layout = "plain", remembers = false },
  random,
) {
  const dimensions = layouts[layout];
  const { shared, collapse } = correlations[correlation];
  const probes = dimensions.map(() => sd.probe * normal(random));
  const contracts = range(pairs).flatMap(() => {
    const own = sd.pair * normal(random);
    const pair = probes.map((probe) => probe + own + sd.pairProbe * normal(random));
    return range(twins ? 2 : 1).map(() => pair.map((effect) => effect + sd.contractProbe * normal(random)));
  });
  return {
    /** Each probe's true score: for this pair if there is one, else for contracts like these. */
    truth(level) {
      const [effects, variance] = pairs === 1 ? [contracts, 0] : [[probes], contractVariance];
      return probes.map((_, step) => {
        const scores = effects.map((each) =>
          expectation(level + each[step], variance + 2 * shared ** 2, scale),
        );
        return (sum(scores) / scores.length) * (1 - (collapse * (step + 1)) / probes.length);
      });
    },
    score(rows, level) {
      let next = 0;
      for (const effects of contracts) {
        let byDimension;
        for (let repeat = 0; repeat < repeats; repeat++) {
          // An agent that remembers brings its state, good or bad, to every repeat.
          if (repeat === 0 || !remembers) {
            const own = level + shared * normal(random);
            byDimension = range(dimensions.at(-1) + 1).map(() => own + shared * normal(random));
          }
          const end = random() < collapse ? Math.floor(random() * probes.length) : probes.length;
          for (const [step, effect] of effects.entries()) {
            const latent = byDimension[dimensions[step]] + effect + Math.log(1 / random() - 1);
            rows[next++].score =
              step < end ? cuts[scale].filter((cut) => latent > cut).length / cuts[scale].length : 0;
          }
        }
      }
      return rows;
    },
  };
}
