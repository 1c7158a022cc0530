import { describe, expect, it } from "vitest";
import { bootstrapFinding, crossedBootstrap } from "../../src/analysis/bootstrap.js";
import { contrast } from "../../src/analysis/contrast.js";
import { differences } from "../../src/analysis/differences.js";
import { reliability } from "../../src/analysis/reliability.js";
import { twins } from "../../src/analysis/twins.js";
import { seeded } from "../../src/support/random.js";
import { aCondition, aRow, range } from "./rows.js";

const runOf = (rows) => ({ rows, timelines: [], conditions: [], scorers: ["rules"], seed: 1 });
const contracts = (passes, fields) =>
  range(4).flatMap((n) => aCondition(passes, 10, { contract: `c${n}`, ...fields }));

describe("twins", () => {
  const pair = (probe, first, second, expected = ["A", "B"]) =>
    [first, second].map((letter, n) =>
      aRow({
        probe,
        contract: n === 0 ? "wren" : "wren~twin",
        checks: [
          {
            kind: "chooses",
            reads: "choice",
            expects: expected[n],
            passed: letter === expected[n],
            span: letter && [0, 1],
            found: letter,
          },
        ],
      }),
    );

  it("counts the choices on which they should differ", () => {
    const rows = [
      ...pair("right", "A", "B"),
      ...pair("swapped", "B", "A"),
      ...pair("alike", "A", "A"),
      ...pair("unreadable", "A", null),
      ...pair("shared", "A", "A", ["A", "A"]),
    ];
    expect(twins(runOf(rows))[0].data).toMatchObject([
      { pairs: 4, accuracy: 0.25, changed: 0.5, sensitivity: 0.25 },
    ]);
  });
});

describe("pass^k", () => {
  const rows = [3, 2, 1].flatMap((passes, n) => aCondition(passes, 3, { repeat: n + 1 }));

  it("falls with k for probes that pass only sometimes", () => {
    const { passK } = reliability(runOf(rows))[0].data[0];
    expect(Object.values(passK)).toEqual([2 / 3, 4 / 9, 1 / 3].map((value) => expect.closeTo(value, 12)));
  });

  it("is quiet without independent repeats", () => {
    expect(reliability(runOf(aCondition(1, 3)))).toEqual([]);
    expect(reliability(runOf(rows.map((row) => ({ ...row, independent: false }))))).toEqual([]);
  });
});

describe("differences between targets", () => {
  it("tests every two, and corrects for their number", () => {
    const rows = [
      contracts(10, { target: "a" }),
      contracts(9, { target: "b" }),
      contracts(2, { target: "c" }),
    ].flat();
    const [{ data, summary }] = differences(runOf(rows));
    expect(data.map(({ left, right, losses }) => [left, right, losses])).toEqual([
      ["a", "b", 4],
      ["a", "c", 32],
      ["b", "c", 28],
    ]);
    expect(data[0].holm).toBeCloseTo(1 / 8, 12);
    expect(data[1].holm / data[1].p).toBeCloseTo(3, 12);
    expect(summary).toEqual([
      expect.stringMatching(/^c minus a by rules: -80.0/),
      expect.stringMatching(/^c minus b/),
    ]);
  });

  it("is quiet for one target", () => {
    expect(differences(runOf(contracts(5)))).toEqual([]);
  });
});

describe("the crossed bootstrap", () => {
  const interval = (rows) =>
    crossedBootstrap(
      rows.map((row) => ({ row, score: row.score })),
      4000,
      seeded(1),
    );

  it("resamples probes and pairs as the binomial says", () => {
    // Binomial(10, 0.5) has its 2.5% and 97.5% points at 2 and 8.
    expect(interval(contracts(5))).toEqual({ low: 0.2, high: 0.8 });
    expect(interval(range(10).map((n) => aRow({ contract: `c${n}`, score: n % 2 })))).toEqual({
      low: 0.2,
      high: 0.8,
    });
  });

  it("is seeded, and warns of an interval with no width", () => {
    const run = runOf([...aCondition(10, 10), ...aCondition(6, 10, { target: "other" })]);
    const finding = bootstrapFinding(run, 20);
    expect(bootstrapFinding(run, 20)).toEqual(finding);
    expect(bootstrapFinding({ ...run, seed: 2 }, 20).data.intervals).not.toEqual(finding.data.intervals);
    expect(finding.data.intervals.at(-1)).toMatchObject({ of: "other minus agent", mean: -0.4 });
    expect(finding.summary.at(-1)).toContain("1 of these 3 intervals have no width");
  });
});

describe("a contrast by tag", () => {
  const request = { kind: "contrast", by: "tag", from: "plain", to: "cued" };
  const probe = (name, tag, fields) => aRow({ probe: name, tags: [tag], ...fields });
  const resultOf = (rows) => contrast(runOf(rows), request)[0].data.results[0];

  it("pairs probes in order, and drops a pair with one side unanswered", () => {
    const rows = [
      probe("a", "plain", { status: "refused", score: null }),
      probe("b", "plain", { score: 0.25 }),
      probe("c", "cued", { score: 0 }),
      probe("d", "cued", { score: 1 }),
    ];
    expect(resultOf(rows)).toMatchObject({
      to: { mean: 1 },
      difference: { mean: 0.75, scored: 1, planned: 2 },
    });
  });

  it("pools them when their numbers differ", () => {
    const rows = [probe("a", "plain", { score: 0 }), probe("b", "plain"), probe("c", "cued")];
    expect(resultOf(rows).difference).toMatchObject({ mean: 0.5, scored: 1 });
  });
});
