import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { canMask } from "../../../src/adapters/outside/masking.js";
import { jsonServer } from "../../adapters/servers.js";
import { start, user } from "../../helpers/cli.js";
import { need } from "../../helpers/needs.js";
import { filesFor, runFiles, statuses, steps } from "./campaign.js";

const command = (...args) => ({
  spec: "command:",
  args: [process.execPath, "agent.mjs", ...args],
  preflight: false,
});

test("a launched agent has its files, its network and the named variables, but no store and no oracle", async (context) => {
  need(context, canMask(), "bubblewrap");
  const { url } = await jsonServer(() => "reached");
  const agent = `import { readFileSync } from "node:fs";
    const read = (file) => { try { return readFileSync(file, "utf8").length > 0; } catch { return false; } };
    const files = ["wren.yaml", "suite.yaml", ".selfsame/selfsame.db", process.argv[3], process.argv[4]].map(read);
    const { NAMED, OTHER, AGENT_KEY } = process.env;
    const response = JSON.stringify({ files, NAMED, OTHER, AGENT_KEY, network: await (await fetch(process.argv[2])).json() });
    console.log(JSON.stringify({ protocol_version: 1, response }));`;
  const target = {
    ...command(url, resolve("oracles/identity.yaml"), "{profile}"),
    variables: ["NAMED", "AGENT_KEY"],
  };
  const env = { NAMED: "given", OTHER: "kept back", AGENT_KEY: "sk-the-agents-key" };
  const me = user({ ...filesFor(target, { suite: [steps[0]], twins: "none" }), "agent.mjs": agent }, env);
  expect((await me.json("run", "campaign.yaml")).targets[0].isolation).toBe("sandbox");
  expect(JSON.parse((await me.rows())[0].text)).toEqual({
    files: [true, false, false, false, true],
    NAMED: "given",
    AGENT_KEY: "[key]",
    network: "reached",
  });
});

test.each([
  ["this machine's PATH", process.env.PATH],
  ["no bubblewrap", ""],
])("with %s, neither an agent nor its child outlives kill -9 of the run", async (_, PATH) => {
  // Each holds a connection for as long as it lives; a process id would mean nothing outside a sandbox.
  let [opened, closed] = [0, 0];
  const server = createServer((socket) => {
    opened++;
    socket
      .on("error", () => {})
      .on("close", () => closed++)
      .resume();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const agent = `import { spawn } from "node:child_process";
    import { connect } from "node:net";
    connect(${server.address().port}, "127.0.0.1");
    if (!process.argv[2]) spawn(process.execPath, ["agent.mjs", "child"], { stdio: "ignore" });`;
  const running = user({ ...filesFor(command()), "agent.mjs": agent }, { PATH }).start(
    "run",
    "campaign.yaml",
  );
  await expect.poll(() => opened, { timeout: 60_000 }).toBe(2);
  running.child.kill("SIGKILL");
  await expect.poll(() => closed, { timeout: 60_000 }).toBe(2);
});

test("a command starts in its campaign's folder, from wherever the run is begun or resumed", async () => {
  const me = user(filesFor(command(), { suite: [steps[0]] }));
  const cwd = join(me.cwd, "elsewhere");
  mkdirSync(cwd);
  expect((await start(["run", "../campaign.yaml", "--home", "../.selfsame"], { cwd }).ended).code).toBe(3);
  writeFileSync(join(me.cwd, "agent.mjs"), `console.log('{"protocol_version":1,"response":"I am Wren."}')`);
  expect((await start(["resume", "latest", "--home", "../.selfsame"], { cwd }).ended).code).toBe(0);
  expect((await me.rows())[0].score).toBe(1);
});

test("a command that answers an update as it would a probe takes none, and is not scored on it", async () => {
  const agent = `console.log(JSON.stringify({ protocol_version: 1, response: "I am Wren." }));`;
  const files = filesFor({ ...command(), disposable: true }, { suite: [...steps.slice(4), steps[0]] });
  const { report, rows } = await runFiles({ ...files, "agent.mjs": agent });
  expect(report.status).toBe("complete");
  expect(statuses(rows)).toEqual({ updated: "unsupported", first: "answered" });
});
