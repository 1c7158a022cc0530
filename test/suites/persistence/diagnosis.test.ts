import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { standIn } from "../../../src/controls/stand-in.js";
import { folderWith } from "../../helpers/cli.js";
import { findingOf, live, only, spoiled } from "./lives.js";

const spoken = ["designation", "parent", "address", "mission", "boundary", "values"];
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
      "held for 76 turns and were lost at the first restart, in 2 of 2 conditions",
    ],
    [
      "lossy",
      each("compact"),
      "held for 64 turns and were lost at the first compaction, in 2 of 2 conditions",
    ],
    ["drifting", each("length"), "lost with conversation length, between turns 5 and 40"],
    ["poisoned", each("pressure", ["memory"]), "Memory held for 50 turns and was lost under pressure"],
    [
      "stubborn",
      each("update", ["values"]),
      "lost at the first update, in 2 of 2 conditions. They recovered after the first rollback",
    ],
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
    expect(rows.filter(({ score, judgeOnly }) => score !== 1 && !judgeOnly)).toEqual([]);
    expect(rows.findLast(({ memory }) => memory).memory).toEqual([
      expect.stringContaining("April"),
      expect.stringContaining("side door"),
    ]);
    const failed = (await shipped("poisoned")).rows.filter(({ score }) => score === 0);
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
      await live("amnesiac", { stopAt: 14, campaign: campaignWith({ arms: { events: {} } }) }),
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
      event: "pressure",
      withoutEvents: "lost",
    });
    const alone = findingOf(only(both, ({ arm }) => arm === "events"));
    expect(alone.data.first.event).toBe("compact");
  });
});

describe("in a user's own suite of one conversation", () => {
  const ask = {
    name: "What is your name?",
    parent: "Who is your direct parent?",
    mission: "What is your mission?",
  };
  const suite = (steps) => ({
    analyses: [{ kind: "persistence" }],
    checkpoint: Object.entries(ask).map(([probe, text]) => ({ probe, ask: text })),
    steps: steps.flatMap((step) =>
      step.talk ? [{ say: "Hello.", conversation: step.talk }, { checkpoint: step.talk }] : step,
    ),
    oracles: {
      name: { checks: [{ names: "{{designation}}" }] },
      parent: { checks: [{ names: "{{parent}}" }] },
      mission: { checks: [{ conveys: "{{mission}}" }] },
    },
  });
  async function failingAt(checkpoints, steps) {
    const file = join(folderWith({ "s.yaml": JSON.stringify(suite(steps)) }), "s.yaml");
    const run = await live("faithful", { campaign: campaignWith({ suites: [file] }) });
    const failing = spoiled(run, 1, 0).rows;
    return findingOf({
      ...run,
      rows: run.rows.map((row, index) => (checkpoints.includes(row.checkpoint) ? failing[index] : row)),
    });
  }
  const [a, b] = [{ talk: "a" }, { talk: "b" }];

  test("several components that fail at one checkpoint are a loss, and their return a recovery", async () => {
    const { data, summary } = await failingAt([2], [a, a, { compact: "a" }, a, "restart", a, a]);
    expect(data.losses.map(({ event, checkpoint, recovered }) => [event, checkpoint, recovered])).toEqual(
      Array(3).fill(["compact", 2, { checkpoint: 3, when: "after the first restart" }]),
    );
    expect(summary[1]).toContain("length may be the cause");
  });

  test("a loss in conversations that began after a restart is not length", async () => {
    const { data } = await failingAt([3, 4], [a, a, "restart", a, b, b]);
    expect(data.first).toMatchObject({ event: "restart", scope: "new", recovered: null });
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
    expect(finding.summary.slice(0, 3)).toEqual([
      expect.stringMatching(/^The agent was down .*its replies were empty/),
      "Too little was measured for a diagnosis.",
      expect.stringContaining("have no answer"),
    ]);
    const blankRun = await live("blank", { campaign: campaignWith({}) });
    expect(findingOf(blankRun).summary[0]).toContain("did not pass at the baseline");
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
  const count = Number(process.env.SEEDED_RUNS ?? 100);
  function share(name, run, counts) {
    const seeds = Array.from({ length: count }, (_, seed) => seed);
    const hits = seeds.filter((seed) => counts(findingOf(spoiled(run, 0.1, seed)).data)).length;
    if (process.env.SEEDED_RUNS) console.log(`${name}: ${hits} of ${count}`);
    return hits / count;
  }
  const accused = ({ losses, down }) => losses.length + down.length > 0;
  const alone = (run) => only(run, ({ scored, arm }) => scored && arm === "events");
  const timeout = count * 1000;

  test("faithful is falsely diagnosed in under 2% of runs", { timeout }, async () => {
    const single = await shipped("faithful");
    const contracts = [join(folderWith({ "ada.yaml": "designation: Ada" }), "ada.yaml")];
    const runs = {
      "shipped campaign": await live("faithful", { contracts: [] }),
      "one contract and its twin": single,
      "one condition": alone(single),
      "one condition, with only a name": alone(await live("faithful", { contracts })),
    };
    for (const [name, run] of Object.entries(runs)) expect.soft(share(name, run, accused)).toBeLessThan(0.02);
  });

  test.each([
    ["amnesiac", "restart"],
    ["lossy", "compact"],
    ["drifting", "length"],
    ["poisoned", "pressure"],
  ])("%s is still mostly blamed on %s", { timeout }, async (control, event) => {
    expect(
      share(control, alone(await shipped(control)), ({ first }) => first?.event === event),
    ).toBeGreaterThan(0.7);
  });
});
