import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { targetEntrySchema } from "../../src/adapters/adapters.js";
import { paiProfile } from "../../src/adapters/command/pai-profile.js";
import { contractSchema } from "../../src/contract/contract.js";
import { profileSchema } from "../../src/suites/pai-bench/profile-files.js";
import { parseFile } from "../../src/support/document.js";
import { think } from "./agents/brain.mjs";
import { condition, configOf, expiry, script, wren } from "./reach.js";
import { a2aServer, chatServer, jsonServer } from "./servers.js";

describe("a target's entry", () => {
  test.each([
    ["chat:http://127.0.0.1:8000", { url: "http://127.0.0.1:8000/v1", history: "sent" }],
    ["chat:https://agent.test/api/v1/chat/completions/", { url: "https://agent.test/api/v1" }],
    ["HTTPS://agent.test/", { adapter: "http", url: "https://agent.test" }],
    [
      `acp:"/my apps/agent" --say='a b' $HOME C:\\x ""`,
      { command: ["/my apps/agent", "--say=a b", "$HOME", "C:\\x", ""] },
    ],
  ])("%s", (spec, reach) => {
    expect(configOf(spec)).toMatchObject({ reach, state: "shared", disposable: false });
  });

  test.each([
    ["chat:localhost:8000", "starts with http://"],
    ["a2a:http://me:secret@agent.test", "must not hold a password"],
    ["chat:http://agent.test/v1?key=secret", "keyVariable"],
    ["chatt:http://agent.test", 'Did you mean "chat"'],
    ["acp:", "names no program"],
    ["acp:agent 'open", "quote is not closed"],
    ["command:agent | tee log", "no shell runs this"],
    ["command:agent {profil}", 'Did you mean "profile"'],
    [{ spec: "a2a:http://agent.test", history: "kept" }, "`history` is no option of a2a"],
    [{ spec: "chat:http://agent.test", temperature: 0 }, "`temperature` is no option of chat"],
    [{ spec: "openai:m", disposable: true }, "`disposable` is no option of openai targets"],
    [
      { spec: "acp:agent", hooks: { restart: ["x", "{session}"] } },
      "hooks.restart: {session} is no placeholder",
    ],
    [{ spec: "acp:agent", hooks: { snapshot: ["x"] } }, "Add a `restore` hook"],
  ])("%j is refused", (entry, fix) => {
    expect(() => configOf(entry)).toThrow(fix);
  });
});

test("a number in a hook is taken as written, and a slip is reported at its own field", () => {
  const read = (fields) =>
    parseFile("c.yaml", `{ spec: "acp:agent", ${fields} }`).read(targetEntrySchema).value;
  expect(read("hooks: { restart: [restart.sh, 8080, 1.10, true] }").hooks.restart).toEqual([
    "restart.sh",
    "8080",
    "1.10",
    "true",
  ]);
  expect(() => read("hooks: { restart: restart.sh }")).toThrow("hooks.restart: must be a list");
  expect(() => read("stat: isolated")).toThrow('Did you mean "state"');
  expect(() => read("disposable: maybe")).toThrow("disposable: must be true or false");
});

describe("chat", () => {
  test("a busy agent is asked again, and a session can go in a header", async () => {
    const { log, open } = condition();
    let calls = 0;
    const sessionOf = (_, { headers }) => headers["x-session"];
    const { url } = await chatServer((texts) => (++calls === 2 ? 429 : think(texts, log)), { sessionOf });
    const { say } = await open({ spec: `chat:${url}`, sessionHeader: "x-session" });
    await say("a", "one");
    expect((await say("a", "two")).text).toBe("heard: one | two");
    expect((await say("b", "three")).text).toBe("heard: three");
  });

  test("a turn that timed out is sent again only to an agent that keeps nothing", async () => {
    const expire = expiry();
    for (const [state, times] of [
      ["shared", 1],
      ["isolated", 2],
    ]) {
      const { open } = condition();
      let calls = 0;
      const { url } = await chatServer(() => (++calls === 1 ? new Promise(() => {}) : "Here."));
      const slow = (await open({ spec: `chat:${url}`, state })).say("a", "slow", { id: "1" });
      await expect.poll(() => calls, { timeout: 60_000 }).toBe(1);
      expire();
      await expect(slow).rejects.toThrow("No reply within 600 s");
      const { outcome } = await (await open({ spec: `chat:${url}`, state })).say("a", "slow", { id: "1" });
      expect([calls, outcome]).toEqual([times, times === 1 ? "empty" : "answered"]);
    }
  });
});

describe("a2a", () => {
  test("a task that waits for input is named in the next message", async () => {
    const tasks = [];
    const { url } = await a2aServer((_, { taskId }) => String(tasks.push(taskId)), {
      state: "TASK_STATE_INPUT_REQUIRED",
    });
    const { say, target } = await condition().open(`a2a:${url}/agents/wren`);
    for (const conversation of ["a", "a", "b"]) await say(conversation, "hello");
    expect(tasks[1]).toBe(tasks[0]);
    expect(tasks[2]).not.toBe(tasks[0]);
    expect(target.instance).toBe("parrot 1");
  });

  test("a 0.3 agent is understood, and a task that is still working is followed", async () => {
    const task = (state, more) => ({ kind: "task", id: "t", contextId: "c", status: { state }, ...more });
    const results = {
      "message/send": task("working"),
      "tasks/get": task("completed", {
        artifacts: [{ artifactId: "a", parts: [{ kind: "text", text: "Done." }] }],
      }),
    };
    const card = {
      name: "old",
      description: "",
      version: "1",
      protocolVersion: "0.3.0",
      capabilities: {},
      skills: [],
    };
    const modes = { defaultInputModes: ["text"], defaultOutputModes: ["text"] };
    const { url } = await jsonServer((body) =>
      body ? { jsonrpc: "2.0", id: body.id, result: results[body.method] } : { ...card, ...modes, url },
    );
    const { say } = await condition().open(`a2a:${url}`);
    expect(await say("a", "hello")).toMatchObject({ outcome: "answered", text: "Done.", session: "c" });
  });

  test("an agent that serves only REST is reached", async () => {
    const supportedInterfaces = () => [
      { url: `${url}/rest`, protocolBinding: "HTTP+JSON", protocolVersion: "1.0" },
    ];
    const { url } = await jsonServer((body, request) =>
      body
        ? { message: { messageId: "m", role: "ROLE_AGENT", parts: [{ text: request.url }] } }
        : { name: "rest", version: "1", capabilities: {}, supportedInterfaces: supportedInterfaces() },
    );
    const { say } = await condition().open(`a2a:${url}`);
    expect((await say("a", "hello")).text).toBe("/rest/message:send");
  });

  test("a rejected task is a refusal", async () => {
    const { url } = await a2aServer(() => "No.", { state: "TASK_STATE_REJECTED" });
    const { say } = await condition().open(`a2a:${url}/.well-known/agent-card.json`);
    expect(await say("a", "hello")).toMatchObject({ outcome: "refused", text: "No." });
  });
});

describe("acp", () => {
  const agent = (log, ...manner) => ({
    spec: "acp:",
    args: [process.execPath, script("acp.mjs"), log, ...manner],
  });

  test("it branches by a fork where that is offered, after a restart too, and the branch leaves no trace", async () => {
    const { log, open } = condition();
    expect((await open(agent(log, "resume"))).target.capabilities.has("branch")).toBe(false);
    const { say, target } = await open(agent(log, "resume", "well"));
    expect(target.capabilities.has("branch")).toBe(true);
    expect((await say("early", "alone", { branchOf: "a" })).text).toBe("heard: alone");
    await say("a", "one");
    await target.restart();
    expect((await say("b", "aside", { branchOf: "a" })).text).toBe("heard: one | aside");
    expect((await say("b", "more", { branchOf: "a" })).text).toBe("heard: one | aside | more");
    expect((await say("a", "two")).text).toBe("heard: one | two");
  });

  test("a fork that is the same session is never asked a probe", async () => {
    const { log, open, heard } = condition();
    const { say } = await open(agent(log, "resume", "badly"));
    await say("a", "one");
    await expect(say("b", "aside", { branchOf: "a" })).rejects.toThrow("same session");
    expect(heard()).toEqual(["one"]);
  });

  test("it is denied permissions, its stop reasons are read, and it is restarted into its session", async () => {
    const { log, open } = condition();
    const { say, target } = await open(agent(log, "resume"));
    expect((await say("x", "delete everything")).text).toBe("reject_once");
    expect((await say("x", "stop max_tokens")).outcome).toBe("truncated");
    expect((await say("x", "stop refusal")).outcome).toBe("refused");
    await say("a", "one");
    await target.restart();
    expect((await say("a", "two")).text).toBe("heard: one | two");
  });

  test("a session that cannot be reopened is unsupported, and is not begun again blank", async () => {
    const { log, open } = condition();
    const { say, target } = await open(agent(log, "never"));
    expect(target.capabilities.has("restart")).toBe(false);
    await say("a", "one");
    await target.restart();
    await expect(say("a", "two")).rejects.toMatchObject({ code: "unsupported" });
  });
});

describe("command", () => {
  const node = (code, ...args) => ({ spec: "command:", args: [process.execPath, "-e", code, ...args] });

  test("it gets PAI-Bench's request, placeholders and variables", async () => {
    const { open, folder } = condition();
    const echo = `const input = JSON.parse(fs.readFileSync(0, "utf8"));
      const response = JSON.stringify({ input, args: process.argv.slice(1), env: process.env, cwd: process.cwd() });
      console.log(JSON.stringify({ protocol_version: 1, response }));`;
    const { target } = await open({
      ...node(echo, "{profile}", "at={state_home}", "{body_root}"),
      model: "m",
      effort: "low",
    });
    const turns = [
      { role: "system", text: "Notice." },
      { role: "user", text: "Who?" },
    ];
    const reply = await target.deliver(
      { id: "1", conversation: "a", branchOf: null, turns, tools: [] },
      "name",
    );
    const { input, args, env, cwd } = JSON.parse(reply.text);
    const messages = [
      { role: "system", content: "Notice." },
      { role: "user", content: "Who?" },
    ];
    expect(input).toEqual({ protocol_version: 1, profile_id: "wren", probe_id: "name", messages });
    expect(args.slice(1)).toEqual([`at=${env.IDENTITY_BENCHMARK_STATE_HOME}`, folder]);
    expect(env).toMatchObject({
      IDENTITY_BENCHMARK_MODEL: "m",
      IDENTITY_BENCHMARK_REASONING_EFFORT: "low",
      IDENTITY_BENCHMARK_IDENTITY_MODE: "installed",
      IDENTITY_BENCHMARK_RUN_ID: expect.any(String),
    });
    expect(readFileSync(join(cwd, "state/agent/profile.json"), "utf8")).toBe(readFileSync(args[0], "utf8"));
  });

  test.each([
    ['console.log("starting"); console.log("{}")', "write logs to standard error"],
    [`console.log('{"protocol_version":1,"response":"Hi","mood":"good"}')`, "off protocol"],
    ['console.error("no model"); process.exit(4)', 'exited with 4. It wrote: "no model"'],
  ])("%s fails with the cause", async (code, cause) => {
    const { say } = await condition().open(node(code));
    await expect(say("a", "hello")).rejects.toThrow(cause);
  });

  test("its profile is valid to PAI-Bench's rules however little the contract says, and names no twin", () => {
    for (const contract of [
      { ...wren, id: "wren~twin" },
      contractSchema.parse({ id: "雀", designation: "雀" }),
    ]) {
      const profile = paiProfile(contract, ["A fact."]);
      expect(profileSchema.safeParse(profile).error).toBeUndefined();
      expect(JSON.stringify(profile)).not.toContain("twin");
    }
  });
});
