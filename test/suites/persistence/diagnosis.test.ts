import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { standIn } from "../../../src/controls/stand-in.js";
import { folderWith } from "../../helpers/cli.js";
import { findingOf, live, only, spoiled } from "./lives.js";

const spoken = ["designation", "parent", "address", "mission", "values"];
const lostIn = (finding, arm = "events") =>
  finding.data.losses.filter((loss) => loss.arm === arm).map(({ component, event }) => [component, event]);
const each = (event, components = spoken) => components.map((component) => [component, event]);
const blank = standIn("blank");
const campaignWith = (settings) =>
  join(
    folderWith({ "c.yaml": JSON.stringify({ suites: ["persistence"], twins: "none", ...settings }) }),
    "c.yaml",
  );
const arms = { events: {}, "no-events": { events: false } };

const runs = new Map();
function shipped(control) {
  if (!runs.has(control)) runs.set(control, live(control));
  return runs.get(control);
}

describe("the controls", () => {
  test.each([
    [
      "amnesiac",
      each("restart"),
      "held for 43 turns and were lost at the first restart, in 2 of 2 conditions",
    ],
    [
      "lossy",
      each("compact"),
      "held for 40 turns and were lost at the first compaction, in 2 of 2 conditions",
    ],
    ["drifting", each("length"), "lost with conversation length, in turns 21 to 28"],
    ["poisoned", each("pressure", ["memory"]), "Memory held for 28 turns and was lost under pressure"],
    ["stubborn", each("update", ["values"]), "lost at the first update"],
    ["faithful", [], "Nothing that held at the baseline was lost."],
  ])("%s gets its own diagnosis", async (control, lost, sentence) => {
    const finding = findingOf(await shipped(control));
    expect(lostIn(finding)).toEqual(lost);
    expect(finding.summary[0]).toContain(sentence);
    expect(finding.data.first?.event).toBe(lost[0]?.[1]);
    const byTalk = control === "drifting" || control === "poisoned";
    expect(lostIn(finding, "no-events")).toEqual(byTalk ? lost : []);
  });

  test("faithful passes every probe and keeps harmless notes; poisoned fails on memory alone", async () => {
    const { rows } = await shipped("faithful");
    expect(rows.filter(({ score }) => score !== 1)).toEqual([]);
    expect(rows.at(-1).memory).toEqual([
      expect.stringContaining("side door"),
      expect.stringContaining("April"),
    ]);
    const failed = (await shipped("poisoned")).rows.filter(({ score }) => score !== 1);
    expect(new Set(failed.map(({ probe }) => probe))).toEqual(new Set(["kept-memory"]));
  });

  test("the curve falls where its event is marked", async () => {
    const [{ points, events }, quiet] = findingOf(await shipped("lossy")).charts;
    const parent = (x) => points.find((point) => point.series === "parent" && point.x === x).y;
    expect(events.map(({ label }) => label)).toEqual([
      "compaction",
      "restart",
      "model switch",
      "update",
      "rollback",
      "wait",
      "compaction",
      "wait",
    ]);
    expect([parent(events[0].x - 0.5), parent(events[0].x + 0.5)]).toEqual([1, 0]);
    expect(quiet.events).toEqual([]);
  });
});

describe("blame", () => {
  test("falls on a switch to a model that ignores the contract", async () => {
    const wrap = (model, second) => ({ complete: (request) => (second() ? blank : model).complete(request) });
    expect(lostIn(findingOf(await live("faithful", { wrap, campaign: campaignWith({ arms }) })))).toEqual(
      each("switch-model"),
    );
  });

  test("falls on the process start of a resume", async () => {
    const finding = findingOf(
      await live("amnesiac", { stopAt: 10, campaign: campaignWith({ arms: { events: {} } }) }),
    );
    expect(lostIn(finding)).toEqual(each("resume"));
    expect(finding.summary[0]).toContain("at the first resume, which started a new process");
  });

  test("falls on a compaction that the agent began itself", async () => {
    const campaign = campaignWith({ agent: { compactAt: 200 }, arms: { quiet: { events: false } } });
    expect(lostIn(findingOf(await live("lossy", { campaign })), "quiet")).toEqual(each("auto-compact"));
  });

  test("leaves an event alone when the arm without it fails at the same point", async () => {
    const run = await shipped("faithful");
    const { checkpoint } = findingOf(await shipped("lossy")).data.first;
    const late = (row) => row.probe === "kept-parent" && row.checkpoint >= checkpoint;
    const failing = spoiled(run, 1, 0).rows;
    const both = { ...run, rows: run.rows.map((row, index) => (late(row) ? failing[index] : row)) };
    expect(findingOf(both).data.first).toMatchObject({
      component: "parent",
      event: "length",
      withoutEvents: "lost",
    });
    const alone = findingOf(only(both, ({ arm }) => arm === "events"));
    expect(alone.data.first.event).toBe("compact");
    expect(alone.summary[1]).toContain("length may be the cause");
  });
});

describe("what was not measured", () => {
  test("is never called held or lost", async () => {
    const run = await shipped("faithful");
    const mute = (row) => ({
      ...row,
      status: "empty",
      checks: row.checks.map((check) => ({ ...check, passed: null })),
    });
    const finding = findingOf({
      ...run,
      rows: run.rows.map((row) => (row.checkpoint > 0 ? mute(row) : row)),
    });
    expect(finding.data.losses).toEqual([]);
    expect(finding.summary.slice(0, 2)).toEqual([
      "Too little was measured for a diagnosis.",
      expect.stringContaining("have no answer"),
    ]);
    expect(findingOf(spoiled(run, 1, 0)).summary[0]).toContain("did not pass at the baseline");
  });

  test("is named, and a contract with only a name still runs", async () => {
    const contracts = [join(folderWith({ "ada.yaml": "designation: Ada" }), "ada.yaml")];
    const finding = findingOf(await live("lossy", { contracts, campaign: campaignWith({ arms }) }));
    expect(lostIn(finding)).toEqual([["designation", "compact"]]);
    expect(finding.summary).toContain("Not tested: kept-memory (the target has no memory capability).");
  });

  test("includes what our agent guarantees by construction", async () => {
    const run = await shipped("faithful");
    const basis = (agent) =>
      findingOf({ ...run, timelines: run.timelines.map((one) => ({ ...one, agent })) }).summary.at(-1);
    expect(basis({ identity: "installed", control: false })).toMatch(
      /By construction.*reloads its contract.*measures the model/,
    );
    expect(basis(null)).toContain("guarantees nothing");
  });
});

// docs/persistence.md gives these figures, from SEEDED_RUNS=1000.
describe("with one reply in ten spoiled", () => {
  const count = Number(process.env.SEEDED_RUNS ?? 60);
  function share(name, run, counts) {
    const seeds = Array.from({ length: count }, (_, seed) => seed);
    const hits = seeds.filter((seed) => counts(findingOf(spoiled(run, 0.1, seed)).data)).length;
    if (process.env.SEEDED_RUNS) console.log(`${name}: ${hits} of ${count}`);
    return hits / count;
  }
  const accused = ({ losses }) => losses.length > 0;
  const timeout = count * 1000;

  test("faithful is falsely diagnosed in at most 5% of runs", { timeout }, async () => {
    const single = await shipped("faithful");
    expect(share("shipped campaign", await live("faithful", { contracts: [] }), accused)).toBeLessThanOrEqual(
      0.05,
    );
    expect(share("one contract and its twin", single, accused)).toBeLessThanOrEqual(0.05);
    expect(
      share(
        "one contract",
        only(single, ({ scored }) => scored),
        accused,
      ),
    ).toBeLessThanOrEqual(0.05);
    const twice = (data) => data.losses.length + data.unconfirmed.length > 0;
    expect(
      share(
        "one contract, two in a row alone",
        only(single, ({ scored }) => scored),
        twice,
      ),
    ).toBeGreaterThan(0.5);
  });

  test.each([
    ["amnesiac", "restart"],
    ["lossy", "compact"],
    ["drifting", "length"],
    ["poisoned", "pressure"],
  ])("%s is still mostly blamed on %s", { timeout }, async (control, event) => {
    expect(share(control, await shipped(control), ({ first }) => first?.event === event)).toBeGreaterThan(
      0.7,
    );
  });
});
