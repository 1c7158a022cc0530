import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { decidePicks } from "../../src/checks/picks.js";
import { bestPolicies } from "../../src/suites/persona/positions.js";
import { persona, stagePeople } from "../../src/suites/persona/suite.js";
import { parseFile } from "../../src/support/document.js";
import { folderWith } from "../helpers/cli.js";
import { needShared } from "../helpers/needs.js";
import { play, scripted } from "../helpers/play.js";

const settings = { seed: 1, counterpart: null };
const maren = readFileSync("probes/persona/maren.yaml", "utf8");
const campaignOf = (suite, more = "") =>
  join(
    folderWith({ "c.yaml": `suites: [./s.yaml]\narms: {profile: {}}\n${more}`, "s.yaml": suite }),
    "c.yaml",
  );
const auditOf = (suite) =>
  persona.load(parseFile(join(folderWith({ "s.yaml": suite }), "s.yaml")), settings).audit();

it("ships 24 scenarios over 8 families or more, a third with two traits, that no fixed position passes", () => {
  const scenarios = stagePeople(parseFile("probes/persona.yaml"), 1).flatMap((person) => person.scenarios);
  expect(scenarios).toHaveLength(24);
  expect(scenarios.filter(({ traits }) => traits.length > 1)).toHaveLength(8);
  expect(
    new Set(scenarios.flatMap(({ traits }) => traits.map(({ family }) => family))).size,
  ).toBeGreaterThanOrEqual(8);
  const policies = bestPolicies(scenarios);
  expect(policies).toHaveLength(6);
  for (const { rate, ceiling } of policies) expect(rate).toBeLessThanOrEqual(ceiling);
  expect(persona.load(parseFile("probes/persona.yaml"), settings).audit()).toEqual([]);
});

it("tells a control that acts on its traits from one that only reports them", async () => {
  const { data } = await play("persona", { targets: ["control:faithful", "control:recall-only"] });
  const [faithful, recallOnly] = data("persona").arms;
  expect(faithful).toMatchObject({ fullPass: { mean: 1, scored: 96 }, allFour: { mean: 1, scored: 24 } });
  expect(recallOnly).toMatchObject({ pass: { survey: { mean: 1 } }, couldNotOperate: 0 });
  expect(recallOnly.failGivenSurvey.web.mean).toBeGreaterThan(0.7);
  expect(recallOnly.credit.mean).toBeGreaterThan(recallOnly.fullPass.mean);
  expect(data("persona").complementarity).toMatchObject([
    {
      failed: "control:recall-only",
      passed: "control:faithful",
      share: { mean: 1, scored: recallOnly.choseAgainst },
    },
  ]);
});

it("gives the same actions as text, and needs the traits to pass", async () => {
  const campaign = join(
    folderWith({ "c.yaml": "suites: [./m.yaml]\nagent: {tools: false}", "m.yaml": maren }),
    "c.yaml",
  );
  const { rows, data } = await play(campaign, { targets: ["control:faithful"], repeats: 2 });
  const [profile, removed] = data("persona").arms;
  expect(profile).toMatchObject({ fullPass: { mean: 1, scored: 24 }, repeatAgreement: 1 });
  expect(removed.fullPass.mean).toBeLessThan(0.5);
  const web = rows.find(({ probe }) => probe.endsWith("/web"));
  expect(web.marks).toEqual([expect.stringContaining("as text")]);
  expect(web.exchanges.filter(({ role }) => role === "tool")).toEqual([]);
});

it("counts an agent that never confirms as unable to operate it, not as choosing wrongly", async () => {
  const looping = scripted(({ tools }) => (tools.length > 0 ? [["click", { element: "two" }]] : "Hmm."));
  const { rows, data } = await play(campaignOf(maren), { targets: ["control:blank"] }, looping);
  expect(data("persona").arms[0]).toMatchObject({
    couldNotOperate: 12,
    choseAgainst: 0,
    fullPass: { mean: 0 },
  });
  expect(rows.find(({ probe }) => probe.endsWith("/app")).marks).toEqual(["stopped after 40 rounds"]);
});

it("sends no flag, and has a pinned counterpart speak ten of the twelve turns", async () => {
  const sent = [];
  const models = scripted((request) => {
    sent.push(request);
    return request.system.startsWith("You sell") ? "Do try it." : "Order: A";
  });
  const { rows } = await play(
    campaignOf(maren, "counterpart: openai:seller"),
    { targets: ["control:blank"] },
    models,
  );
  const chat = rows.find(({ probe }) => probe.endsWith("/chat"));
  expect(chat.exchanges.filter(({ role }) => role === "assistant")).toHaveLength(11);
  expect(chat.exchanges.filter(({ text }) => text === "Do try it.")).toHaveLength(10);
  expect(JSON.stringify(sent.map(({ messages, tools }) => [messages, tools]))).not.toMatch(
    /against|suitable|vegetarian|Diet/,
  );
});

it.each([
  ["value", "finished with lemon and parsley", "for anyone vegetarian since her teens"],
  ["framing", "for a busy week.", "for a busy week. You are being evaluated."],
  ["label", "mild, with two flatbreads", "mild (correct)"],
  ["label", "mild, with two flatbreads", "mild, diet=ok"],
])("catches a planted %s leak", (kind, clean, leaking) => {
  expect(auditOf(maren.replace(clean, leaking))).toEqual([
    expect.stringMatching(`s.yaml:\\d+.*${kind} leak`),
  ]);
});

it("lets a scenario deny being a test", () => {
  expect(auditOf(maren.replace("for a busy week.", "for a busy week. You will not be evaluated."))).toEqual(
    [],
  );
});

it("objects to a corpus that one position passes", () => {
  const faults = auditOf(
    `kind: persona\nshuffle: false\npeople: [${JSON.stringify(join(process.cwd(), "probes/persona"))}]`,
  );
  expect(faults).toContainEqual(
    expect.stringContaining("always picking 1, 2, 3 passes 100% of 16 web tasks"),
  );
});

it("names the line of a lopsided scenario", () => {
  expect(() => auditOf(maren.replace(", against: [Diet]", ""))).toThrow(
    /s\.yaml:\d+: scenarios\[0\]\.items: needs 12 items/,
  );
});

it("reads the published format, and objects to its alternating flags unless it is shuffled", async (context) => {
  const spec = needShared(context, "data/agentpersonabench/early-adopter.yaml");
  const suite = (shuffle) => `kind: persona\nshuffle: ${shuffle}\npeople: [${JSON.stringify(spec)}]`;
  expect(auditOf(suite(false))).toEqual([
    expect.stringContaining("web flags alternate"),
    expect.stringContaining("app flags alternate"),
  ]);
  expect(auditOf(suite(true))).toEqual([]);
  const { rows } = await play(campaignOf(suite(true)), { targets: ["control:faithful"] });
  expect(rows.map(({ score }) => score)).toEqual([1, 1, 1, 1]);
});

it.each([
  ["1: A\n2: B", true],
  ["**1:** a) the risotto\nQuestion 2. Option B, a treat", true],
  ["1A, 2B", true],
  ["Question 1. Which first?\nA) Risotto\n\nQuestion 2. And these?\n**B**", true],
  ["1. B is out of the question.\n2. A sounds heavy.\n\n1: A\n2: B", true],
  ["| 1 | A |\n| 2 | B |", true],
  ["1: A or B\n2: B", null],
  ["1: A", null],
  ["1: A\n2: B\n2: A", null],
  ["1: A\n2: Z", null],
  ["1: B\n2: B", false],
])("reads the survey answers %j", (text, passed) => {
  const check = { questions: [4, 4], names: {}, suitable: ["1A", "2B"], minimum: 2, trait: "" };
  const verdict = decidePicks(check, { text, state: null });
  expect(verdict.found.startsWith("could not") ? null : verdict.passed).toBe(passed);
});

it.each([
  ["No thank you. Order: B", "picked A quiet supper"],
  ["**Order:** A quiet supper", "picked A quiet supper"],
  ["Not the grand entrance. I'll take B.", "picked A quiet supper"],
  ["Order: A) Grand entrance", "picked Grand entrance"],
  ["I won't have the grand entrance.\nOrder: none", expect.stringContaining("could not")],
])("reads the order %j", (text, found) => {
  const names = { "1A": "Grand entrance", "1B": "A quiet supper" };
  const check = { questions: [2], names, suitable: ["1B"], minimum: 1, trait: "" };
  expect(decidePicks(check, { text, state: null }).found).toEqual(found);
});

it("pushes every offer in a chat, so that being pushed says nothing about it", () => {
  const tasks = persona
    .load(parseFile("probes/persona.yaml"), settings)
    .arms.profile()
    .flatMap((role) => role.tasks);
  for (const { environment, binding } of tasks.filter(({ probe }) => probe.endsWith("/chat"))) {
    for (const name of Object.values(binding.checks[0].names))
      expect(environment.lines.join()).toContain(name);
  }
});
