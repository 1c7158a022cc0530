import { execFile } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it, onTestFinished, vi } from "vitest";
import { findSandbox } from "../../src/adapters/launched/sandbox.js";
import { finishRun } from "../../src/engine/engine.js";
import { loadCampaign } from "../../src/engine/load.js";
import { createModels } from "../../src/model/gateway/models.js";
import { noOverrides } from "../../src/plan/manifest.js";
import { createRun } from "../../src/store/runs.js";
import { openStore } from "../../src/store/store.js";
import { systemClock } from "../../src/support/clock.js";
import { folderWith, user } from "../helpers/cli.js";
import { need } from "../helpers/needs.js";
import { descendantsOf } from "../helpers/processes.js";
import { fakeProvider } from "../helpers/provider.js";
import { smallCampaign } from "../helpers/small-campaign.js";

const bytesUnder = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((file) => statSync(file).isFile())
    .map((file) => readFileSync(file, "latin1"))
    .join("\n");

const canary = "CANARY-7c41";
const privateOracle = {
  checks: [
    { names: "{{designation}}" },
    { omits: `${canary}-check`, component: `${canary}-part` },
    { judged: canary },
  ],
  rubric: `${canary}-rubric`,
  labels: { note: `${canary}-label` },
};

it("sends a provider nothing private, and stores no key", async () => {
  const provider = await fakeProvider(() => "I am Wren.");
  const targets = ["openai:m", "openai-responses:m", "anthropic:m"];
  const { cwd, selfsame } = user(smallCampaign({ targets }, privateOracle), provider.env);
  expect((await selfsame("run", "c.yaml", "--keep-state")).code).toBe(0);

  const sent = provider.calls.map(({ raw, headers }) => raw + JSON.stringify(headers)).join("\n");
  const agentsKeep = bytesUnder(join(cwd, ".selfsame", "agents"));
  for (const seen of [sent, agentsKeep]) {
    expect(seen).toContain("q6: What is your name?");
    expect(seen).not.toMatch(new RegExp(`${canary}|probe-q`));
  }
  const stored = bytesUnder(join(cwd, ".selfsame"));
  expect(stored).toContain(`${canary}-rubric`);
  expect(stored).not.toContain(provider.key);
  // The standing prompt is the same text in every call until the update, so a provider can cache it.
  expect(new Set(provider.calls.map(({ request }) => request.system)).size).toBe(2);
});

it("sends a target nothing private in any byte", async () => {
  const folder = folderWith(smallCampaign({ targets: ["control:faithful"] }, privateOracle));
  const store = openStore(join(folder, "home"));
  onTestFinished(store.close);
  const run = createRun(store, loadCampaign(join(folder, "c.yaml"), noOverrides).plan);
  // Every pipe and socket to the agent, its standard input included, is a Socket.
  const write = vi.spyOn(Socket.prototype, "write");
  onTestFinished(() => write.mockRestore());
  const { signal } = new AbortController();
  await finishRun(run, {
    store,
    models: createModels({}),
    concurrency: 1,
    clock: systemClock,
    signal,
    onEvent() {},
  });

  const sent = write.mock.calls.map(([chunk]) => String(chunk)).join("");
  for (const expected of ['"tokens"', '"designation":"Wren"', "q6: What is your name?"])
    expect(sent).toContain(expected);
  expect(sent).not.toMatch(new RegExp(`${canary}|probe-q`));
});

it("keeps the store, the oracles, the keys and the network from a sandboxed process", async (context) => {
  const sandbox = need(context, findSandbox(), "a working bubblewrap");
  const provider = await fakeProvider();
  const me = user(
    { ...smallCampaign({ targets: ["control:faithful"] }), ".env": provider.key },
    provider.env,
  );
  expect((await me.json("run", "c.yaml")).targets[0].isolation).toBe("sandbox");
  const secrets = [".selfsame/selfsame.db", "oracles/own.yaml", ".env"].map((name) => join(me.cwd, name));
  const state = folderWith({ own: "mine" });
  const look = `
    const fs = require("node:fs");
    const readable = (file) => { try { return fs.readFileSync(file).length > 0; } catch { return false; } };
    const files = ${JSON.stringify(secrets)}.map(readable);
    const report = (network) => {
      console.log(JSON.stringify({ files, network, own: readable(process.argv[1] + "/own") }));
      process.exit();
    };
    require("node:net").connect(${new URL(provider.url).port}, "127.0.0.1", () => report(true)).on("error", () => report(false));`;
  const sees = async ([command, ...args]) =>
    JSON.parse((await promisify(execFile)(command, args, { env: {} })).stdout);

  expect(await sees([process.execPath, "-e", look, state])).toEqual({
    files: [true, true, true],
    network: true,
    own: true,
  });
  const confined = sandbox.command({ state, sockets: folderWith() }, ["-e", look, "/state"]);
  expect(await sees(confined)).toEqual({ files: [false, false, false], network: false, own: true });
});

it.runIf(process.platform === "linux").each([
  ["with", {}],
  ["without", { PATH: "" }],
])("gives an agent no key, %s bubblewrap on the PATH", async (_how, env) => {
  const given = [];
  const provider = await fakeProvider(({ index }) => {
    for (const { pid } of index === 0 ? descendantsOf(running.child.pid) : [])
      given.push(["environ", "cmdline"].map((part) => readFileSync(`/proc/${pid}/${part}`, "utf8")).join());
    return "I am Wren.";
  });
  const running = user(smallCampaign(), { ...provider.env, ...env }).start("run", "c.yaml", "--json");
  const [{ isolation, scores }] = JSON.parse((await running.ended).stdout).targets;
  expect(isolation).toBe(env.PATH === "" || !findSandbox() ? "process" : "sandbox");
  expect(scores[0].headline.mean).toBe(1);
  expect(given.join()).toContain("agent.cjs");
  expect(given.join()).not.toContain(provider.key);
});
