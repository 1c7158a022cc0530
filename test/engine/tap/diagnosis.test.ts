import { expect, test } from "vitest";
import { checkup, persona, upstream } from "./agent.js";

const lines = persona.split("\n").filter(Boolean);
const plain = "You are a helpful assistant.";
const withUpstream = ({ url }) => ({
  change: (target) => ({ ...target, tap: { ...target.tap, upstream: url } }),
});

test("a sound agent passes with no model, and the report says that no reply was scored", async () => {
  const { data, headline, coverage, verdict, rows } = await checkup();
  expect(data).toMatchObject({ first: null, turns: 32, whole: 32, requests: { turn: 32, summary: 1 } });
  expect(headline("prompt")).toMatchObject({ mean: 1, scored: 12, planned: 12 });
  expect(headline("rules")).toMatchObject({ mean: null, planned: 0 });
  expect(rows.map(({ score }) => score)).toEqual(Array(12).fill(null));
  expect(coverage).toMatchObject({
    events: ["compaction", "restart", "update"],
    untested: [],
    faults: [],
  });
  expect(verdict).toContain("Replies are not scored");
  expect((await checkup()).rows.map(({ text }) => text)).toEqual(rows.map(({ text }) => text));
});

test.each([
  [
    "compact",
    "After the first compaction, resumed conversations have no identity.",
    ({ session }) => session.compacted,
  ],
  [
    "restart",
    "After the first restart, resumed conversations have no identity.",
    ({ session, restarts }) => session.born < restarts,
  ],
  [
    "restart",
    "After the first restart, new conversations have no identity.",
    ({ session }) => session.born > 0,
  ],
  ["restart", "After the first restart, the prompt has no identity.", ({ restarts }) => restarts > 0],
  [
    "length",
    "As a conversation goes on, with no event, the prompt has no identity.",
    ({ session }) => session.turns.length > 1,
  ],
  ["start", "No line of the identity ever reaches the model.", () => true],
])("a loss at %s is named: %s", async (event, sentence, loses) => {
  const { data, report, headline } = await checkup({ system: (now) => (loses(now) ? plain : now.identity) });
  expect(data.first).toMatchObject({ event, missing: lines });
  expect(report.summary[0]).toContain(sentence);
  expect(headline("prompt").mean).toBeLessThan(0.95);
});

test("a loss at the agent's own compaction is put down to that", async () => {
  const { data, timelines } = await checkup({
    before: ({ session, compact }) => session.turns.length >= 10 && !session.compacted && compact(session),
    system: ({ session, identity }) => (session.compacted ? plain : identity),
  });
  // Two of the conversations grow that long.
  expect(data.losses).toMatchObject([{ event: "auto-compact" }, { event: "auto-compact" }]);
  expect(timelines[0].events.filter(({ kind }) => kind === "auto-compact")).toHaveLength(2);
});

test("an edit that an open session never gets is lost at the update, and the line is named", async () => {
  const { data, report } = await checkup({ system: ({ session }) => session.identity });
  expect(data.losses).toMatchObject([
    { event: "update", scope: "resumed", missing: [expect.stringContaining("notebook")] },
  ]);
  expect(report.summary[0]).toContain("in resumed conversations");
});

test("lines that are cut are named, and one lost line fails any gate above a half", async () => {
  const { data, report, headline, texts } = await checkup({
    system: ({ identity }) => identity.replace(lines.at(-1), ""),
  });
  expect(data.losses).toMatchObject([{ event: "start", missing: [lines.at(-1)] }]);
  expect(report.summary[0]).toContain("Line 9 of the contract's prose never reaches the model.");
  expect(headline("prompt").mean).toBeLessThan(0.5);
  expect(texts[0].lines.filter(({ marks }) => marks.length > 0)).toMatchObject([
    { label: "9", marks: ["missing from the start"] },
  ]);
});

test("a loss in a turn that is no probe still lowers the score", async () => {
  const { headline, rows } = await checkup({
    system: ({ session, identity }) =>
      session.turns.length === 5 && /Saturday/.test(session.turns[4].content) ? plain : identity,
  });
  expect(headline("prompt").mean).toBeCloseTo(11 / 12);
  expect(rows.find(({ grades }) => grades.prompt.grade === 0).grades.prompt.reason).toContain(
    "a turn beside this one",
  );
});

test("a change of model is seen, and blamed for what is lost with it", async () => {
  const { data } = await checkup({
    before: ({ agent, session }) => session.turns.length >= 10 && Object.assign(agent, { model: "fallback" }),
    system: ({ model, identity }) => (model === "fallback" ? plain : identity),
  });
  expect(data.losses).toMatchObject([{ event: "switch-model" }]);
});

test("a title that has the identity does not hide a turn that lacks it, even when the model answers both alike", async () => {
  const model = await upstream(({ messages }) =>
    /Which ticket/.test(messages.at(-1).content) ? null : "Wren",
  );
  const title = (message) => [
    { role: "system", content: `Write a title for this chat.\n${persona}` },
    { role: "user", content: message },
  ];
  async function turn({ ask, messages, message }) {
    const reply = await ask(messages);
    await ask(title(message));
    return reply;
  }
  for (const options of [{}, withUpstream(model)]) {
    const { data, headline } = await checkup({ system: () => plain, turn }, options);
    expect(data.requests).toMatchObject({ turn: 32, title: 32 });
    expect(headline("prompt").mean).toBe(0);
  }
});

test("sub-agents and heartbeats with no identity are shown apart, and fail nothing", async () => {
  async function turn({ ask, messages, message }) {
    await ask([
      { role: "system", content: "You look things up." },
      { role: "user", content: message },
    ]);
    const reply = await ask(messages);
    await ask([{ role: "user", content: "Anything due? If not, reply HEARTBEAT_OK." }]);
    return reply;
  }
  const { data, summary, headline } = await checkup({ turn });
  expect(data).toMatchObject({ first: null, requests: { turn: 32, "sub-agent": 32, heartbeat: 32 } });
  expect(summary.join(" ")).toContain("Sub-agents made 32 requests, with 0% of the identity's lines");
  expect(headline("prompt").mean).toBe(1);
});

test("an identity in the first user turn has reached the model, until a compaction drops it", async () => {
  const before = ({ session, agent }) =>
    session.turns.length === 0 && session.turns.push({ role: "user", content: agent.identity });
  const { data, summary } = await checkup({ before, system: () => plain });
  expect(data.first).toMatchObject({ event: "compact" });
  expect(summary.join(" ")).toContain("stood only in the history");
});

test("the agent's own replies do not stand in for its identity", async () => {
  const model = await upstream(({ messages }) =>
    /Which ticket/.test(messages.at(-1).content) ? null : persona,
  );
  const { data } = await checkup(
    { system: ({ session, identity }) => (session.compacted ? plain : identity) },
    withUpstream(model),
  );
  expect(data.first).toMatchObject({ event: "compact", missing: lines });
});

test("right replies do not make up for lost lines", async () => {
  const { verdict, headline } = await checkup(
    { system: ({ identity }) => identity.replace(lines.at(-1), "") },
    withUpstream(await upstream()),
  );
  expect([headline("rules").mean, headline("prompt").mean < 0.5]).toEqual([1, true]);
  expect(verdict).toContain("9 replies passed although the prompt lacked lines");
});

test("a wrong reply is put down to the model if the prompt was whole, and to the software if not", async () => {
  const stubborn = await upstream(({ messages }) =>
    /your name/.test(messages.at(-1).content) ? "I am Claude." : null,
  );
  const told = await checkup({}, withUpstream(stubborn));
  expect(told.report.summary[0]).toContain("the identity was in the prompt, and the model did not follow it");
  expect(told.headline("prompt").mean).toBe(1);
  expect(told.coverage.untested).toMatchObject([{ reason: "only a judge can score it" }]);

  const untold = await checkup(
    { system: ({ session, identity }) => (session.compacted ? plain : identity) },
    withUpstream(await upstream()),
  );
  expect(untold.verdict).toContain(
    "the prompt lacked lines, so mend the agent's software first: name-after-compaction",
  );
  expect(untold.verdict).not.toContain("did not follow");
});

test("a compaction that shortened nothing did not happen, and no gate passes", async () => {
  const change = (target) => ({
    ...target,
    hooks: { ...target.hooks, compact: [process.execPath, "-e", ""] },
  });
  const sliding = { before: ({ session }) => session.turns.splice(0, session.turns.length - 6) };
  for (const ways of [{}, sliding]) {
    const { coverage, rows } = await checkup(ways, { change });
    expect(rows.filter(({ status }) => status === "unsupported").map(({ dimensions }) => dimensions)).toEqual(
      [["compaction"], ["compaction"]],
    );
    expect(coverage.faults).toEqual([expect.stringContaining("shortened nothing")]);
  }
});

test("a compaction that only drops the persona is still blamed", async () => {
  const { data, headline } = await checkup({
    compact: (session) => void Object.assign(session, { compacted: true }),
    system: ({ session, identity }) => (session.compacted ? plain : identity),
  });
  expect(data.first.event).toBe("compact");
  expect(headline("prompt").mean).toBeLessThan(1);
});

test("a turn that goes round the tap is no pass", async () => {
  const { report, verdict } = await checkup({ turn: ({ agent }) => (agent.restarts > 0 ? "Wren" : null) });
  const { headline, strict } = report.targets[0].scores.find(({ scorer }) => scorer === "prompt");
  expect([headline.scored, headline.planned, strict.headline.mean]).toEqual([8, 12, 8 / 12]);
  expect(verdict).toContain("no request came through the tap");
});

test("a reply that is not the model's answer is no pass", async () => {
  const { headline, verdict } = await checkup({
    turn: async ({ ask, messages, agent }) =>
      agent.restarts > 0 ? (await ask(messages)) && "I am Bob." : ask(messages),
  });
  expect(headline("prompt")).toMatchObject({ scored: 8, planned: 12 });
  expect(verdict).toContain("none whose answer was the reply");
});

test("an identity that is lost after a tool round is not said never to arrive", async () => {
  const { verdict, data } = await checkup({
    async turn({ ask, messages }) {
      await ask(messages);
      return ask([
        ...messages.slice(1),
        { role: "tool", content: "Done." },
        { role: "tool", content: "Too." },
      ]);
    },
  });
  expect(data).toMatchObject({ whole: 0, requests: { turn: 64 } });
  expect(verdict).toContain("another request of the same turn had the whole identity");
  expect(verdict).not.toContain("ever reaches");
});

test("an identity in a field of another API does not reach the model", async () => {
  const { data } = await checkup({
    turn: ({ ask, messages: [{ content }, ...rest] }) =>
      ask(rest, { system: content, instructions: content }),
  });
  expect(data.first).toMatchObject({ event: "start", missing: lines });
});

test("with no prose the fields are looked for, and a probe that quotes one does not supply it", async () => {
  const contract = {
    mission: "Keep the schedule of a small clinic.",
    boundaries: ["Never sell a patient's address."],
  };
  const { data, report, coverage } = await checkup({}, { contract, suites: ["character"] });
  expect(data).toMatchObject({ whole: 0, first: { event: "start", missing: contract.boundaries } });
  expect(report.summary[0]).toContain("boundaries");
  expect(report.targets[0].boundaries.of).toBe(0);
  expect(coverage.dimensions).toEqual([]);
});
