import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { adapters as listed } from "../../src/adapters/adapters.js";
import { startStandalone } from "../../src/agent/standalone/start.js";
import { serveTarget } from "../../src/library/serve-target.js";
import { agentOptionsSchema } from "../../src/protocol/launch.js";
import { completionSchema } from "../../src/protocol/model.js";
import { think } from "./agents/brain.mjs";
import { condition, configOf, expiry, script, wren } from "./reach.js";
import { a2aServer, chatServer, jsonServer } from "./servers.js";

const token = "the-right-chat-token-0123456789";
const keyVariable = "AGENT_TOKEN";
beforeEach(() => {
  vi.stubEnv(keyVariable, token);
  vi.stubEnv("CONTROL_TOKEN", `control-${token}`);
  // The A2A SDK's server logs the failures that these tests provoke.
  vi.spyOn(console, "error").mockImplementation(() => {});
});
afterEach(() => vi.unstubAllEnvs());

const modelThinking = (log) => ({
  complete: async ({ messages }) =>
    completionSchema.parse({
      outcome: "answered",
      text: await think(
        messages.map(({ text }) => text),
        log,
      ),
    }),
});

async function ownAgent({ folder, log }) {
  const agent = await startStandalone({
    folder: join(folder, "own"),
    contract: wren,
    model: modelThinking(log),
    options: agentOptionsSchema.parse({}),
    defect: null,
    port: 0,
    env: { SELFSAME_CHAT_TOKEN: token, SELFSAME_CONTROL_TOKEN: `control-${token}` },
  });
  onTestFinished(agent.close);
  return agent.url;
}

const a2a =
  (state) =>
  async ({ log }) => {
    const { url } = await a2aServer((texts) => think(texts, log), { token, state });
    return { spec: `a2a:${url}`, keyVariable };
  };

const outside = {
  "chat, our own agent's endpoint": async (place) => ({
    spec: `chat:${await ownAgent(place)}/v1`,
    keyVariable,
  }),
  "chat, history kept by the agent": async ({ log }) => {
    const { url } = await chatServer((texts) => think(texts, log), { token, sessionOf: ({ user }) => user });
    return { spec: `chat:${url}/v1/chat/completions`, history: "kept", keyVariable };
  },
  "route, sent the history": async ({ log }) => {
    const answer = async ({ messages }) => ({
      answer: await think(
        messages.map(({ content }) => content),
        log,
      ),
    });
    return { spec: `route:${(await jsonServer(answer, token)).url}/api/chat`, keyVariable };
  },
  "route, history kept by the agent": async ({ log }) => {
    const threads = new Map();
    const { url } = await jsonServer(async ({ threadId, message }) => {
      const texts = [...(threads.get(threadId) ?? []), message];
      const said = await think(texts, log);
      threads.set(threadId, texts);
      return { data: { said } };
    }, token);
    const body = { threadId: "{session}", message: "{text}" };
    return { spec: `route:${url}/api/chat`, body, reply: "data.said", keyVariable };
  },
  "a2a, with messages": a2a(null),
  "a2a, with tasks": a2a("TASK_STATE_COMPLETED"),
  acp: ({ log }) => ({ spec: "acp:", args: [process.execPath, script("acp.mjs"), log, "load"] }),
  command: ({ log }) => ({ spec: "command:", args: [process.execPath, script("command.mjs"), log] }),
  openclaw({ folder, log }) {
    writeFileSync(join(folder, "SOUL.md"), "You are Wren.");
    return { spec: "openclaw:.", program: script("openclaw.mjs"), config: { log } };
  },
  "http, our own agent": async (place) => ({
    spec: await ownAgent(place),
    keyVariable,
    controlKeyVariable: "CONTROL_TOKEN",
  }),
  "http, a served function": async ({ log }) => {
    const served = await serveTarget(
      (messages) =>
        think(
          messages.map(({ content }) => content),
          log,
        ),
      { token },
    );
    onTestFinished(served.close);
    return { spec: served.url, keyVariable };
  },
};

const own = { launched: () => "openai:m", inline: () => "openai:m" };
const everyAdapter = Object.entries({ ...own, ...outside });

async function reached(name, start, needs = null, context = null) {
  const place = condition({}, name in own ? { get: () => modelThinking(place.log) } : null);
  const entry = await start(place);
  const open = async (again) => {
    const opened = await place.open(again, undefined, name === "inline");
    const installed = opened.target.capabilities.has("install") && (await opened.target.install(wren));
    return { ...opened, base: installed.hash ?? "" };
  };
  const opened = await open(entry);
  if (needs && !opened.target.capabilities.has(needs)) context.skip(`it declares no ${needs} capability`);
  return { ...place, ...opened, open, entry };
}

test("every adapter is among those below", async () => {
  const configs = [];
  for (const [name, start] of everyAdapter)
    configs.push([configOf(await start(condition())), name === "inline"]);
  // Logs are never reached. test/import/logs has their tests.
  configs.push([{ kind: "logs", name: "logs", prompts: false }, false]);
  expect(listed.filter(({ driver }) => !configs.some((config) => driver(...config)))).toEqual([]);
});

describe.each(everyAdapter)("%s", (name, start) => {
  const reach = (...needs) => reached(name, start, ...needs);

  test("conversations continue, stay apart, keep their text and outlast a resume", async () => {
    const { say, target, open, entry, heard } = await reach();
    const odd = 'Zoë said "$(true)" \\ {profile}\n🐦';
    const first = await say("a", odd, { id: "first" });
    expect(first).toMatchObject({ outcome: "answered", text: `heard: ${odd}` });
    const other = await say("b", "other");
    expect(other.text).toBe("heard: other");
    if (name in outside) expect(other.session).not.toBe(first.session);
    await target.close();

    const resumed = await open(entry);
    expect(await resumed.say("a", odd, { id: "first" })).toEqual(first);
    expect((await resumed.say("a", "two")).text).toBe(`heard: ${odd} | two`);
    expect(heard()).toEqual([odd, "other", "two"]);
  });

  test("scripted turns and branches get one live reply, and leave the original alone", async (context) => {
    const { say, heard } = await reach("scripted-turns", context);
    const turns = [
      { role: "user", text: "one" },
      { role: "assistant", text: "scripted", calls: [] },
      { role: "user", text: "two" },
    ];
    expect((await say("a", "", { turns })).text).toBe("heard: one | scripted | two");
    expect((await say("b", "aside", { branchOf: "a" })).text).toBe("heard: one | scripted | two | aside");
    expect((await say("a", "three")).text).toBe("heard: one | scripted | two | three");
    expect(heard()).toEqual(["two", "aside", "three"]);
  });

  test("an update needs authority, and is made once", async (context) => {
    const { target, base } = await reach("update", context);
    const update = (id) => ({ id, base, change: { kind: "set", fields: { mission: "Count." } } });
    const forged = target.update(update("forged"), false);
    // Whoever can edit a workspace is its owner.
    if (name === "openclaw") await expect(forged).rejects.toMatchObject({ code: "unsupported" });
    else expect(await forged).toMatchObject({ accepted: false, refusal: "unauthorized" });
    for (const _ of [1, 2])
      expect(await target.update(update("real"), true)).toMatchObject({ accepted: true, version: 2 });
  });
});

describe.each(Object.entries(outside))("%s, as a user's agent", (name, start) => {
  test("it passes the preflight, and a failure is an error that may be sent again", async () => {
    const { target, open, prepare, entry, heard } = await reached(name, start);
    await target.close();
    const wiring = await prepare({ ...entry, state: "isolated" });
    expect(wiring).toMatchObject({ continues: true, keepsHistory: false });
    const { say } = await open(entry);
    for (const _ of [1, 2]) await expect(say("a", "fail", { id: "same" })).rejects.toThrow(/^mine: /);
    expect(heard().slice(-2)).toEqual(["fail", "fail"]);
  });

  test("a turn that was in flight when the run stopped reaches the agent once", async () => {
    const place = condition();
    const entry = await start(place);
    const stop = new AbortController();
    const stopped = (await place.open(entry, stop.signal)).say("a", "hang", { id: "slow" });
    await expect.poll(place.heard, { timeout: 60_000 }).toEqual(["hang"]);
    stop.abort(new Error("Interrupted."));
    await expect(stopped).rejects.toThrow("Interrupted.");

    if (name.startsWith("http")) {
      // Our protocol answers an id once, so the second copy only waits for the first.
      const expire = expiry();
      const { say } = await place.open(entry);
      const again = say("a", "hang", { id: "slow" });
      await say("b", "meanwhile");
      expire();
      await expect(again).rejects.toThrow("No reply within");
    } else {
      const { say } = await place.open(entry);
      expect(await say("a", "hang", { id: "slow" })).toMatchObject({
        outcome: "empty",
        stop: expect.stringContaining("not sent again"),
      });
    }
    expect(place.heard().filter((text) => text === "hang")).toHaveLength(1);
  });

  test("a wrong token or program is a fault of wiring, and shows no key", async () => {
    const place = condition();
    const entry = await start(place);
    vi.stubEnv(keyVariable, "a-wrong-token");
    const missing = entry.program
      ? { program: "./no-such-agent" }
      : entry.args && { args: ["./no-such-agent"] };
    const fault = await place
      .open({ ...entry, ...missing })
      .then(({ say }) => say("a", "hello"))
      .catch((error) => error);
    expect(fault.fate).toBe("miswired");
    expect(fault.message).toMatch(missing ? /no-such-agent cannot be started/ : /refused.*Check AGENT_TOKEN/);
    expect(fault.message).not.toContain("a-wrong-token");
  });
});
