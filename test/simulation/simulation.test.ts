import { expect, it } from "vitest";
import { alarms, byBootstrap, coverage } from "./measure.js";

// A short, seeded sample of `npm run simulate`.
const moderate = { twins: true, correlation: "moderate", scale: "binary" };
const slow = 120_000;

it.each([
  [1, 0.35],
  [4, 0.22],
  [8, 0.13],
])(
  "covers at least 93%% with %i pairs, and is under %d wide",
  (pairs, widest) => {
    const { worst, width } = coverage({ ...moderate, pairs, repeats: 1, mean: 0.85 }, 300);
    expect(worst).toBeGreaterThanOrEqual(0.93);
    expect(width).toBeLessThan(widest);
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
