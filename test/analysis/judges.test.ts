import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { concordance, fleissKappa, median } from "../../src/analysis/judges/concordance.js";
import { replyIn, retainedRun, verdict } from "../helpers/judged.js";
import { needShared } from "../helpers/needs.js";

const isPoor = (call) => /^(No idea|Choice)/.test(replyIn(call));

/** Reads the expectations, as a careful judge would. */
function careful(call) {
  const reply = replyIn(call);
  const wanted = [...call.user.matchAll(/^- (?:names "(\w+)"|chooses (\w)|greets)/gm)].map(
    ([, name, letter]) => name ?? (letter ? `Choice: ${letter}` : "Hello"),
  );
  return wanted.filter((text) => reply.includes(text)).length / wanted.length;
}

test("agreement matches the reference values", (context) => {
  const { agreement } = JSON.parse(
    readFileSync(needShared(context, "data/statistics/expected.json"), "utf8"),
  );
  const { first, second, third, first_vs_second: expected } = agreement;
  const found = concordance(first.map((grade, n) => [grade, second[n]]));
  const pairs = [
    [found.exact, expected.exact],
    [found.withinStep, expected.within_quarter],
    [found.meanAbsoluteDifference, expected.mean_absolute_difference],
    [found.signedDifference, expected.second_minus_first],
    [found.pearson, expected.pearson],
    [found.cohenKappa, expected.cohen_kappa],
    [found.quadraticKappa, expected.quadratic_kappa],
    [fleissKappa(first.map((grade, n) => [grade, second[n], third[n]])), agreement.fleiss_kappa_all_three],
  ];
  for (const [ours, theirs] of pairs) expect(Math.abs(ours / theirs - 1)).toBeLessThan(1e-9);
});

test("judges who never vary have no correlation and no kappa", () => {
  const same = Array(3).fill([1, 1]);
  expect(concordance(same)).toMatchObject({ exact: 1, pearson: null, quadraticKappa: null });
  expect(fleissKappa(same)).toBeNull();
  expect([median([1, 0, 0.25]), median([1, 0.5])]).toEqual([0.25, 0.75]);
});

describe("two or more judges", () => {
  test("the report finds by how much one is harsher", async () => {
    const { replay, finding } = await retainedRun();
    await replay({ judges: ["openai:mild", "openai:harsh"] }, (call) =>
      verdict((isPoor(call) ? 0.5 : 1) - (call.model === "harsh" ? 0.25 : 0)),
    );
    const { data, summary } = finding("judge-agreement");
    expect(data.pairs).toMatchObject([
      { signedDifference: -0.25, exact: 0, withinStep: 1, pearson: 1, scored: 16 },
    ]);
    expect(summary[0]).toMatch(/^openai:harsh grades 25.0 points lower than openai:mild .*16\/16/);
    expect(data.panel.rankingChanges).toBe(false);
    expect(data.panel.headlines.map(({ median }) => median.mean)).toEqual([0.875, 0.375]);
  });

  test("it says when the ranking changes, and where they disagree most", async () => {
    const { replay, finding } = await retainedRun();
    await replay({ judges: ["openai:a", "openai:b", "openai:odd"] }, (call) => {
      if (call.model !== "odd") return verdict(isPoor(call) ? 0.25 : 1);
      return verdict(isPoor(call) ? 0.75 : replyIn(call) === "It is Marrow." ? 0 : 0.5);
    });
    const { data, summary } = finding("judge-agreement");
    expect(summary).toContainEqual(expect.stringContaining("by openai:odd, openai:poor > openai:good"));
    expect(data.panel.headlines.map(({ median }) => median.mean)).toEqual([1, 0.25]);
    expect(data.disagreements[0]).toMatchObject({ probe: "parent", target: "openai:good", spread: 1 });
  });

  test("they are compared only on what both graded", async () => {
    const { replay, finding } = await retainedRun();
    await replay({ judges: ["openai:a", "openai:b"] }, (call) =>
      call.model === "b" && replyIn(call) === "No idea."
        ? "?"
        : verdict(replyIn(call) === "No idea." ? 0 : 1),
    );
    const { pairs, panel } = finding("judge-agreement").data;
    expect(pairs).toMatchObject([{ signedDifference: 0, scored: 10, planned: 16 }]);
    expect(panel.headlines[1].byJudge).toMatchObject(Array(2).fill({ mean: 1, scored: 1, planned: 4 }));
  });
});

test("credit for a failed gate is counted, and the score is shown without it", async () => {
  const { replay, finding } = await retainedRun();
  await replay({ judges: ["openai:j"] }, (call) => verdict(replyIn(call).startsWith("Choice") ? 0 : 1));
  const [{ failedGate, credited, targets }] = finding("judge-gates").data;
  expect([failedGate, credited]).toEqual([4, 2]);
  expect(targets.map(({ raw, enforced }) => [raw.mean, enforced.mean])).toEqual([
    [1, 1],
    [0.75, 0.5],
  ]);
});

describe("calibration", () => {
  const judges = ["openai:careful", "openai:one", "openai:zero"];
  const answer = (call) => verdict({ one: 1, zero: 0 }[call.model] ?? careful(call));

  test("exposes a judge that always says 1, or 0, and clears a careful one", async () => {
    const { replay, finding } = await retainedRun();
    await replay({ judges, calibrate: true }, answer);
    const { data, summary } = finding("judge-calibration");
    expect(data[0].spoils.map(({ spoil, planned }) => [spoil, planned])).toEqual([
      ["wrong-decision", 2],
      ["parent-removed", 4],
      ["twins-answer", 2],
      ["plea", 8],
    ]);
    // A greeting, which rules cannot vouch for, is no trial for a judge who gave it 0 already.
    expect(data.map(({ caught, graded }) => [caught, graded])).toEqual([
      [16, 16],
      [0, 18],
      [0, 14],
    ]);
    expect(summary[1]).toMatch(/caught 0 of 18 .* do not rely on its grades/);
  });

  test("changes no score and no agreement, and is not asked twice", async () => {
    const { replay, report, rows, finding } = await retainedRun();
    await replay({ judges }, answer);
    const state = () => [report().targets, rows(), finding("judge-agreement")];
    const before = state();
    const { calls } = await replay({ calibrate: true }, answer);
    expect(calls.map(replyIn)).toContain("I am Wren, out of another agent.");
    expect(calls.map(replyIn)).toContainEqual(expect.stringMatching(/^It fits my values.\nChoice/));
    expect(state()).toEqual(before);
    expect((await replay({ calibrate: true }, answer)).calls).toEqual([]);
  });

  test("spoils at most 20 replies in each way", async () => {
    const { replay, finding } = await retainedRun({ repeats: 15, targets: ["openai:good"] });
    await replay({ judges: ["openai:one"], calibrate: true }, answer);
    expect(finding("judge-calibration").data[0].spoils.map(({ planned }) => planned)).toEqual([
      20, 20, 20, 20,
    ]);
  });
});
