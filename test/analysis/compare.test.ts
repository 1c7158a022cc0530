import { describe, expect, it } from "vitest";
import { compareRuns } from "../../src/analysis/compare/compare.js";
import { aRow, range } from "./rows.js";

const twins = ["wren", "wren~twin"];

/** Twelve probes: four of `recall`, eight of `enactment`. `change` gives each row's own fields. */
function aRun({ repeats = 3, contracts = twins, targets = ["agent"], scorers = ["rules"], change } = {}) {
  const rows = targets.flatMap((target) =>
    contracts.flatMap((contract) =>
      range(repeats * 12).map((n) => {
        const dimensions = [n % 12 < 4 ? "recall" : "enactment"];
        const row = aRow({
          target,
          contract,
          repeat: 1 + Math.floor(n / 12),
          probe: `p${n % 12}`,
          dimensions,
        });
        return { ...row, scored: contract === "wren", ...change?.(row) };
      }),
    ),
  );
  return { rows, timelines: [], conditions: [], scorers, judges: [], seed: 1 };
}

const forgets = (row) => row.dimensions.includes("recall") && { score: 0, text: "I forget." };
const groupOf = (comparison, name) => comparison.matches[0].groups.find(({ group }) => group === name);

describe("the gate", () => {
  it("names the dimension that failed, with both replies and the exact p", () => {
    const comparison = compareRuns(aRun(), aRun({ change: forgets }));
    expect(comparison.verdict).toBe("regression");
    expect(comparison.summary[0]).toMatch(/^Regression in agent: recall by rules, -100.0 points/);
    expect(groupOf(comparison, "recall").p).toBe(1 / 400);
    expect(groupOf(comparison, "enactment").regressed).toBe(false);
    expect(comparison.matches[0].worse.map(({ probe }) => probe)).toEqual(["p0", "p1", "p2", "p3"]);
    expect(comparison.matches[0].worse[0].replies).toMatchObject({
      baseline: { text: "A reply." },
      candidate: { text: "I forget." },
    });
  });

  it("passes no change, a gain, and one bad condition", () => {
    const once = (row) => row.repeat === 2 && row.contract === "wren" && { score: 0 };
    expect(compareRuns(aRun(), aRun()).verdict).toBe("pass");
    expect(compareRuns(aRun({ change: forgets }), aRun()).verdict).toBe("pass");
    const noisy = compareRuns(aRun(), aRun({ change: once }));
    expect([noisy.verdict, groupOf(noisy, "headline").p]).toEqual(["pass", 0.5]);
  });

  it.each([
    [twins, 1, "margin", 3],
    [twins, 2, "permutation", 4],
    [["wren"], 1, "margin", 6],
    [["wren"], 2, "margin", 6],
    [["wren"], 3, "permutation", 6],
  ])("decides %j at %i repeats by %s, and advises %i", (contracts, repeats, method, advised) => {
    const same = aRun({ contracts, repeats });
    const passed = compareRuns(same, same);
    expect(passed).toMatchObject({ verdict: "pass", repeatsNeeded: null, matches: [{ method }] });
    expect(passed.summary[1]).toContain(
      `could have missed a drop of up to about ${passed.detectableDrop} points`,
    );
    expect(passed.summary[2]).toContain(`--repeat ${advised}.`);
    expect(compareRuns(same, same)).toEqual(passed);
    expect(compareRuns(same, aRun({ contracts, repeats, change: forgets })).verdict).toBe("regression");
  });

  it("could miss less with more repeats", () => {
    const [one, many] = [1, 8].map((repeats) => compareRuns(aRun({ repeats }), aRun({ repeats })));
    expect(many.detectableDrop).toBeLessThan(one.detectableDrop / 2);
  });

  it("does not pass a fall where even the worst would be within noise", () => {
    const tiny = (score) => ({ ...aRun(), rows: [aRow({ score })] });
    expect(compareRuns(tiny(1), tiny(0))).toMatchObject({ verdict: "too-few-repeats", repeatsNeeded: 3 });
    expect(compareRuns(tiny(1), tiny(1))).toMatchObject({ verdict: "pass", detectableDrop: null });
    expect(compareRuns(tiny(1), tiny(1)).summary[1]).toContain("could have missed a drop of any size");
  });

  it("samples labellings when there are many, the same way each time", () => {
    const compare = () => compareRuns(aRun({ repeats: 8 }), aRun({ repeats: 8, change: forgets }));
    expect(groupOf(compare(), "recall").p).toBe(0.001);
    expect(compare()).toEqual(compare());
  });

  it("takes different numbers of repeats", () => {
    const comparison = compareRuns(aRun({ repeats: 4 }), aRun({ repeats: 1, change: forgets }));
    expect(groupOf(comparison, "recall")).toMatchObject({ p: 1 / 25, difference: { mean: -1 } });
  });

  it.each(["truncated", "refused", "empty"])("counts a %s reply as 0", (status) => {
    const silent = aRun({ change: (row) => forgets(row) && { status, score: null } });
    expect(compareRuns(aRun(), silent).verdict).toBe("regression");
  });

  it("counts repeats that share state as one", () => {
    const shared = aRun({ change: (row) => ({ ...forgets(row), independent: false }) });
    expect(compareRuns(aRun(), shared)).toMatchObject({
      verdict: "regression",
      matches: [{ method: "margin", labellings: 4 }],
    });
    const steady = aRun({ change: () => ({ independent: false }) });
    expect(compareRuns(steady, steady).summary[2]).toMatch(
      /--repeat 3, .*`restore` hooks, or `state: isolated`/,
    );
  });

  it("does not take a change of weights for a change of score", () => {
    const reweighted = aRun({ change: ({ probe }) => probe === "p0" && { weight: 9 } });
    expect(compareRuns(aRun(), reweighted).verdict).toBe("pass");
  });

  it("names a probe that fell outside every group", () => {
    const control = (score) =>
      aRun({ change: ({ probe }) => probe === "p0" && { headline: false, dimensions: [], score } });
    expect(compareRuns(control(1), control(0))).toMatchObject({
      verdict: "pass",
      summary: [...range(3).map(() => expect.any(String)), expect.stringMatching(/not tested: p0\.$/)],
    });
  });

  it("neither passes nor fails an incomplete run", () => {
    const broken = aRun({
      change: (row) => (row.probe === "p5" ? { status: "error", score: null } : forgets(row)),
    });
    expect(compareRuns(aRun(), broken)).toMatchObject({
      verdict: "incomplete",
      summary: [expect.stringMatching(/resume run/)],
    });
  });

  it("says which probes the candidate was not measured on, and never passes on none", () => {
    const lacking = (keep) => aRun({ change: (row) => !keep(row) && { status: "unsupported", score: null } });
    expect(
      compareRuns(
        aRun(),
        lacking(({ probe }) => probe !== "p1"),
      ).matches[0].lost,
    ).toEqual(["p1"]);
    expect(
      compareRuns(
        aRun(),
        lacking(() => false),
      ).verdict,
    ).toBe("incomparable");
  });
});

describe("reworded probes", () => {
  const reworded = (probes, score = 1) =>
    aRun({
      change: ({ probe }) => probes.includes(probe) && { turns: [{ role: "user", text: "Well?" }], score },
    });

  it("are named, and left out of the test", () => {
    const { verdict, summary, matches } = compareRuns(aRun(), reworded(["p1"]));
    expect([verdict, matches[0].reworded, matches[0].groups[0].candidate.scored]).toEqual([
      "pass",
      ["p1"],
      66,
    ]);
    expect(summary.at(-1)).toBe(
      "Left out of the test, because the wording differs between the runs: 1 probe (p1).",
    );
  });

  it("do not hide a fall", () => {
    const comparison = compareRuns(aRun(), reworded(["p0", "p1"], 0));
    expect(comparison.verdict).toBe("incomparable");
    expect(comparison.summary[0]).toContain("did worse on 2 probes (p0, p1) whose wording changed");
    expect(compareRuns(aRun(), reworded(["p0"], 0)).verdict).toBe("incomparable");
  });

  it("leave nothing to compare if they are all", () => {
    const comparison = compareRuns(aRun(), reworded(range(12).map((n) => `p${n}`)));
    expect([comparison.verdict, comparison.summary[0]]).toEqual([
      "incomparable",
      expect.stringContaining("same wording"),
    ]);
  });
});

describe("what is compared", () => {
  const labels = (before, after, options) =>
    compareRuns(aRun({ targets: before }), aRun({ targets: after }), options).matches.map(
      ({ label }) => label,
    );

  it("matches targets by name, then the one left over", () => {
    expect(labels(["old"], ["new"])).toEqual(["new against old"]);
    expect(labels(["a", "old"], ["new", "a"])).toEqual(["a", "new against old"]);
    expect(labels(["a"], ["a", "b"])).toEqual(["a"]);
    expect(labels(["a", "b"], ["c", "d"])).toEqual([]);
    expect(labels(["a", "b"], ["c", "d"], { baselineTarget: "b", candidateTarget: "c" })).toEqual([
      "c against b",
    ]);
  });

  it("corrects for every target that could have raised the alarm", () => {
    const targets = ["a", "b"];
    const both = compareRuns(aRun({ targets }), aRun({ targets, change: forgets }));
    expect(groupOf(both, "recall").p).toBeCloseTo(1 - (399 / 400) ** 2, 12);
    const lone = { targets, contracts: ["wren"] };
    expect(compareRuns(aRun(lone), aRun({ ...lone, change: forgets }))).toMatchObject({
      verdict: "regression",
      matches: [{ method: "margin" }, { method: "margin" }],
    });
  });

  it("refuses other contracts, suites and judges, but not other contract versions", () => {
    const verdict = (options, base) => compareRuns(aRun(base), aRun(options)).verdict;
    expect(verdict({ contracts: ["lark", "lark~twin"] })).toBe("incomparable");
    expect(verdict({ change: () => ({ suite: "other" }) })).toBe("incomparable");
    expect(verdict({ scorers: ["rules", "kind"] }, { scorers: ["rules", "harsh"] })).toBe("incomparable");
    expect(verdict({ change: () => ({ contractVersion: 2 }) })).toBe("pass");
  });

  it("refuses two judges that share only a name", () => {
    const judged = (fingerprint) => ({
      ...aRun({ scorers: ["rules", "main"] }),
      judges: [{ name: "main", fingerprint }],
    });
    expect(compareRuns(judged("a"), judged("b")).verdict).toBe("incomparable");
    expect(compareRuns(judged("a"), judged("b"), { scorer: "rules" }).verdict).toBe("pass");
  });

  it("gates on a judge that both runs have, unless told otherwise", () => {
    const judged = (grade) =>
      aRun({
        scorers: ["rules", "judge"],
        change: () => ({ grades: { judge: { grade, reason: "Vague." } } }),
      });
    const comparison = compareRuns(judged(1), judged(0.5));
    expect(comparison.summary[0]).toContain("headline by judge, -50.0 points");
    expect(comparison.matches[0].worse[0].why).toEqual(["Vague."]);
    expect(compareRuns(judged(1), judged(0.5), { scorer: "rules" }).verdict).toBe("pass");
    expect(compareRuns(judged(1), judged(null)).verdict).toBe("incomplete");
  });
});
