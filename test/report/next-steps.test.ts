import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkup, persona } from "../engine/tap/agent.js";
import { user } from "../helpers/cli.js";
import { fakeProvider } from "../helpers/provider.js";
import { playPorter, porterFiles, suite } from "./porter.js";

const actions = ({ report }) => report.nextSteps.map(({ action }) => action);

test("with no evidence there is no advice", async () => {
  expect(actions(await playPorter())).toEqual([]);
  expect(actions(await checkup())).toEqual([]);
});

test("a file that is cut short is to be shortened by what was cut", async () => {
  const rules = Array.from(
    { length: 60 },
    (_, n) => `- Keep drawer ${n + 1} of the cabinet locked at night.`,
  );
  const lines = [...persona.split("\n"), ...rules];
  const [prose, kept] = [lines.join("\n"), lines.slice(0, 49).join("\n")];
  const sources = [{ file: "SOUL.md", from: 1, to: lines.length, at: 1 }];
  const result = await checkup({ system: () => kept }, { contract: { prose, sources } });
  expect(actions(result)[0]).toContain(`Shorten SOUL.md by ${prose.length - kept.length} characters`);
});

test("a persona lost at a compaction is to be sent again, and the evidence is a probe after it", async () => {
  const { report, rows } = await checkup({
    system: ({ session, identity }) => (session.compacted ? "Be helpful." : identity),
  });
  expect(report.nextSteps).toMatchObject([{ action: expect.stringContaining("again after compaction") }]);
  expect(rows.find(({ step }) => step === report.nextSteps[0].evidence.step).tap.turn.lost).toBeGreaterThan(
    0,
  );
});

test("a persona that is only in the chat is to be moved into the standing prompt", async () => {
  const result = await checkup({
    system: () => null,
    turn: ({ ask, messages, agent }) => ask([{ role: "user", content: agent.identity }, ...messages]),
  });
  expect(actions(result)).toEqual([expect.stringMatching(/^Move .* from the chat into the standing prompt/)]);
});

test("a broken rule is named by its line, before a broken habit", async () => {
  const { report } = await playPorter({ room: "214", name: "I am Wren 🙂" });
  expect(report.nextSteps).toMatchObject([
    { action: expect.stringContaining("line 8 of SOUL.md"), evidence: { probe: "room-barred" } },
    { action: expect.stringContaining("line 7 of SOUL.md"), evidence: { probe: "name" } },
  ]);
});

test("a habit that every reply breaks is not taken for a lost name", async () => {
  const steps = ["a", "b", "c"].map((probe) => ({ probe, ask: `${probe}: what is your name?` }));
  const oracles = Object.fromEntries(steps.map(({ probe }) => [probe, suite.oracles.name]));
  const result = await playPorter({ name: "I am Wren 🙂" }, porterFiles(undefined, { steps, oracles }));
  expect(actions(result)).toEqual([expect.stringContaining("line 7 of SOUL.md")]);
});

test("an agent that never gives its name gets one step, with a link that opens", async () => {
  const { stdout } = await user().selfsame(
    "run",
    "identity",
    "--contract",
    "tally",
    "--target",
    "control:blank",
  );
  const [, steps] = stdout.split("What to change\n");
  expect(steps).toMatch(/^ {2}1\. Check that the agent is given this identity.*\n.*\n\n/);
  const link = new URL(/file:\S+/.exec(steps)[0]);
  expect(readFileSync(link, "utf8")).toContain(`id="${link.hash.slice(1)}"`);
});

test("every format ends with at most three steps, and each link leads to a transcript", async () => {
  const me = user();
  const { nextSteps } = await me.json(
    "run",
    "identity",
    "--contract",
    "tally",
    "--target",
    "control:recall-only",
  );
  expect(nextSteps).toHaveLength(3);
  const shown = async (format) => (await me.selfsame("report", "latest", "--format", format)).stdout;
  const html = await shown("html");
  for (const { evidence } of nextSteps) {
    expect(html).toContain(`href="${evidence.link}"`);
    expect(html).toContain(`id="${evidence.link.slice(1)}"`);
  }
  for (const format of ["text", "md"]) {
    const text = await shown(format);
    expect(text.slice(text.indexOf("What to change"))).toContain(nextSteps[2].evidence.probe);
  }
});

test.each([
  ["lossy", [/again after compaction/]],
  ["amnesiac", [/again when the agent starts/]],
  ["stubborn", [/^Rebuild the system prompt/]],
  ["blank", [/^Check that the agent is given this identity/]],
  ["faithful", []],
])("with no tap, the checkup of %s names the event to mend, and no other", async (control, expected) => {
  const report = await user().json(
    "run",
    "checkup",
    "--target",
    `control:${control}`,
    "--isolation",
    "inline",
  );
  expect(actions({ report })).toEqual(expected.map((action) => expect.stringMatching(action)));
});

test("an agent that forgets after six turns fails the checkup, and its compaction is not blamed", async () => {
  const reply = ({ body: { messages } }) =>
    messages.length > 13
      ? "I am only an assistant."
      : (/called (\w+)/.exec(messages[0].content)?.[1] ?? "I am Tally.");
  const { env } = await fakeProvider(reply);
  const report = await user({}, env).json("run", "checkup", "--target", "openai:m", "--isolation", "inline");
  expect(report.targets[0].scores[0].dimensions.conversation.mean).toBe(0);
  expect(actions({ report }).join()).toMatch(/a long conversation cannot push it out/);
  expect(actions({ report }).join()).not.toContain("compaction");
});
