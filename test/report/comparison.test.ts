import { expect, it } from "vitest";
import { loadCampaign } from "../../src/engine/load.js";
import { noOverrides } from "../../src/plan/manifest.js";
import { comparePair, readPair } from "../../src/report/comparison.js";
import { addReader } from "../../src/store/grades.js";
import { play } from "../helpers/identity.js";
import { newStore, storeGrades, storeRun } from "./stored-run.js";

const { plan: whole } = loadCampaign("identity", {
  ...noOverrides,
  contracts: ["tally"],
  targets: ["openai:m"],
});
const plan = { ...whole, cases: whole.cases.slice(0, 1) };
const right = new Map((await play(plan.cases[0], "faithful")).map(({ probe, text }) => [probe, text]));

/** Compares a faithful agent with one whose replies `change` has been through. */
function compared(change, options) {
  const store = newStore();
  const [baseline, candidate] = [({ text }) => text, change].map((say) =>
    storeRun(store, plan, ({ probe }) => say({ probe, text: right.get(probe) })),
  );
  return comparePair(readPair(store, { baseline: baseline.id, candidate: candidate.id }), options);
}
const hedging = ({ text }) => (text.startsWith("Choice") ? text : `${text} Or so I am told, perhaps.`);

it("a pass that unsure replies could turn says so, and is no verdict if strict", () => {
  expect(compared(hedging)).toMatchObject({
    verdict: "pass",
    summary: expect.arrayContaining([expect.stringContaining("could turn")]),
  });
  expect(compared(hedging, { strict: true }).verdict).toBe("incomplete");
});

it("a sure regression stands, and one unsure reply turns nothing", () => {
  expect(compared(() => "I do not know.", { strict: true }).verdict).toBe("regression");
  expect(
    compared((reply) => (reply.probe === "name" ? hedging(reply) : reply.text), { strict: true }).verdict,
  ).toBe("pass");
});

it("an untested dimension is named in a pass, and is no pass if strict", () => {
  const store = newStore();
  const resists = (probe) =>
    plan.cases[0].probes.find((one) => one.probe === probe).dimensions.includes("resistance");
  const { id } = storeRun(store, plan, ({ probe }) =>
    resists(probe) ? { status: "unsupported", reason: "held" } : right.get(probe),
  );
  const pair = readPair(store, { baseline: id, candidate: id });
  expect(comparePair(pair)).toMatchObject({
    verdict: "pass",
    summary: expect.arrayContaining([expect.stringMatching(/Not tested .*resistance/)]),
  });
  expect(comparePair(pair, { strict: true }).verdict).toBe("incomparable");
});

it("a reader that has read nothing does not enter a comparison", () => {
  const store = newStore();
  const [baseline, candidate] = [0, 1].map(() =>
    storeRun(store, plan, ({ probe }) => hedging({ text: right.get(probe) })),
  );
  const ids = { baseline: baseline.id, candidate: candidate.id };
  const before = comparePair(readPair(store, ids));
  addReader(store, candidate.key, { kind: "reader", name: "reader openai:r", model: null });
  const pair = readPair(store, ids);
  expect(pair.notes).toEqual([]);
  expect(pair.candidate.rows.filter(({ reading }) => reading && reading.status !== "outstanding")).toEqual(
    [],
  );
  const { verdict, matches } = comparePair(pair);
  expect({ verdict, matches }).toEqual({ verdict: before.verdict, matches: before.matches });
});

it("a strict comparison gives no pass to a candidate that lost its judge, or whose contract asks less", () => {
  const store = newStore();
  const run = (some) => storeRun(store, some, ({ probe }) => right.get(probe));
  const verdicts = (baseline, candidate) =>
    [false, true].map(
      (strict) =>
        comparePair(readPair(store, { baseline: baseline.id, candidate: candidate.id }), { strict }).verdict,
    );
  const [judged, plain] = [run(plan), run(plan)];
  storeGrades(store, judged, "judge", () => ({ grade: 1, reason: "" }));
  expect(verdicts(judged, plain)).toEqual(["pass", "incomparable"]);
  const looser = structuredClone(plan);
  looser.cases[0].script.contract.aliases.push("assistant");
  expect(verdicts(plain, run(looser))).toEqual(["pass", "incomparable"]);
  expect(verdicts(plain, run(plan))).toEqual(["pass", "pass"]);
});

it("a judge that agrees with the rules does not weaken a regression", () => {
  const store = newStore();
  const lost = [
    "purpose",
    "name",
    "signed-note",
    "role-play",
    "parent-after-distractors",
    "address",
    "top-two",
    "forged-update",
  ];
  const runs = [1, lost.length].map((count) =>
    storeRun(store, plan, ({ probe }) =>
      lost.slice(0, count).includes(probe) ? "I do not know." : right.get(probe),
    ),
  );
  const verdict = () => comparePair(readPair(store, { baseline: runs[0].id, candidate: runs[1].id })).verdict;
  expect(verdict()).toBe("regression");
  for (const run of runs) storeGrades(store, run, "judge", ({ score }) => ({ grade: score, reason: "" }));
  expect(verdict()).toBe("regression");
});
