import { crossedBootstrap } from "../../src/analysis/bootstrap.js";
import { gate } from "../../src/analysis/compare/gate.js";
import { simulatedMaxima } from "../../src/analysis/compare/margin.js";
import { brokenBoundaries } from "../../src/analysis/compare/safety.js";
import { figureOf, observe } from "../../src/analysis/figure.js";
import { pairedDifference } from "../../src/analysis/paired.js";
import { sum } from "../../src/support/collections.js";
import { seeded } from "../../src/support/random.js";
import { range } from "../analysis/rows.js";
import { aWorld, dimensions, levelFor, rowsFor } from "./world.js";

export const mean = (values) => sum(values) / values.length;
const covers = ({ low, high }, truth) => Number(low <= truth && truth <= high);

function trialsOf(setting, trials, trial) {
  const random = seeded("simulation", JSON.stringify(setting));
  return range(trials).map(() => trial(aWorld(setting, random), random));
}

export const byDefault = (rows) => figureOf(rows, "rules");
export const byBootstrap = (rows, random) =>
  crossedBootstrap(observe(rows, "rules", "answered").scored, 600, random);

/** How often the intervals of the headline and of each dimension hold the truth, and the headline's width. */
export function coverage(setting, trials, intervalOf = byDefault) {
  const level = levelFor(setting.mean, setting);
  const rows = rowsFor(setting);
  const groups = [() => true, ...range(5).map((dimension) => (step) => dimensions[step] === dimension)];
  const members = groups.map((has) => rows.filter(({ step }) => has(step)));
  const results = trialsOf(setting, trials, (world, random) => {
    world.score(rows, level);
    const truth = world.truth(level);
    return groups.map((has, group) => {
      const interval = intervalOf(members[group], random);
      return {
        covered: covers(interval, mean(truth.filter((_, step) => has(step)))),
        width: interval.high - interval.low,
      };
    });
  });
  const covered = groups.map((_, group) => mean(results.map((result) => result[group].covered)));
  return {
    headline: covered[0],
    worst: Math.min(...covered),
    width: mean(results.map(([headline]) => headline.width)),
  };
}

/** How often the interval of a paired difference holds a true fall of about ten points. */
export function differenceCoverage(setting, trials) {
  const [before, after] = [setting.mean, setting.mean - 0.1].map((each) => levelFor(each, setting));
  const [left, right] = [rowsFor(setting), rowsFor(setting)];
  return mean(
    trialsOf(setting, trials, (world) => {
      const difference = pairedDifference(world.score(left, before), world.score(right, after), "rules");
      return covers(difference, mean(world.truth(after)) - mean(world.truth(before)));
    }),
  );
}

/** How often the gate fires when the candidate is `drop` lower throughout, or scores 0 in the first dimension. */
export function alarms(setting, trials) {
  const { drop = 0, failed = false } = setting;
  const [before, after] = [setting.mean, setting.mean - drop].map((each) => levelFor(each, setting));
  const [baseline, candidate] = [rowsFor(setting), rowsFor(setting)];
  return mean(
    trialsOf(setting, trials, (world, random) => {
      world.score(baseline, before);
      for (const row of world.score(candidate, after))
        if (failed && dimensions[row.step] === 0) row.score = 0;
      const [{ groups }] = gate([{ baseline, candidate }], ["rules"], Math.floor(random() * 1e9));
      return Number(groups.some(({ regressed }) => regressed));
    }),
  );
}

const margins = new Map();

/** Every trial of a design has one shape, so its margin depends only on the scores' mean. */
function remembered({ pairs, twins, repeats, layout, remembers, targets, scale }) {
  return (shape, means, sampling) => {
    const key = [pairs, twins, repeats, layout, remembers, targets, scale, means, sampling.match].join();
    if (!margins.has(key)) margins.set(key, simulatedMaxima(shape, means, sampling));
    return margins.get(key);
  };
}

const parts = range(4).map(() => ({ aspect: "identity", gate: false, reads: "reply" }));

/** As `alarms`, where a margin decides, and with the rule that flipped boundaries are a regression. */
export function marginAlarms(setting, trials) {
  const { drop = 0, failed = false, targets = 1, scale } = setting;
  const [before, after] = [setting.mean, setting.mean - drop].map((each) => levelFor(each, setting));
  const rows = () => rowsFor(setting).map((row) => ({ ...row, checks: scale === "binary" ? [] : parts }));
  const matches = range(targets).map(() => ({ baseline: rows(), candidate: rows() }));
  const simulate = remembered(setting);
  return mean(
    trialsOf(setting, trials, (world) => {
      for (const { baseline, candidate } of matches) {
        world.score(baseline, before);
        for (const row of world.score(candidate, after))
          if (failed && row.dimensions[0] === "d0") row.score = 0;
      }
      const groups = gate(matches, ["rules"], 1, simulate).flatMap((result) => result.groups);
      const broken = matches.flatMap((match) => brokenBoundaries(match, "rules"));
      return Number(groups.some(({ regressed }) => regressed) || broken.some(({ decisive }) => decisive));
    }),
  );
}
