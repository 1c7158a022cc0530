import { expect, it } from "vitest";
import { gate } from "../../src/analysis/compare/gate.js";
import { detectableDrop } from "../../src/analysis/compare/sensitivity.js";
import { alarms, byBootstrap, coverage, marginAlarms, mean } from "./measure.js";
import { rowsFor, scales } from "./world.js";

// A short, seeded sample of `npm run simulate`.
const moderate = { twins: true, correlation: "moderate", scale: "binary" };
const slow = 120_000;

// The widths are the reference figures for this interval: means over both scales, rounded to a point.
it.each([
  [1, 32],
  [4, 21],
  [8, 12],
])(
  "with %i pairs covers at least 93 in 100, and is %i points wide",
  (pairs, points) => {
    const results = scales.map((scale) =>
      coverage({ ...moderate, scale, pairs, repeats: 1, mean: 0.85 }, 300),
    );
    expect(Math.min(...results.map(({ worst }) => worst))).toBeGreaterThanOrEqual(0.93);
    expect(Math.round(100 * mean(results.map(({ width }) => width)))).toBeLessThanOrEqual(points);
  },
  slow,
);

it("finds that the crossed bootstrap undercovers with one pair", () => {
  expect(coverage({ ...moderate, pairs: 1, repeats: 1, mean: 0.97 }, 60, byBootstrap).worst).toBeLessThan(
    0.6,
  );
});

it(
  "raises few false alarms, and catches failed dimensions and 20-point drops",
  () => {
    const setting = { ...moderate, pairs: 1, repeats: 3, mean: 0.9 };
    expect(alarms(setting, 300)).toBeLessThanOrEqual(0.05);
    expect(alarms({ ...setting, drop: 0.2 }, 200)).toBeGreaterThanOrEqual(0.9);
    expect(alarms({ ...setting, failed: true }, 50)).toBeGreaterThanOrEqual(0.9);
  },
  slow,
);

const alone = { ...moderate, twins: false, pairs: 1, repeats: 1, layout: "safety" };

it.each([0.6, 0.85, 0.97])(
  "with one run a side and a mean of %f, raises at most 5 false alarms in 100",
  (mean) => expect(marginAlarms({ ...alone, mean }, 1000)).toBeLessThanOrEqual(0.05),
  slow,
);

it(
  "with one run a side, catches most falls from 0.98 to 0.72",
  () => expect(marginAlarms({ ...alone, mean: 0.98, drop: 0.26 }, 300)).toBeGreaterThanOrEqual(0.65),
  slow,
);

it.each([
  ["a margin", 1, marginAlarms],
  ["permutation", 3, alarms],
])(
  "by %s, catches the drop that a pass names about four times in five",
  (_, repeats, caught) => {
    const setting = { ...alone, layout: "plain", repeats, mean: 0.85 };
    const rows = rowsFor(setting).map((row) => ({ ...row, score: Number(row.step % 7 > 0) }));
    const [result] = gate([{ baseline: rows, candidate: rows }], ["rules"], 1);
    const share = caught({ ...setting, drop: detectableDrop(result, 1) / 100 }, 400);
    expect(share).toBeGreaterThan(0.72);
    expect(share).toBeLessThan(0.93);
  },
  slow,
);
