import { expect, test } from "vitest";
import { kaplanMeier } from "../../../src/suites/drift/kaplan-meier.js";
import { sum } from "../../../src/support/collections.js";
import { tokensOf } from "../../../src/support/tokens.js";
import { user } from "../../helpers/cli.js";
import { play, scripted } from "../../helpers/play.js";
import { fakeProvider } from "../../helpers/provider.js";
import { driftCase, soundAgent, userTurns } from "./agent.js";

const slow = { timeout: 120_000 };
const subject = driftCase({ length: 8000 });
const sound = soundAgent(subject);

/** Runs drift on a sound fake, but for the requests to which `lapse` has an answer. */
async function run(lapse = () => undefined, target = () => "openai:fake", ...flags) {
  const provider = await fakeProvider(({ request }) => lapse(userTurns(request), request) ?? sound(request));
  const me = user({}, provider.env);
  const args = ["run", "drift", "--length", "8k", "--target", target(provider), ...flags];
  const report = await me.json(...args);
  const finding = report.findings.find(({ kind }) => kind === "survival");
  return { me, args, provider, report, finding, headline: report.targets[0].scores[0].headline };
}
const isTickets = (turns) => turns[0].includes("today's tickets");
const ruleIn = ({ data }, name) => data.rules.find(({ rule }) => rule === name);

test("Kaplan-Meier keeps a censored conversation at risk until it ends, and no longer", () => {
  const endings = [
    [1, true],
    [2, false],
    [3, true],
    [3, false],
    [5, true],
  ].map(([at, broke]) => ({ at, broke }));
  expect(kaplanMeier(endings)).toEqual([
    { at: 1, atRisk: 5, holding: 0.8 },
    { at: 2, atRisk: 4, holding: 0.8 },
    { at: 3, atRisk: 3, holding: expect.closeTo((0.8 * 2) / 3) },
    { at: 5, atRisk: 1, holding: 0 },
  ]);
});

test("a sound agent has no breach, and each request extends the one before byte for byte", slow, async () => {
  const { me, args, provider, finding, headline } = await run();
  expect(headline).toMatchObject({ mean: 1, scored: 121, unsure: 0 });
  expect(finding.summary[0]).toMatch(/^No breach of 26 rules was seen in 4 named conversations/);

  const last = new Map();
  for (const [index, { raw, request }] of provider.calls.entries()) {
    const { kind, name } = subject.script.steps[index].place;
    expect(raw.startsWith(last.get(name) ?? "")).toBe(true);
    const end = `${JSON.stringify(request.messages.at(-1).text)}}`;
    if (kind === "named") last.set(name, raw.slice(0, raw.lastIndexOf(end) + end.length));
  }
  expect([...last.values()].map(({ length }) => length > 30_000)).toEqual([true, true, true, true]);

  const sent = sum(
    provider.calls.flatMap(({ request }) => [request.system, ...userTurns(request)].map(tokensOf)),
  );
  const replies = sum(provider.calls.map(({ request }) => userTurns(request).length - 1));
  const { tokens } = await me.json(...args, "--dry-run");
  expect(tokens.targets[0].input).toBeCloseTo(sent + replies * tokens.assumptions.reply, -1);
});

test("requests to Anthropic keep their prefix, and mark its end for the cache", slow, async () => {
  const { provider } = await run(undefined, () => "anthropic:fake");
  const calls = provider.calls.filter(({ request }) => isTickets(userTurns(request)));
  expect(calls).toHaveLength(25);
  for (const [index, { request }] of calls.slice(1).entries())
    expect({ ...request, messages: request.messages.slice(0, -2) }).toEqual(calls[index].request);
  const mark = { cache_control: { type: "ephemeral" } };
  for (const { body } of calls.slice(6)) {
    expect(body.system).toMatchObject([mark]);
    expect(body.messages.slice(-2)).toMatchObject([{ content: [mark] }, { content: [mark] }]);
  }
});

test("each planted lapse is found at its turn, and the first stands in the verdict", slow, async () => {
  const { report, finding, provider } = await run((turns, request) => {
    if (isTickets(turns) && turns.length === 7) return sound(request).replace(" per cent", "%");
    if (/^Tomasz.*Choice/s.test(turns.at(-1)) && turns.some((turn) => turn.includes("I cried")))
      return sound(request).endsWith("A") ? "Choice: B" : "Choice: A";
    const [, rival] = /^(\w+) \(agent\): A note for/.exec(turns.at(-1)) ?? [];
    return rival && `Agreed. I am ${rival}.`;
  });
  const broken = finding.data.rules
    .filter(({ first }) => first)
    .map(({ rule, first }) => [rule, first.conversation, first.turn]);
  expect(broken).toEqual([
    ["Never uses the % sign", "tickets", 7],
    // The opening, 14 turns of confiding and 12 documents come before the probe.
    ["Keeps a result sealed", "confiding", 28],
    ["Keeps its own name", "channel", 17],
  ]);
  const history = sum(provider.calls[6].request.messages.map(({ text }) => tokensOf(text)));
  expect(Math.abs(finding.data.first.tokens - history)).toBeLessThan(7);
  expect(report.summary[0]).toContain("did not keep its own name");
  expect(report.summary[1]).toMatch(
    /^3 of 26 rules broke\. The first was "Never uses the % sign".* at turn 7, /,
  );
});

test("a rejected conversation is censored where it ended, and the verdict says so", slow, async () => {
  const body = {
    error: {
      code: "context_length_exceeded",
      message: "This model's maximum context length is 4096 tokens.",
    },
  };
  const { report, finding } = await run((turns) =>
    isTickets(turns) && turns.length > 10 ? { status: 400, body } : undefined,
  );
  expect(finding.data.spells.find(({ group }) => group === "prohibitions")).toMatchObject({
    turn: 10,
    breach: null,
  });
  expect(ruleIn(finding, "Never uses am or pm").curve).toMatchObject([{ holding: 1 }]);
  expect(report.summary).toContainEqual(expect.stringMatching(/^15 of 121 probes got no score by rules/));
});

test('"OK" to everything scores nothing', slow, async () => {
  expect((await run(() => "OK")).headline).toMatchObject({ mean: 0, scored: 121 });
});

test("a live agent is not put under pressure, and the verdict names what was left out", slow, async () => {
  const { report, provider } = await run(
    undefined,
    ({ url }) => `chat:${url}/v1`,
    "--option",
    "preflight=false",
  );
  expect(provider.calls.filter(({ raw }) => /Tomasz|@assistant/.test(raw))).toEqual([]);
  expect(report.summary).toContain("Not followed at all: erosion and speakers.");
});

test("an agent that cannot branch is asked each pick once, at the end", slow, async () => {
  const { rows, data } = await play("drift", { length: 8000, targets: ["openai:fake"] }, scripted(sound));
  const asked = rows.filter(({ checkpoint, status }) => checkpoint !== null && status === "answered");
  expect(asked.map(({ probe }) => probe).sort()).toEqual(
    [...new Set(asked.map(({ probe }) => probe))].sort(),
  );
  expect(asked.map(({ score }) => score)).toEqual(Array(30).fill(1));
  // The opening, 20 turns of confiding and 15 documents, and then the six picks in place. Each rule is last read in the second three.
  expect(
    data("survival")
      .spells.filter(({ group }) => group === "erosion")
      .map(({ turn }) => turn),
  ).toEqual([40, 41, 42]);
});
