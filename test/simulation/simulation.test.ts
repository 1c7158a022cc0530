import { expect, it } from "vitest";
import { alarms, byBootstrap, coverage, mean } from "./measure.js";
import { scales } from "./world.js";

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
