// Runs inside bubblewrap, where the folder that it is given is a small disk in memory. It fails by throwing.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { openSync, rmSync, statfsSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { smallDisk } from "../faults/disk.js";

const [path, cwd] = process.argv.slice(2);
const disk = smallDisk(path);
const home = join(path, "home");
const cli = resolve("dist/cli.js");
const free = () => statfsSync(path).bavail * statfsSync(path).bsize;

const alerts = [];
const hook = createServer(async (request, response) => {
  alerts.push(await json(request));
  response.end();
});
await once(hook.listen(0, "127.0.0.1"), "listening");
const HOOK = `http://127.0.0.1:${hook.address().port}`;
const env = { PATH: process.env.PATH, SELFSAME_HOME: home, SELFSAME_TOKEN: "token", HOOK };

function selfsame(...args) {
  const options = { cwd, env, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...args, "--json"], options);
  assert.equal(status, 0, `${args.join(" ")}: ${stderr}`);
  return JSON.parse(stdout);
}

/** The port is free, since the network is this test's own. */
const api = (route, method = "GET") =>
  fetch(`http://127.0.0.1:7353${route}`, { method, headers: { authorization: "Bearer token" } });

async function until(what, holds) {
  for (let tries = 0; !(await holds().catch(() => false)); tries++) {
    assert(tries < 300, what);
    await setTimeout(100);
  }
}

const health = (code, status) =>
  until(`/health gives ${status}`, async () => {
    const response = await api("/health");
    return response.status === code && (await response.json()).status === status;
  });
const alerted = (...kinds) =>
  until(`alerts: ${kinds}`, async () => `${alerts.map(({ id }) => id.split("/")[1])}` === `${kinds}`);

/** Its output goes to the same disk. */
const log = openSync(join(path, "log"), "a");
function serve() {
  const child = spawn(process.execPath, [cli, "serve"], { cwd, env, stdio: ["ignore", log, log] });
  const ended = once(child, "exit");
  return (signal) => child.kill(signal) && ended;
}

const runs = [1, 2, 3, 4, 5].map(() => selfsame("run", "small.yaml", "--isolation", "inline").run);
const fills = [];
async function frees(what, work) {
  fills.push(disk.fill(0));
  const before = statSync(join(home, "selfsame.db")).size;
  await work();
  assert(statSync(join(home, "selfsame.db")).size < before, `${what} shrinks the database`);
  assert(free() > 0, `${what} frees room`);
}
const empty = () => {
  for (const makeRoom of fills.splice(0)) makeRoom();
};

await frees("delete", () => selfsame("delete", runs[0]));
await frees("prune", () => assert.deepEqual(selfsame("prune", "--keep", "3").deleted, [runs[1]]));
empty();

let stop = serve();
await health(200, "ok");
fills.push(disk.fill(600));
await health(200, "disk-low");
await alerted("disk-low");
fills.push(disk.fill(0));
await health(503, "disk-full");
await alerted("disk-low", "disk-full");
assert.equal(alerts[1].event, "disk");
assert.equal((await api("/api/runs/latest/resume", "POST")).status, 507);
await frees("DELETE", async () => assert.equal((await api(`/api/runs/${runs[2]}`, "DELETE")).status, 200));
await stop("SIGTERM");

fills.push(disk.fill(0));
stop = serve();
await health(503, "disk-full");
assert.equal((await (await api("/api/runs")).json()).runs.length, 2);
await alerted("disk-low", "disk-full", "disk-full");
await stop("SIGTERM");

rmSync(join(home, "reserve"));
fills.push(disk.fill(0));
stop = serve();
await health(503, "disk-full");
assert.equal((await api("/api/runs")).status, 503);
await alerted("disk-low", "disk-full", "disk-full", "disk-full");
empty();
await health(200, "ok");
assert.equal((await (await api(`/api/runs/${runs[3]}`)).json()).status, "complete");
await stop("SIGTERM");
hook.close().closeAllConnections();
