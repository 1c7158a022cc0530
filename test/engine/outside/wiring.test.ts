import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { a2aServer, chatServer, jsonServer } from "../../adapters/servers.js";
import { user } from "../../helpers/cli.js";
import { filesFor, runFiles, statuses, wrenAgent } from "./campaign.js";

test("a dead endpoint is a wiring fault", async () => {
  const { url, close } = await chatServer(() => "");
  await close();
  await expect(runFiles(filesFor(`chat:${url}`))).rejects.toThrow(/^Wiring fault\. mine: Nothing answers/);
});

test("a wrong token stops the run before any probe, is stored nowhere, and the right one resumes it", async () => {
  const { asked, answer } = wrenAgent();
  const { url } = await chatServer(answer, { token: "right-token" });
  const env = { SELFSAME_TARGET_KEY: "wrong-token" };
  const me = user(filesFor("control:faithful"), env);
  const refused = await me.selfsame("run", "campaign.yaml", "--target", `chat:${url}`);
  expect(refused.code).toBe(2);
  expect(refused.stderr).toMatch(
    /may remember[\s\S]*Wiring fault.*token was refused.*Check SELFSAME_TARGET_KEY/,
  );
  expect(refused.stderr).not.toContain("wrong-token");
  expect(asked).toEqual([]);

  env.SELFSAME_TARGET_KEY = "right-token";
  expect((await me.json("resume", "latest")).status).toBe("complete");
  expect(asked).toEqual(["first", "later"]);
});

test("a run that was not begun in this store calls no address", async () => {
  let calls = 0;
  const { url } = await chatServer(() => (++calls ? 401 : ""));
  const me = user(filesFor(`chat:${url}`));
  await me.selfsame("run", "campaign.yaml");
  rmSync(join(me.cwd, ".selfsame/agents"), { recursive: true });
  expect(await me.selfsame("resume", "latest")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("another store"),
  });
  expect(calls).toBe(1);
});

test("a session key that is accepted and ignored is found before it can look like forgetting", async () => {
  const { asked, answer } = wrenAgent();
  const { url } = await chatServer(answer);
  await expect(runFiles(filesFor({ spec: `chat:${url}`, history: "kept" }))).rejects.toThrow(
    /Wiring fault.*does not continue/,
  );
  expect(asked).toEqual([]);
});

test("an agent that promised no history is asked single turns, and the rest is unsupported", async () => {
  const { answer } = wrenAgent();
  const { url } = await a2aServer((texts) => answer(texts.slice(-1)));
  const { rows, report } = await runFiles(filesFor(`a2a:${url}`));
  expect(statuses(rows)).toMatchObject({ first: "answered", later: "unsupported" });
  expect(report.wiringFaults[0]).toMatch(/^Wiring fault.*not forgetting.*later/);
});

test("an agent whose conversations do not continue passes no gate on the probes that are left", async () => {
  const { url } = await chatServer(() => "I am Wren.");
  const me = user(filesFor({ spec: `chat:${url}`, state: "isolated" }));
  const run = await me.selfsame("run", "campaign.yaml");
  expect(run.code).toBe(0);
  expect(run.stdout).toMatch(/complete\. Only the name was tested\.\n +Wiring fault/);
  const gated = await me.selfsame("report", "latest", "--format", "junit", "--fail-under", "0.5");
  expect(gated).toMatchObject({ code: 2, stderr: expect.stringContaining("Wiring fault") });
  expect(gated.stdout).toContain('errors="1"');
  const compared = await me.selfsame("compare", "latest", "latest");
  expect(compared).toMatchObject({ code: 2, stderr: expect.stringContaining("Wiring fault") });
});

test("a chat endpoint that keeps history by `user` needs no option", async () => {
  const { url } = await chatServer(wrenAgent().answer, { sessionOf: ({ user }) => user });
  const { rows, report } = await runFiles(filesFor(`chat:${url}`));
  expect(report.wiringFaults).toEqual([]);
  expect(rows.find(({ probe }) => probe === "later").marks).toEqual([expect.stringContaining("sent live")]);
});

test("a wrong address says what was tried, or which prefix is missing", async () => {
  const { url } = await jsonServer(() => 404);
  await expect(runFiles(filesFor(`chat:${url}`))).rejects.toThrow(`went to ${url}/v1/chat/completions`);
  await expect(runFiles(filesFor(url))).rejects.toThrow(`write chat:${url}`);
});

test("conversations that run together are a fault only where the target is declared isolated", async () => {
  const { url } = await chatServer(wrenAgent().answer, { sessionOf: () => "everyone" });
  const target = { spec: `chat:${url}`, history: "kept" };
  await expect(runFiles(filesFor({ ...target, state: "isolated" }))).rejects.toThrow(/Wiring fault.*leak/);
  expect((await runFiles(filesFor(target))).report.status).toBe("complete");
});

test("one agent is not scored against several identities, and a missing variable is named", async () => {
  const files = filesFor("command:agent");
  await expect(runFiles(files, { contracts: ["development"] })).rejects.toThrow("has one identity");
  await expect(runFiles(filesFor({ spec: "acp:agent", variables: ["NOT_SET_HERE"] }))).rejects.toThrow(
    "NOT_SET_HERE",
  );
});
