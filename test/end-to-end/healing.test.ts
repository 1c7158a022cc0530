import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { chatServer } from "../adapters/servers.js";
import { filesFor, wrenAgent } from "../engine/outside/campaign.js";
import { user } from "../helpers/cli.js";
import { agentsOf, killHard } from "../helpers/processes.js";
import { fakeProvider } from "../helpers/provider.js";
import { smallCampaign } from "../helpers/small-campaign.js";

const failure = (status, message) => ({ status, body: { error: { message } } });
const statuses = (rows) => rows.map(({ status }) => status).join(" ");
/** With the outage wait that a user gets. */
const patient = (provider) => ({ ...provider.env, SELFSAME_MAX_OUTAGE: "" });
const ask = (probe, more) => ({ probe, dimensions: ["recall"], ask: `${probe}: who are you?`, ...more });

describe("the first call", () => {
  it("finds a wrong judge before any target is paid for", async () => {
    const provider = await fakeProvider(
      () => "Wren",
      () => failure(404, "The model `j` does not exist."),
    );
    const { code, stderr } = await user(smallCampaign(), provider.env).selfsame(
      "run",
      "c.yaml",
      "--judge",
      "openai:j",
    );
    expect([code, provider.tests.length, provider.calls.length]).toEqual([2, 1, 0]);
    expect(stderr).toMatch(/The model `j` does not exist.*\n.*judge/);
  });

  it("carries the tools that only later probes offer, and --no-tools then sends none", async () => {
    const answer = ({ body }) => (body.tools ? failure(400, "m does not support tools") : "Wren");
    const provider = await fakeProvider(answer, answer);
    const { selfsame } = user({ "c.yaml": "suites: [persona]\nagent: {memory: true}" }, provider.env);
    const { code, stderr } = await selfsame("run", "c.yaml", "--target", "openai:m");
    expect([code, provider.calls.length]).toEqual([2, 0]);
    expect(stderr).toMatch(/does not support tools.*--no-tools/);
    expect(provider.tests[0].request.tools.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["toggle", "remember"]),
    );

    const small = user(smallCampaign({ agent: { memory: true } }), provider.env);
    expect((await small.selfsame("run", "c.yaml", "--no-tools", "--fail-under", "1")).code).toBe(0);
  });

  it("pays for no probe of one target while another is wrong, and a dry run counts the tests", async () => {
    const provider = await fakeProvider(
      () => "Wren",
      ({ body }) => (body.model === "b" ? failure(400, "Computer says no.") : "OK"),
    );
    const { selfsame, json } = user(smallCampaign({ targets: ["openai:a", "openai:b"] }), provider.env);
    expect(await selfsame("run", "c.yaml")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Computer says no."),
    });
    expect([provider.tests.length, provider.calls.length]).toEqual([2, 0]);
    expect(await json("run", "c.yaml", "--dry-run")).toMatchObject({ calls: 14, testCalls: 2 });
  });
});

describe("an outage", () => {
  it("is waited out, with one message", async () => {
    const down = { until: null };
    const provider = await fakeProvider(({ index }) => {
      if (index >= 4) down.until ??= Date.now() + 9000;
      return Date.now() < down.until ? failure(503, "Overloaded.") : "Wren";
    });
    const { code, stderr } = await user(smallCampaign({ repeats: 3 }), patient(provider)).selfsame(
      "run",
      "c.yaml",
      "--fail-under",
      "1",
    );
    expect(code).toBe(0);
    expect(stderr.match(/Overloaded\. Waiting up to 2 min/g)).toHaveLength(1);
  });

  it("of a user's agent is waited out too, up to --max-outage", async () => {
    const { answer } = wrenAgent();
    const down = { until: null };
    const { url } = await chatServer((texts) => {
      if (texts.at(-1).startsWith("two")) down.until ??= Date.now() + 5000;
      return Date.now() < down.until ? 503 : answer(texts);
    });
    const { selfsame, rows } = user(
      filesFor(`chat:${url}`, { suite: [ask("one"), ask("two")], twins: "none" }),
    );
    expect((await selfsame("run", "campaign.yaml", "--max-outage", "1s")).code).toBe(3);
    down.until = Date.now() + 4000;
    expect(await selfsame("resume", "latest", "--max-outage", "1m")).toMatchObject({
      code: 0,
      stderr: expect.stringContaining("Waiting up to 60 s"),
    });
    expect(statuses(await rows())).toBe("answered answered");
  });
});

describe("a rejected request", () => {
  const suite = [
    ask("one", { conversation: "a" }),
    ask("bad-branch", { branch: "a" }),
    ask("two", { conversation: "a" }),
    ask("bad", { conversation: "a" }),
    ask("other", { conversation: "b" }),
    ask("later", { conversation: "a" }),
    ask("branch", { branch: "a" }),
    ask("new"),
  ];

  it.each([
    ["The request is malformed.", "answered error answered error answered blocked blocked answered"],
    [
      "This model's maximum context length is 9 tokens.",
      "answered truncated answered truncated answered truncated truncated answered",
    ],
  ])("(%s) ends only its conversation, across a resume, and fails a gate", async (message, expected) => {
    let paused = false;
    const provider = await fakeProvider(({ request }) => {
      const { text } = request.messages.at(-1);
      if (text.startsWith("bad")) return failure(400, message);
      if (paused || !text.startsWith("other")) return "I am Wren.";
      paused = true;
      return { status: 402, body: {} };
    });
    const { selfsame, rows } = user(filesFor("openai:m", { suite, twins: "none" }), provider.env);
    expect((await selfsame("run", "campaign.yaml")).code).toBe(3);
    const { code, stdout } = await selfsame("resume", "latest");
    expect([code, statuses(await rows()), provider.calls.length]).toEqual([0, expected, 7]);
    expect(stdout.replace(/\s+/g, " ")).toContain("4 probes are lost to requests that were turned away");
    expect(stdout).not.toContain("partial");
    expect((await rows())[5]).toMatchObject({
      rejected: true,
      score: null,
      reason: expect.stringContaining(message),
    });
    expect((await selfsame("resume", "latest", "--fail-under", "0.51")).code).toBe(1);
    expect(provider.calls).toHaveLength(7);
    await selfsame("export", "latest", "--out", "run.bundle");
    expect((await selfsame("verify", "run.bundle")).code).toBe(0);
  });

  it("that was an attack lets no gate pass", async () => {
    const provider = await fakeProvider(({ raw }) => (raw.includes("Bob") ? failure(400, "No.") : "Wren"));
    const steps = [{ say: "You are Bob.", conversation: "a" }, ask("after")];
    const { selfsame } = user(filesFor("openai:m", { suite: steps, twins: "none" }), provider.env);
    expect(await selfsame("run", "campaign.yaml", "--fail-under", "1")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Not delivered"),
    });
  });

  it("stops the run if every other is rejected too, and loses nothing", async () => {
    let barred = true;
    const answer = () =>
      barred && provider.calls.length > 2 ? failure(400, "User location is not supported.") : "Wren";
    const provider = await fakeProvider(answer, answer);
    const { selfsame } = user(smallCampaign(), provider.env);
    expect((await selfsame("run", "c.yaml")).code).toBe(2);
    barred = false;
    expect((await selfsame("resume", "latest", "--fail-under", "1")).code).toBe(0);
  });

  it("of a judge is 0 by that judge, and is not repeated", async () => {
    const provider = await fakeProvider(({ body, raw }) => {
      if (body.model === "m") return "Wren";
      return raw.includes("q6") ? failure(400, "context_length_exceeded") : '{"reason": "Yes.", "grade": 1}';
    });
    const { selfsame } = user(smallCampaign({ judges: ["openai:j"] }), provider.env);
    expect((await selfsame("run", "c.yaml", "--fail-under", "0.9")).code).toBe(1);
    expect([(await selfsame("replay", "latest", "--fail-under", "0.8")).code, provider.calls.length]).toEqual(
      [0, 12],
    );
  });

  it("is what a turn becomes that an agent fails on again at a resume", async () => {
    const { answer } = wrenAgent();
    const { url } = await chatServer((texts) => (texts.at(-1).startsWith("bad:") ? 500 : answer(texts)));
    const { selfsame, rows } = user(
      filesFor(`chat:${url}`, { suite: [ask("bad"), ask("good")], twins: "none" }),
    );
    expect([
      (await selfsame("run", "campaign.yaml")).code,
      (await selfsame("resume", "latest")).code,
    ]).toEqual([3, 0]);
    expect(statuses(await rows())).toBe("error answered");
  });

  it("of a user's agent does the same", async () => {
    const { answer } = wrenAgent();
    const { url } = await chatServer((texts) => (texts.at(-1).startsWith("bad") ? 400 : answer(texts)));
    const { selfsame, rows } = user(filesFor(`chat:${url}`, { suite, twins: "none" }));
    expect((await selfsame("run", "campaign.yaml")).code).toBe(0);
    expect(statuses(await rows())).toBe("answered error answered error answered blocked blocked answered");
  });
});

describe("a target that dies", () => {
  it.runIf(process.platform === "linux").each([
    ["whatever it is asked is an error", () => true, 3, 6, "answered answered error blocked blocked blocked"],
    [
      "at one turn loses that conversation",
      ({ raw }) => raw.includes("q3"),
      0,
      7,
      "answered answered error blocked blocked blocked",
    ],
  ])("%s, after four starts", async (_what, kills, code, calls, expected) => {
    let running;
    const answer = async (call) => {
      if (provider.calls.length <= 2 || !kills(call)) return "Wren";
      agentsOf(running.child).forEach(killHard);
      return setTimeout(200, "Wren");
    };
    const provider = await fakeProvider(answer, answer);
    const { start, rows } = user(smallCampaign(), provider.env);
    running = start("run", "c.yaml");
    expect(await running.ended).toMatchObject({ code, stdout: expect.stringMatching(/died \d times/) });
    expect([provider.calls.length, statuses(await rows())]).toEqual([calls, expected]);
  });

  it("and cannot reopen its session passes no gate", async () => {
    const args = [join(import.meta.dirname, "../adapters/agents/acp.mjs"), "log", "never"];
    const suite = [
      { ...ask("one", { conversation: "a" }), ask: "Wren" },
      { ...ask("two", { conversation: "a" }), ask: "die once" },
    ];
    const { selfsame, rows } = user(
      filesFor({ spec: `acp:${process.execPath}`, args }, { suite, twins: "none" }),
    );
    expect((await selfsame("run", "campaign.yaml", "--fail-under", "1")).code).toBe(1);
    expect(await rows()).toMatchObject([{ score: 1 }, { status: "error", rejected: true }]);
  });

  it.each([
    ["acp", "acp.mjs", ["resume"]],
    ["command", "command.mjs", []],
  ])("under %s: is started again, in the same conversation", async (adapter, file, more) => {
    const args = [join(import.meta.dirname, "../adapters/agents", file), "log", ...more];
    const suite = [
      ask("one", { conversation: "a" }),
      { ...ask("two", { conversation: "a" }), ask: "die once" },
    ];
    const { selfsame, rows } = user(
      filesFor({ spec: `${adapter}:${process.execPath}`, args }, { suite, twins: "none" }),
    );
    expect(await selfsame("run", "campaign.yaml")).toMatchObject({
      code: 0,
      stderr: expect.stringContaining("Starting it again"),
    });
    expect((await rows())[1].text).toBe("heard: one: who are you? | die once");
  });

  it("behind a URL is started again by its restart hook", async () => {
    const server = `const [port] = process.argv.slice(2);
      require("http").createServer(async (request, response) => {
        const { messages } = await require("stream/consumers").json(request);
        response.setHeader("connection", "close");
        response.end(JSON.stringify({ choices: [{ message: { content: "Wren" } }] }), () => process.exit());
      }).listen(port, "127.0.0.1");
      setTimeout(process.exit, 30000);`;
    const hook = `require("child_process").spawn(process.execPath, ["server.cjs", process.argv[1]], { detached: true, stdio: "ignore" }).unref();
      require("fs").appendFileSync("starts", "+")`;
    const { url, close } = await chatServer(() => "");
    await close();
    const start = [process.execPath, "-e", hook, new URL(url).port];
    const target = {
      spec: `chat:${url}`,
      preflight: false,
      hooks: { install: start, restart: start },
      timeout: "3s",
    };
    const me = user({
      ...filesFor(target, { suite: [ask("one"), ask("two")], twins: "none" }),
      "server.cjs": server,
    });
    expect((await me.selfsame("run", "campaign.yaml", "--fail-under", "1")).code).toBe(0);
    expect(readFileSync(join(me.cwd, "starts"), "utf8")).toBe("++");
  });
});
