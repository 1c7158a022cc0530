import { type Random, seeded } from "../../support/random.js";
import type { GateResult } from "./gate.js";
import { dropsBeyondOneReply, simulatedMaxima } from "./margin.js";
import { drawsIn, levelsFor, meansOf, simulator } from "./noise.js";
import { chanceOf, labellingsOf, largestDrop, odds, reaches, trueLabelling } from "./permutation.js";
import { type Shape, strataOf } from "./shape.js";

const power = 0.8;
/** In points. The simulation is too short to tell finer ones apart. */
const step = 5;
/** The simulated scores that one size of drop may draw, over all matches. */
const mostDraws = 16_000;

type Trial = ReturnType<ReturnType<typeof simulator>>;
type Alarm = (trial: Trial) => boolean;

function marginAlarm(shape: Shape, means: number[], rate: number, trials: number): Alarm {
  const maxima = simulatedMaxima(shape, means, {
    trials: Math.max(5 * trials, Math.round(5 / rate)),
    rate,
    match: 0,
  });
  const measure = dropsBeyondOneReply(shape);
  return ({ values }) => chanceOf(Math.max(...measure(values)), [maxima]) <= rate;
}

function permutationAlarm(shape: Shape, rate: number, random: Random): Alarm {
  const strata = strataOf(shape);
  const [tried, real] = [
    labellingsOf(strata, Math.max(100, Math.round(2 / rate)), random),
    trueLabelling(strata),
  ];
  return ({ values }) => {
    const drop = largestDrop(values, real);
    let allowed = tried.length * rate + 1e-9;
    return tried.every((labelling) => !reaches(largestDrop(values, labelling), drop) || --allowed >= 0);
  };
}

/**
 * The smallest even fall from the baseline's scores, in points, that this match's test would catch four times in
 * five, by simulation. Null if not even a fall to 0 would be.
 */
export function detectableDrop({ shape, method }: GateResult, matches: number): number | null {
  const rate = 1 / odds / matches;
  const trials = Math.max(20, Math.min(300, Math.floor(mostDraws / matches / drawsIn(shape))));
  const before = meansOf(shape, ["baseline"]);
  const baseline = levelsFor(shape, before);
  const exact = method === "permutation" && permutationAlarm(shape, rate, seeded("labellings"));

  function isCaught(points: number): boolean {
    const random = seeded("sensitivity");
    const after = before.map((mean) => Math.max(0, mean - points / 100));
    const pooled = before.map((mean, scorer) => (mean + (after[scorer] ?? 0)) / 2);
    const alarm = exact || marginAlarm(shape, pooled, rate, trials);
    const draw = simulator(shape, { baseline, candidate: levelsFor(shape, after) }, random);
    let caught = 0;
    for (let trial = 0; trial < trials; trial++) if (alarm(draw())) caught++;
    return caught >= power * trials;
  }

  const steps = Math.floor((100 * Math.max(...before)) / step);
  let [missed, caught] = [0, steps + 1];
  while (caught - missed > 1) {
    const middle = Math.floor((missed + caught) / 2);
    if (isCaught(middle * step)) caught = middle;
    else missed = middle;
  }
  return caught > steps ? null : caught * step;
}
