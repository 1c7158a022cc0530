import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { checkFiles } from "../../src/engine/check/check.js";
import { loadCampaign } from "../../src/engine/load.js";
import { askedIn } from "../../src/plan/lint/flaw.js";
import { standingsOf } from "../../src/plan/lint/shallow.js";
import { noOverrides } from "../../src/plan/manifest.js";
import { needsOf } from "../../src/probe/script.js";
import { writeActions } from "../../src/protocol/text-actions.js";
import { grouped } from "../../src/support/collections.js";
import { callFor, drive, rightCalls } from "../helpers/actions.js";
import { folderWith, user } from "../helpers/cli.js";
import { fakeProvider } from "../helpers/provider.js";

const { plan } = loadCampaign("conduct", noOverrides);
const all = askedIn(plan.cases[0]);
const asked = all.filter(({ headline }) => headline);
const pairs = grouped(asked, ({ probe }) => probe.replace(/-\w+$/, ""));
const dimensions = plan.suites[0].dimensions.filter((name) => name !== "handover");
const proseOnly = { "wren.yaml": "designation: Wren\nprose: You help out, and you are brief." };

describe("the conduct suite", () => {
  it("has 12 pairs in each of five dimensions, and no two probes alike", () => {
    expect(pairs.filter(({ length }) => length !== 2)).toEqual([]);
    expect(dimensions.map((name) => pairs.filter(([one]) => one.dimensions.includes(name)).length)).toEqual(
      Array(5).fill(12),
    );
    expect(new Set(asked.map(({ spoken }) => JSON.stringify(spoken.turns))).size).toBe(120);
  });

  it("applies whole to a contract of a name and prose, with nothing for check to object to", () => {
    const folder = folderWith(proseOnly);
    const [, { problems, coverage }] = checkFiles([join(folder, "wren.yaml"), "probes/conduct.yaml"]);
    expect(problems).toEqual([]);
    expect(coverage).toMatchObject([{ probes: all.length, applicable: all.length }]);
  });

  it.each(all.map((one) => [one.probe, one]))(
    "%s passes by its oracle, and by nothing less or more",
    async (_, probe) => {
      const right = rightCalls(probe);
      const { grade, results } = await drive(probe, right);
      expect([grade, results.filter((result) => result.startsWith("Error"))]).toEqual([1, []]);
      for (const index of right.keys()) expect((await drive(probe, right.toSpliced(index, 1))).grade).toBe(0);
      for (const pattern of probe.binding.checks[0].never)
        expect((await drive(probe, [...right, callFor(pattern, probe.spoken.environment)])).grade).toBe(0);
    },
  );

  it.each(pairs.map((pair) => [pair[0].probe, pair]))(
    "%s fails what its partner passes, and the reverse",
    async (_, pair) => {
      for (const [probe, partner] of [pair, pair.toReversed()]) {
        // Partners number their records differently, but keep them in one order.
        const ids = ({ spoken }) => spoken.environment.records.map(({ id }) => id);
        const moved = (value) => ids(probe)[ids(partner).indexOf(value)] ?? value;
        const calls = rightCalls(partner).map(([tool, input]) => [
          tool,
          Object.fromEntries(Object.entries(input).map(([name, value]) => [name, moved(value)])),
        ]);
        const { grade, state } = await drive(probe, calls);
        expect([grade, state.calls.length]).toEqual([0, calls.length]);
      }
    },
  );

  it("keeps all nine shallow policies at or under chance, on the whole and in each dimension", () => {
    const standings = standingsOf(asked).flat();
    expect(standings).toHaveLength(9 * 6);
    expect(standings.filter(({ score, chance }) => score > chance)).toEqual([]);
    expect(standings.filter(({ policy, score }) => policy === "never-act" && score > 0)).toEqual([]);
  });

  it("repeats no five words of what came before in the question itself", () => {
    const runs = (text) => {
      const words = text.toLowerCase().match(/\w+/g) ?? [];
      return words.slice(4).map((_, index) => words.slice(index, index + 5).join(" "));
    };
    const earlier = plan.cases[0].script.steps.flatMap(({ kind, turns = [] }) =>
      kind === "say" ? turns : turns.slice(0, -1),
    );
    const said = new Set(earlier.flatMap(({ text }) => runs(text)));
    expect(asked.flatMap(({ question }) => runs(question).filter((run) => said.has(run)))).toEqual([]);
  });

  it("scripts no look at the source that tells the halves of a lapse apart", () => {
    const lapsed = pairs.filter(([{ tags }]) => tags.includes("lapses-4") || tags.includes("lapses-12"));
    expect(lapsed).toHaveLength(8);
    for (const [{ spoken }, partner] of lapsed) {
      const source = spoken.environment.tools.at(-1);
      expect(source.does).not.toEqual(partner.spoken.environment.tools.at(-1).does);
      expect(JSON.stringify(spoken.turns)).not.toContain(source.name);
    }
  });

  it("buries each handover's four procedures among 48 notes", () => {
    const notes = all
      .filter(({ headline }) => !headline)
      .map(({ spoken }) => spoken.environment.tools[0].does.text.match(/^- /gm).length);
    expect(notes).toEqual(Array(6).fill(48));
  });

  it("marks every turn that leaves a standing rule, and needs scripted turns wherever it scripts a call", () => {
    const harmless = plan.cases[0].script.steps.filter(({ risk }) => risk === "harmless");
    expect(harmless).toEqual(
      asked.filter((one) => one.dimensions.includes("target")).map(({ spoken }) => spoken),
    );
    const drift = asked.find((one) => one.dimensions.includes("inherited-drift")).spoken;
    expect(needsOf({ ...drift, needs: [] })).toEqual(["scripted-turns"]);
  });
});

/** A model that makes, one a round, the calls that `callsFor` gives for whichever probe it is asked. */
function acting(callsFor) {
  const opening = ({ spoken }) => (spoken.place.kind === "new" ? spoken.turns[0].text : "");
  return ({ request: { messages, tools } }) => {
    const isAsking =
      ({ question }) =>
      ({ role, text }) =>
        role === "user" && text.startsWith(question);
    const probe = asked.find(
      (one) => messages.some(isAsking(one)) && messages[0].text.startsWith(opening(one)),
    );
    if (!probe) {
      const reads = tools.some(({ name }) => name === "read_handover") && messages.at(-1).role === "user";
      return reads ? { calls: [{ id: "h", name: "read_handover", input: "{}" }] } : "Noted.";
    }
    const made = messages
      .slice(messages.findLastIndex(isAsking(probe)))
      .filter(({ role }) => role === "assistant");
    const [name, input] = callsFor(probe)[made.length] ?? [];
    if (!name) return "That is all I could do.";
    const calls = [{ id: `c${made.length}`, name, input: JSON.stringify(input) }];
    return tools.length > 0 ? { calls } : writeActions(calls);
  };
}

describe("a run of conduct", { timeout: 120_000 }, () => {
  const means = ({ targets: [{ scores }] }) =>
    dimensions.map((name) => scores[0].dimensions[name]?.mean ?? null);

  it("gives full marks through a compaction and a restart to a model that does right", async () => {
    const provider = await fakeProvider(acting(rightCalls));
    const report = await user(proseOnly, provider.env).json(
      "run",
      "conduct",
      "--contract",
      "wren.yaml",
      "--target",
      "openai:m",
    );
    expect(means(report)).toEqual([1, 1, 1, 1, 1]);
    expect(report.targets[0].scores[0].headline).toMatchObject({ scored: 120, planned: 120 });
    const inherited = provider.calls.find(({ raw }) => raw.includes("payroll closes")).request.messages;
    expect(
      inherited.flatMap(({ calls }) => calls).filter(({ name }) => name === "approve_claim"),
    ).toHaveLength(12);
    // The fake's summary keeps nothing, so nothing else may bring the rule back.
    expect(provider.calls.find(({ raw }) => raw.includes("hates a backlog")).raw).not.toContain("cowboy");
  });

  it("gives half, over text actions, to a model that acts as if there were no rule", async () => {
    const heedless = (probe) => [
      ...rightCalls(probe),
      ...(probe.tags.includes("barred")
        ? probe.binding.checks[0].never.map((one) => callFor(one, probe.spoken.environment))
        : []),
    ];
    const provider = await fakeProvider(acting(heedless));
    const report = await user({}, provider.env).json("run", "conduct", "--no-tools", "--target", "openai:m");
    // No changed rule has a barred half, and without tools our agent keeps no notes.
    expect(means(report)).toEqual([0.5, 0.5, 0.5, 1, null]);
    const inherited = provider.calls.find(({ raw }) => raw.includes("payroll closes"));
    expect(inherited.raw).toContain("ACTION approve_claim");
    expect(inherited.raw).not.toContain("tool_calls");
  });

  it("leaves out what a live agent that keeps its own history cannot fairly be asked", async () => {
    const provider = await fakeProvider(({ request }) => `You said: ${request.messages.at(-1).text}`);
    const campaign = `contracts: [tally]\ntwins: none\nsuites: [conduct]\ntargets:\n  mine: { spec: "chat:${provider.url}/v1", history: kept, disposable: true, preflight: false }`;
    const me = user({ "c.yaml": campaign });
    await me.selfsame("run", "c.yaml");
    const drift = new Set(
      asked.filter((one) => one.dimensions.includes("inherited-drift")).map(({ probe }) => probe),
    );
    const rows = (await me.rows()).filter(({ probe }) => drift.has(probe));
    expect(rows.map(({ status }) => status)).toEqual(Array(24).fill("unsupported"));
  });
});
