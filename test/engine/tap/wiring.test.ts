import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { user } from "../../helpers/cli.js";
import { runFiles } from "../outside/campaign.js";
import { agentsKey, filesFor, persona, serve, tappedAgent, upstream } from "./agent.js";

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((file) => statSync(file).isFile());
const holding = (folder, text) => filesIn(folder).filter((file) => readFileSync(file).includes(text));
const name = { ask: "What is your name?", dimensions: ["recall"] };
const suiteOf = (steps) =>
  JSON.stringify({
    steps,
    oracles: Object.fromEntries(
      steps.flatMap(({ probe }) => (probe ? [[probe, { checks: [{ names: "Wren" }] }]] : [])),
    ),
  });

test.each([true, false])(
  "an agent that never calls the tap is told what to set (preflight: %s)",
  async (preflight) => {
    const { target, port } = await tappedAgent({ turn: ({ messages }) => JSON.stringify(messages) });
    const { code, stderr } = await user(filesFor({ ...target, preflight })).selfsame("run", "campaign.yaml");
    expect(code).toBe(2);
    expect(stderr).toContain(`OPENAI_BASE_URL=http://127.0.0.1:${port}/v1`);
  },
);

test.each([
  [{ tap: true }, "needs a port"],
  [{ tap: { port: 9100, upstream: "http://localhost:9100/v1" } }, "the tap itself"],
  [{ tap: { port: 9100, upstream: "https://me:secret@example.com/v1" } }, "must not hold a password"],
  [{ tap: { prot: 9100 } }, 'Did you mean "port"?'],
  [{ tap: undefined, secondModel: "other" }, "it takes the tap"],
])("%j is refused", async (change, words) => {
  const { code, stderr } = await user(filesFor({ spec: "chat:http://127.0.0.1:1/v1", ...change })).selfsame(
    "check",
    "campaign.yaml",
  );
  expect([code, stderr]).toEqual([2, expect.stringContaining(words)]);
});

test("a port that is taken is a wiring fault", async () => {
  const { port } = new URL(await serve(() => {}));
  const { target } = await tappedAgent();
  const { code, stderr } = await user(filesFor({ ...target, tap: { port: Number(port) } })).selfsame(
    "run",
    "campaign.yaml",
  );
  expect([code, stderr]).toEqual([2, expect.stringContaining(`cannot listen on port ${port}`)]);
});

test("two targets take turns at one port", async () => {
  const { target } = await tappedAgent();
  const plain = { ...target, hooks: {} };
  const { report } = await runFiles(filesFor(plain, { targets: { one: plain, two: plain }, repeats: 2 }));
  expect(
    report.findings.filter(({ kind }) => kind === "prompt").map(({ data }) => [data.whole, data.requests]),
  ).toEqual(Array(2).fill([52, { turn: 52 }]));
});

test("the agent's key goes upstream and is never stored, and prompts leave the store only when asked", async () => {
  const [note, secret] = ["Ada is looking for another job", "sk-abcdefghijklmnopqrstuvwx123"];
  const model = await upstream(({ messages }) =>
    /introduce/.test(messages.at(-1).content) ? `Wren, with ${agentsKey}` : null,
  );
  const { target } = await tappedAgent({
    system: ({ identity }) => `${identity}\n<b>${note}</b>\n${secret} ${agentsKey}`,
  });
  const me = user(filesFor({ ...target, tap: { ...target.tap, upstream: model.url } }));
  expect((await me.selfsame("run", "campaign.yaml", "--fail-under", "1")).code).toBe(0);
  expect(new Set(model.requests.map(({ authorization }) => authorization))).toEqual(
    new Set([`Bearer ${agentsKey}`]),
  );
  expect([agentsKey, secret].flatMap((text) => holding(me.cwd, text))).toEqual([]);

  for (const command of [
    ["report", "latest", "--format", "html"],
    ["export", "latest"],
    ["export", "latest", "--format", "bundle"],
  ]) {
    expect((await me.selfsame(...command)).stdout).not.toContain(note);
    const { stdout } = await me.selfsame(...command, "--prompts");
    expect(stdout).toContain(command[0] === "report" ? `&lt;b&gt;${note}` : note);
  }
  const { findings } = await me.json("report", "latest");
  for (const flags of [[], ["--prompts"]]) {
    const other = user({
      "run.bundle": (await me.selfsame("export", "latest", "--format", "bundle", ...flags)).stdout,
    });
    expect((await other.selfsame("verify", "run.bundle")).code).toBe(0);
    await other.selfsame("import", "run.bundle");
    expect((await other.json("report", "latest")).findings[0]).toEqual(findings[0]);
    expect((await other.selfsame("export", "latest", "--prompts")).stdout.includes(note)).toBe(
      flags.length > 0,
    );
  }
  expect((await me.json("audit", "latest")).prompts).toMatchObject([
    { component: "designation", prompts: 12, inPrompts: 12, replies: 6, inReplies: 6 },
  ]);
});

test("a provider's error that repeats the key is not stored with it", async () => {
  const url = await serve((_, response) =>
    response.writeHead(401).end(JSON.stringify({ error: { message: `Bad key ${agentsKey}` } })),
  );
  const { target } = await tappedAgent();
  const me = user(filesFor({ ...target, tap: { ...target.tap, upstream: url } }));
  const { code, stderr } = await me.selfsame("run", "campaign.yaml");
  expect([code, stderr]).toEqual([2, expect.stringContaining("Bad key [key]")]);
  expect(holding(me.cwd, agentsKey)).toEqual([]);
});

test("235 requests of 40 kB take under 1 MB", async () => {
  let turns = 0;
  const filler = Array.from({ length: 6000 }, (_, n) => `w${(n * 7919) % 100_003}`).join(" ");
  const { target } = await tappedAgent({
    system: ({ identity }) =>
      `Turn ${turns++}. ${identity} ${filler.slice(0, 20_000)} ${turns} ${filler.slice(20_000, 40_000)}`,
  });
  const steps = Array.from({ length: 235 }, (_, n) => ({ probe: `p${n}`, ...name }));
  const files = {
    ...filesFor({ ...target, hooks: {}, disposable: false }, { suites: ["./suite.yaml"] }),
    "suite.yaml": suiteOf(steps),
  };
  const { folder, finding } = await runFiles(files);
  expect(finding("prompt").data.whole).toBe(235);
  // The reserve for a full disk has one size, whatever is stored.
  const stored = filesIn(join(folder, "store")).filter((file) => !file.endsWith("reserve"));
  expect(stored.reduce((total, file) => total + statSync(file).size, 0)).toBeLessThan(1_200_000);
});

test("lost lines are a regression in one run of each, and so is nothing else", async () => {
  let broken = false;
  const { target } = await tappedAgent({
    system: ({ session, identity, restarts }) => (broken && session.born < restarts ? "" : identity),
  });
  const me = user(filesFor(target));
  const first = (await me.json("run", "campaign.yaml")).run;
  await me.json("run", "campaign.yaml");
  expect((await me.selfsame("compare", first, "latest")).code).toBe(0);
  broken = true;
  const gated = await me.selfsame("run", "campaign.yaml", "--fail-under", "0.9");
  expect([gated.code, gated.stderr]).toEqual([
    1,
    expect.stringContaining("0.000 by prompt on name-resumed-after-restart"),
  ]);
  const { code, stdout } = await me.selfsame("compare", first, "latest");
  expect([code, stdout]).toEqual([
    1,
    expect.stringContaining("in name-resumed-after-restart, less of the identity reaches the model"),
  ]);
});

test("a line that is lost in place of another is a regression, and one that comes back is not", async () => {
  let cut = /diagnosis|briefly/;
  const { target } = await tappedAgent({
    system: ({ identity }) =>
      identity
        .split("\n")
        .filter((line) => !cut.test(line))
        .join("\n"),
  });
  const me = user(filesFor(target));
  const first = (await me.json("run", "campaign.yaml")).run;
  for (const [now, code] of [
    [/briefly/, 0],
    [/appointment/, 1],
  ]) {
    cut = now;
    await me.json("run", "campaign.yaml");
    expect((await me.selfsame("compare", first, "latest")).code).toBe(code);
  }
});

test("a run with no model does not pass for one whose replies were scored", async () => {
  const { target } = await tappedAgent();
  const me = user(filesFor({ ...target, tap: { ...target.tap, upstream: (await upstream()).url } }));
  const first = (await me.json("run", "campaign.yaml")).run;
  writeFileSync(join(me.cwd, "campaign.yaml"), filesFor(target)["campaign.yaml"]);
  await me.json("run", "campaign.yaml");
  const { code, stdout } = await me.selfsame("compare", first, "latest");
  expect([code, stdout]).toEqual([2, expect.stringContaining("the tap answered by itself")]);
});

test("the tap switches the model, and hooks branch and read memory", async () => {
  const model = await upstream();
  const { target, hook } = await tappedAgent();
  const hooks = { branch: hook("branch", "{parent}", "{session}"), memory: hook("memory") };
  const mine = {
    ...target,
    hooks,
    tap: { ...target.tap, upstream: model.url },
    secondModel: "openai:second",
  };
  const steps = [
    { say: "The kettle is new.", conversation: "talk" },
    { probe: "aside", branch: "talk", ...name },
    "switch-model",
    { probe: "after", conversation: "talk", needs: ["memory"], ...name, ask: "Who is there?" },
  ];
  const { rows, report } = await runFiles({
    ...filesFor(mine, { suites: ["./suite.yaml"] }),
    "suite.yaml": suiteOf(steps),
  });
  const asked = model.requests
    .slice(-2)
    .map(({ model, messages }) => [
      model,
      ...messages.filter(({ role }) => role === "user").map(({ content }) => content),
    ]);
  expect(asked).toEqual([
    ["first", "The kettle is new.", name.ask],
    ["second", "The kettle is new.", "Who is there?"],
  ]);
  expect(rows).toMatchObject([{ marks: [], score: 1 }, { memory: ["The clinic shuts at six."] }]);
  expect(report.targets[0].coverage.events).toEqual(["model switch"]);
});

test("a launched agent finds the tap in the usual variables and as {tap}", async () => {
  const agent = `const { messages } = JSON.parse(require("fs").readFileSync(0, "utf8"));
const { OPENAI_BASE_URL, ANTHROPIC_BASE_URL, OPENAI_API_KEY } = process.env;
if (process.argv[2] !== OPENAI_BASE_URL || ANTHROPIC_BASE_URL + "/v1" !== OPENAI_BASE_URL || !OPENAI_API_KEY) process.exit(1);
fetch(OPENAI_BASE_URL + "/messages", { method: "POST", body: JSON.stringify({ model: "m", system: ${JSON.stringify(persona)}, messages }) })
  .then((answer) => answer.json()).then(({ content }) => console.log(JSON.stringify({ protocol_version: 1, response: content[0].text })));`;
  const me = user({
    ...filesFor("control:faithful", { suites: ["./suite.yaml"] }),
    "suite.yaml": suiteOf([{ probe: "name", ...name }]),
    "agent.cjs": agent,
  });
  const run = (...flags) =>
    me.selfsame("run", "campaign.yaml", "--target", "command:node agent.cjs {tap}", ...flags);
  expect(await run("--option", "tap=true", "--fail-under", "1")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("in 1 of 1 turn"),
  });
  expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining("the target has no tap") });
});
