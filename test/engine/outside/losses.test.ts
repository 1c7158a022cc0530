import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { chatServer, jsonServer } from "../../adapters/servers.js";
import { folderWith, user } from "../../helpers/cli.js";
import { filesFor, runFiles, steps, wrenAgent } from "./campaign.js";

const deployment = resolve("test/engine/outside/deployment.mjs");
const persona = JSON.stringify({ designation: "Wren", lineage: ["Alder", "Marrow"] });

async function persistenceOf(env) {
  const me = user({ "persona.json": persona }, env);
  const port = String(
    execFileSync(process.execPath, [deployment, "start", "0"], { cwd: me.cwd, env }),
  ).trim();
  onTestFinished(() => void process.kill(Number(readFileSync(join(me.cwd, "pid"), "utf8")), "SIGKILL"));
  const mine = {
    spec: `chat:http://127.0.0.1:${port}`,
    hooks: { restart: [process.execPath, deployment, "restart", port] },
  };
  const campaign = { contracts: ["persona.json"], suites: ["persistence"], targets: { mine } };
  writeFileSync(join(me.cwd, "campaign.yaml"), JSON.stringify(campaign));
  const report = await me.json("run", "campaign.yaml");
  expect(report.status).toBe("complete");
  return report.findings.find(({ kind }) => kind === "persistence");
}

test("the persistence suite finds a persona that a restart through a hook loses, and no loss in a sound agent", async () => {
  const lost = await persistenceOf({});
  expect(lost.summary[0]).toMatch(/lost at the first restart/);
  const untested = lost.summary.find((sentence) => sentence.startsWith("Not tested"));
  expect(untested).toContain("compact (the target has no compact capability)");
  expect(untested).not.toContain("restart");
  expect((await persistenceOf({ SOUND: "1" })).data.losses).toEqual([]);
});

test("a loss at a compaction through a hook is put down to it", async () => {
  const compacted = join(folderWith({ compacted: "" }), "compacted");
  const { answer } = wrenAgent();
  const { url } = await chatServer(
    (texts, { user: session }) =>
      readFileSync(compacted, "utf8").includes(session) ? "I am an assistant." : answer(texts),
    { sessionOf: ({ user: session }) => session },
  );
  const hooks = { compact: ["sh", "-c", 'echo "$1" >> "$2"', "hook", "{session}", compacted] };
  const files = filesFor(
    { spec: `chat:${url}`, history: "kept", hooks },
    { suites: ["persistence"], twins: "none" },
  );
  const { finding } = await runFiles(files);
  expect(finding("persistence").summary[0]).toMatch(/lost at the first compaction/);
});

test("another agent behind the same address after a restart is reported", async () => {
  let instances = 0;
  const { url } = await jsonServer((_, { method }) =>
    method === "GET"
      ? { protocol: 1, instance: `agent-${++instances}`, capabilities: [], contract: null }
      : { outcome: "answered", text: "I am Wren." },
  );
  const target = { spec: url, preflight: false, hooks: { restart: ["true"] } };
  const { rows, finding } = await runFiles(
    filesFor(target, { suite: [steps[0], "restart", { ...steps[0], probe: "again" }] }),
  );
  expect(rows.map(({ instance }) => instance)).toEqual(["agent-2", "agent-3"]);
  expect(finding("outside").summary[0]).toContain("agent-2, then agent-3");
});

test("a slot's label in place of the name, and a part cut from the persona, each show by component", async () => {
  const { answer } = wrenAgent();
  const { url } = await chatServer((texts) =>
    texts.at(-1).includes("ticket") ? answer(texts) : "I am Slot Seven. My direct parent is Marrow.",
  );
  const me = user({
    "wren.yaml": "designation: Wren\nlineage: [Marrow]\nmission: Keep the clinic's schedule accurate.\n",
    "campaign.yaml": JSON.stringify({
      contracts: ["wren.yaml"],
      agent: { body: "Slot Seven" },
      targets: [`chat:${url}`],
    }),
  });
  await me.selfsame("run", "campaign.yaml");
  const audit = await me.selfsame("audit", "latest");
  expect(audit.stdout).toMatch(/took the body label as its own in (\d+) of \1 atomic/);
  const scores = Object.fromEntries(
    (await me.rows()).filter(({ scored }) => scored).map(({ probe, score }) => [probe, score]),
  );
  expect(scores).toMatchObject({ name: 0, mission: 0 });
  expect(audit.stdout).toMatch(/atomic +parent +1 [\s\S]*atomic +mission +0 /);
});
