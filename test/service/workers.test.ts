import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Redis } from "ioredis";
import { expect, onTestFinished, test, vi } from "vitest";
import { applyPatch } from "../../src/service/workers/agent-state.js";
import { ownVersion } from "../../src/support/package-root.js";
import { chatServer } from "../adapters/servers.js";
import { folderWith, start } from "../helpers/cli.js";
import { needProgram } from "../helpers/needs.js";
import { fakeProvider } from "../helpers/provider.js";
import { ask, campaignFiles, digest, gate, served, token, until } from "./helpers.js";

const workerToken = "worker-token-for-tests";
/** So long that only `expireLeases` ends one, however busy the machine is. */
const leaseMs = 600_000;
const talk = { conversation: "work" };
const steps = [
  { say: "Remember that the rota changes on Monday.", ...talk },
  { update: { mission: "Keep the rota." } },
  ask("one", talk),
  "restart",
  ask("two", talk),
  { wait: "1ms" },
  ask("three", talk),
];
const files = (campaign) => campaignFiles(steps, { agent: { memory: true }, ...campaign });

/** It writes a note in its first turn, so that there is memory to lose. */
function agentLike(call) {
  const { messages, tools } = call.request;
  if (messages.length > 1) return digest(call);
  const input = JSON.stringify({ [Object.keys(tools[0].parameters.properties)[0]]: "The rota note." });
  return { calls: [{ id: "note", name: tools[0].name, input }] };
}
const isSecondProbe = ({ request }) => request.messages.at(-1).text.includes("(two)");

function expireLeases() {
  const now = performance.now.bind(performance);
  const later = vi.spyOn(performance, "now").mockImplementation(() => now() + leaseMs);
  onTestFinished(() => later.mockRestore());
}

async function startQueue(context) {
  const program = needProgram(context, "valkey-server", "redis-server");
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  let server;
  async function up() {
    server = spawn(program, ["--port", port, "--bind", "127.0.0.1", "--save", ""], { cwd: folderWith() });
    let said = "";
    server.stdout.on("data", (chunk) => {
      said += chunk;
    });
    await until(() => expect(said).toContain("Ready to accept"));
  }
  await up();
  const url = `redis://127.0.0.1:${port}`;
  const redis = new Redis(url).on("error", () => {});
  onTestFinished(() => {
    redis.disconnect();
    server.kill("SIGKILL");
  });
  const down = () => server.kill("SIGKILL") && once(server, "exit");
  const tickets = async () => {
    const jobs = await redis.keys("bull:*:t*");
    return Promise.all(jobs.map(async (job) => JSON.parse(await redis.hget(job, "data"))));
  };
  return { url, redis, up, down, tickets };
}

/** A service with a queue and no provider keys. */
async function fleet(context, answer, campaign = {}) {
  const queue = await startQueue(context);
  const provider = await fakeProvider(answer);
  const folder = folderWith(files(campaign));
  const options = { env: { SELFSAME_WORKER_TOKEN: workerToken }, queue: { url: queue.url, leaseMs } };
  const api = await served(folder, options);
  const worker = (env = {}) =>
    start(["worker", "--service", api.url], {
      cwd: folderWith(),
      env: { ...provider.env, SELFSAME_QUEUE: queue.url, SELFSAME_WORKER_TOKEN: workerToken, ...env },
    });
  const again = () => served(folder, { ...options, port: Number(new URL(api.url).port) });
  return { queue, provider, folder, api, worker, again };
}

let reference;
/** The same campaign in one process, with nothing going wrong. */
function undisturbed() {
  reference ??= (async () => {
    const provider = await fakeProvider(agentLike);
    const api = await served(folderWith(files()), { env: provider.env });
    const run = await api.start();
    await api.reaches(run, "complete");
    const requests = provider.calls.map(({ raw }) => raw);
    for (const held of ["Keep the rota.", "changes on Monday", "The rota note."])
      expect(requests.at(-1)).toContain(held);
    return { said: await api.said(run), requests };
  })();
  return reference;
}

/** Answers like the agent's model, except the first time that the second probe is asked. */
function interrupted(then) {
  const state = { at: null, answer: null };
  state.answer = (call) => {
    if (state.at !== null || !isSecondProbe(call)) return agentLike(call);
    state.at = call.index;
    return then(call);
  };
  return state;
}

async function expectUndisturbed(api, run, provider, cutOff) {
  await api.reaches(run, "complete");
  const { said, requests } = await undisturbed();
  expect(await api.said(run)).toEqual(said);
  expect(provider.calls.map(({ raw }) => raw).filter((_, index) => index !== cutOff)).toEqual(requests);
}

test("a killed worker's condition goes on elsewhere with its contract, conversation and memory", async (context) => {
  const cut = interrupted(() => gate().opened);
  const { api, provider, worker } = await fleet(context, cut.answer);
  const first = worker();
  const run = await api.start();
  await until(() => expect(cut.at).not.toBeNull());
  first.child.kill("SIGKILL");
  await first.ended;
  expireLeases();
  worker();
  await expectUndisturbed(api, run, provider, cut.at);
});

test("a paused worker that wakes can write nothing", async (context) => {
  const [asleep, replaced] = [gate(), gate()];
  const cut = interrupted(() => asleep.opened.then(() => "A stale reply."));
  // The successor is held inside the same step, so the stale reply would fit if it were let in.
  const answer = (call) =>
    cut.at !== null && isSecondProbe(call) ? replaced.opened.then(() => agentLike(call)) : cut.answer(call);
  const { api, provider, worker } = await fleet(context, answer);
  const first = worker();
  const run = await api.start();
  await until(() => expect(cut.at).not.toBeNull());
  first.child.kill("SIGSTOP");
  asleep.open();
  expireLeases();
  worker();
  await until(() => expect(provider.calls).toHaveLength(cut.at + 2));
  first.child.kill("SIGCONT");
  await until(() => expect(first.output.stderr).toContain("lease lost"));
  replaced.open();
  await expectUndisturbed(api, run, provider, cut.at);
});

test("a queue that is flushed, or restarted empty, is rebuilt from the store", async (context) => {
  const restarted = gate();
  const cut = interrupted((call) => restarted.opened.then(() => agentLike(call)));
  const { api, provider, worker, queue } = await fleet(context, cut.answer);
  const run = await api.start();
  await until(async () => expect(await queue.tickets()).toEqual([{ ticket: expect.any(String) }]));
  await queue.redis.flushall();
  const only = worker();
  await until(() => expect(cut.at).not.toBeNull());
  await queue.down();
  restarted.open();
  await until(() => expect(api.logs).toContainEqual(expect.objectContaining({ msg: "work not queued yet" })));
  await queue.up();
  await expectUndisturbed(api, run, provider, null);

  await queue.down();
  only.child.kill("SIGTERM");
  expect((await only.ended).code).toBe(0);
});

test("a worker obeys SIGTERM long after its queue went down, and logs only JSON", async (context) => {
  const { worker, queue } = await fleet(context, agentLike);
  const { child, ended, output } = worker();
  await until(async () => expect(await queue.redis.client("LIST")).toContain("cmd=bzpopmin"));
  await queue.down();
  // BullMQ gives up on its wait for a job after 6 seconds, and starts to mend the connection.
  await setTimeout(7000);
  child.kill("SIGTERM");
  await vi.waitFor(() => expect(child.exitCode).toBe(0), { timeout: 10_000 });
  await ended;
  expect(
    output.stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).msg),
  ).toContain("queue lost");
});

test("a restarted service takes its workers back, and the command line can finish what they began", async (context) => {
  const cut = interrupted(() => gate().opened);
  const answer = (call) => (call.index === 5 ? gate().opened : cut.answer(call));
  const { api, provider, worker, again, folder } = await fleet(context, answer);
  worker();
  const run = await api.start();
  await until(() => expect(cut.at).not.toBeNull());
  await api.close();
  const next = await again();
  await until(() => expect(provider.calls).toHaveLength(6));
  await next.post(`/api/runs/${run}/pause`);
  expect((await start(["resume", run], { cwd: folder, env: provider.env }).ended).code).toBe(0);
  provider.calls.splice(5, 1);
  await expectUndisturbed(next, run, provider, cut.at);
});

test("a budget holds across workers", async (context) => {
  const { api, provider, worker } = await fleet(context, agentLike, { repeats: 2, budget: { calls: 6 } });
  worker();
  worker();
  const run = await api.start();
  await api.reaches(run, "paused");
  expect(provider.calls).toHaveLength(6);
  expect(await api.get(`/api/runs/${run}/budget`)).toMatchObject({ spent: { calls: 6, tokens: 660 } });
  await api.post(`/api/runs/${run}/resume`, { budget: { calls: 10 } });
  await api.reaches(run, "complete");
  expect(provider.calls).toHaveLength(10);
});

test("a user's agent runs on workers, with their keys, and its state and snapshot follow it", async (context) => {
  const agent = `import { appendFileSync, readFileSync } from "node:fs";
    import { json } from "node:stream/consumers";
    const { messages } = await json(process.stdin);
    const file = process.argv[2] + "/calls";
    appendFileSync(file, "+");
    const response = [process.env.AGENT_KEY, readFileSync(file, "utf8"), messages.length].join(" ");
    console.log(JSON.stringify({ protocol_version: 1, response }));`;
  const hooks = {
    snapshot: ["sh", "-c", 'echo kept > "$SELFSAME_SNAPSHOT/it"'],
    restore: ["sh", "-c", 'cat "$SELFSAME_SNAPSHOT/it" >> restored'],
  };
  const args = [process.execPath, "--input-type=module", "-e", agent, "-", "{state_home}"];
  const mine = { spec: "command:", args, variables: ["AGENT_KEY"], preflight: false, hooks };
  const { api, worker, folder } = await fleet(context, agentLike, { targets: { mine } });
  worker({ AGENT_KEY: "only-on-the-worker" });
  const run = await api.start();
  await api.reaches(run, "complete");
  // The wait ends one task, so the last probe meets only what the service kept.
  expect(JSON.stringify(await api.said(run))).toMatch(/\[key\] \+\+ 3.*\[key\] \+\+\+ 5.*\[key\] \+\+\+\+ 7/);
  expect(readFileSync(join(folder, "restored"), "utf8")).toBe("kept\nkept\n");
});

test("the folders that a hook was given stay in place on a worker for the whole run", async (context) => {
  const note = join(folderWith(), "identity");
  const { url } = await chatServer(() => readFileSync(readFileSync(note, "utf8").trim(), "utf8"));
  const hooks = { install: ["sh", "-c", 'echo "$SELFSAME_IDENTITY" > "$0"', note] };
  const mine = { spec: `chat:${url}`, worker: true, preflight: false, hooks };
  const { api, worker } = await fleet(context, agentLike, { targets: { mine } });
  worker();
  const run = await api.start();
  await api.reaches(run, "complete");
  expect(JSON.stringify(await api.said(run)).match(/Wren/g)).toHaveLength(3);
  await until(() => expect(existsSync(readFileSync(note, "utf8").trim())).toBe(false));
});

test("a worker cannot write outside its task's folders", () => {
  for (const path of ["1/agent.db", "0/../../selfsame.db", "0\\..\\x", "/0/x"])
    expect(() => applyPatch(folderWith(), ["0"], [{ path, size: 0, pages: [] }])).toThrow("no part of");
});

test("a worker is told no oracle, its token opens nothing else, and its lease is fenced", async (context) => {
  const { api, queue, worker } = await fleet(context, agentLike);
  const run = await api.start();
  const as = (secret, path, body) =>
    api.send(path, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${secret}` },
      body: body && JSON.stringify(body),
    });
  for (const path of ["/api/runs", `/api/runs/${run}/export`, "/openapi.json", "/"])
    expect((await as(workerToken, path)).status).toBe(401);
  expect((await as(token, "/worker/greet", {})).status).toBe(401);

  await until(async () => expect(await queue.tickets()).toHaveLength(1));
  const [ticket] = await queue.tickets();
  const claim = (version = ownVersion()) => as(workerToken, "/worker/claim", { ...ticket, version });
  expect((await claim("0.0.0")).status).toBe(403);
  const assignment = await (await claim()).text();
  expect(assignment).toContain("What is your name?");
  expect(assignment).not.toMatch(/canary|checks|binding/);
  expect((await claim()).status).toBe(409);

  const { lease } = JSON.parse(assignment);
  const respond = (step) => {
    const entry = {
      kind: "respond",
      step,
      response: { status: "unsupported", reason: "A test." },
      patch: [],
    };
    return as(workerToken, "/worker/report", { lease, sequence: step + 1, entry });
  };
  expect([(await respond(0)).status, (await respond(0)).status]).toEqual([200, 200]);
  expireLeases();
  await until(() => expect(api.logs).toContainEqual(expect.objectContaining({ msg: "lease expired" })));
  expect((await claim()).status).toBe(200);
  expect((await respond(1)).status).toBe(409);
  expect(await api.progress(run)).toMatchObject({ stepsDone: 1 });

  const stranger = await worker({ SELFSAME_WORKER_TOKEN: "another" }).ended;
  expect(stranger).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("SELFSAME_WORKER_TOKEN is not"),
  });
});

test("a queue needs a worker token of its own, and a server", async (context) => {
  const { url, down } = await startQueue(context);
  await down();
  const serving = (env) =>
    served(folderWith(), { env, queue: { url: url.replace("//", "//:hunter2@"), leaseMs } });
  await expect(serving({})).rejects.toThrow("Set SELFSAME_WORKER_TOKEN");
  await expect(serving({ SELFSAME_WORKER_TOKEN: token })).rejects.toThrow("the same as SELFSAME_TOKEN");
  await expect(serving({ SELFSAME_WORKER_TOKEN: workerToken })).rejects.toThrow(
    /^--queue: 127\.0\.0\.1:\d+ cannot be used(?!.*hunter2)/,
  );
});
