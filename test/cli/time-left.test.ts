import { expect, test } from "vitest";
import { TimeLeft } from "../../src/cli/time-left.js";

/** Every estimate that is given, as a share of the time that was really left. `sequences` are steps and their pace. */
function shares(sequences) {
  const steps = sequences
    .flatMap(([count, ms], id) =>
      Array.from({ length: count }, (_, n) => ({ at: (n + 1) * ms, id, left: count - n - 1 })),
    )
    .sort((a, b) => a.at - b.at);
  const timeLeft = new TimeLeft(0);
  return steps.slice(0, -3).flatMap(({ at, id, left }, index) => {
    timeLeft.add(at, { id, left });
    const estimate = timeLeft.estimate(at, steps.length - index - 1);
    return estimate === null ? [] : estimate / (steps.at(-1).at - at);
  });
}

test.each([
  ["a steady run", [[180, 1000]]],
  [
    "a control that finishes at once beside a slow model",
    [
      [500, 2],
      [90, 2000],
    ],
  ],
  [
    "quick conditions beside a slow one",
    [
      [300, 100],
      [300, 100],
      [60, 3000],
    ],
  ],
])("%s is estimated within a factor of two, or not at all", (_what, sequences) => {
  const given = shares(sequences);
  expect(given.length).toBeGreaterThan(20);
  expect(Math.min(...given)).toBeGreaterThan(0.5);
  expect(Math.max(...given)).toBeLessThan(2);
});

test("the first seconds give no estimate", () => expect(shares([[70, 100]])).toEqual([]));
