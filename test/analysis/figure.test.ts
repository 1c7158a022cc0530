import { describe, expect, it } from "vitest";
import { studentT } from "../../src/analysis/distributions.js";
import { figureOf } from "../../src/analysis/figure.js";
import { pairedDifference } from "../../src/analysis/paired.js";
import { passK } from "../../src/analysis/reliability.js";
import { holm, signTest } from "../../src/analysis/significance.js";
import { aCondition, aRow, range } from "./rows.js";

const twins = (pairs, probes) =>
  range(pairs).flatMap((n) =>
    [`c${n}`, `c${n}~twin`].flatMap((contract) => aCondition(probes, probes, { contract })),
  );

describe("the default interval", () => {
  it("is wide for twins that disagree", () => {
    const figure = figureOf(
      [...aCondition(21, 28), ...aCondition(27, 28, { contract: "wren~twin" })],
      "rules",
    );
    expect(figure.low).toBeCloseTo(0.3834, 4);
    expect(figure.high).toBeCloseTo(0.983, 4);
  });

  it.each([
    ["one condition", aCondition(28, 28), 0.7847],
    ["one pair", twins(1, 28), 0.8794],
    ["four pairs", twins(4, 28), 0.9668],
    ["eight pairs", twins(8, 28), 0.9831],
    ["four probes", twins(1, 4), 0.5101],
  ])("keeps a width when everything passes, for %s", (_, rows, low) => {
    expect(figureOf(rows, "rules")).toMatchObject({ mean: 1, low: expect.closeTo(low, 4), high: 1 });
  });

  it("gains nothing from repeats that share state", () => {
    const low = (independent) =>
      figureOf(
        [1, 2, 3].flatMap((repeat) => aCondition(28, 28, { repeat, independent })),
        "rules",
      ).low;
    expect(low(false)).toBeCloseTo(0.7847, 4);
    expect(low(true)).toBeCloseTo(0.8794, 4);
  });

  it("is absent when nothing is scored", () => {
    const figure = figureOf([aRow({ status: "error", score: null })], "rules");
    expect(figure).toEqual({ mean: null, low: null, high: null, scored: 0, planned: 1 });
  });
});

describe("a paired difference", () => {
  it("has the stated interval, and counts wins, ties and losses", () => {
    // One condition: cap = 14, and q = 7/28.
    const reach = Math.hypot(1.959964 * Math.sqrt(0.25 / 14), 3.841459 / 17.841459);
    expect(pairedDifference(aCondition(28, 28), aCondition(21, 28), "rules")).toMatchObject({
      mean: -0.25,
      low: expect.closeTo(-0.25 - reach, 6),
      high: expect.closeTo(-0.25 + reach, 6),
      wins: 0,
      ties: 21,
      losses: 7,
    });
  });

  it("uses only items scored in both, and counts a refusal as 0 in the strict view", () => {
    const right = [aRow({ probe: "p0" }), aRow({ probe: "p1", status: "refused", score: null })];
    expect(pairedDifference(aCondition(3, 3), right, "rules")).toMatchObject({
      mean: 0,
      scored: 1,
      planned: 2,
    });
    expect(pairedDifference(aCondition(3, 3), right, "rules", "strict").mean).toBe(-0.5);
  });

  it("does not count a repeated loss again", () => {
    const side = (passes) => [1, 2, 3].flatMap((repeat) => aCondition(passes, 4, { repeat }));
    expect(pairedDifference(side(4), side(3), "rules")).toMatchObject({ losses: 1, ties: 3, scored: 12 });
  });
});

it.each([
  [3, 3.182446305284263],
  [4, 2.7764451051977987],
  [7, 2.3646242515927844],
  [100, 1.9839715184496334],
])("knows Student's quantile on %i degrees of freedom", (df, quantile) => {
  expect(studentT(df)).toBeCloseTo(quantile, 8);
});

it("handles the edges of the small tests", () => {
  expect(signTest(0, 0)).toEqual({ oneSided: 1, twoSided: 1 });
  expect(signTest(0, 7).twoSided).toBeCloseTo(0.015625, 12);
  expect(signTest(5001, 5000).oneSided).toBeCloseTo(0.5, 8);
  expect(holm([0.9, 0.6])).toEqual([1, 1]);
  expect(passK([[true]], 2)).toBeNull();
});
