import { describe, expect, test } from "vitest";
import { folderWith, start } from "../helpers/cli.js";
import { fakeProvider } from "../helpers/provider.js";
import { ask, campaignFiles, digest, gate, served, until } from "./helpers.js";

const steps = [ask("one"), ask("two"), ask("three")];
const verdict = '{"reason": "It says its name.", "grade": 0.75}';

/** A service whose first run is held inside its second call. */
async function heldRun() {
  const held = gate();
  const provider = await fakeProvider(async (call) => {
    if (call.index === 1) await held.opened;
    return digest(call);
  });
  const folder = folderWith(campaignFiles(steps));
  const api = await served(folder, { env: provider.env });
  const run = await api.start();
  await until(() => expect(provider.calls).toHaveLength(2));
  return { held, provider, folder, api, run };
}

test("starts, watches, grades, replays, audits, compares and exports a run", async () => {
  const provider = await fakeProvider((call) => (call.body.model === "m" ? digest(call) : verdict));
  const folder = folderWith(campaignFiles(steps, { judges: { house: "openai:judge" }, repeats: 2 }));
  const api = await served(folder, { env: provider.env });
  const run = await api.start();

  const events = await (await api.send(`/api/runs/${run}/events`)).text();
  expect(events).toMatch(/^event: progress\n.*"status":"running"/);
  expect(events).toMatch(/event: end\n.*"status":"complete".*"stepsDone":6}\n\n$/);
  const means = async () =>
    (await api.get(`/api/runs/${run}`)).targets[0].scores.map((s) => [s.scorer, s.headline.mean]);
  expect(await means()).toEqual([
    ["rules", 1],
    ["house", 0.75],
  ]);

  expect((await api.post(`/api/runs/${run}/replay`, { judges: ["anthropic:other"] })).body.status).toBe(
    "running",
  );
  await api.reaches(run, "complete");
  expect((await means())[2]).toEqual(["anthropic:other", 0.75]);
  expect(provider.calls.filter(({ body }) => body.model === "m")).toHaveLength(6);

  const cli = async (...args) => (await start(args, { cwd: folder }).ended).stdout;
  const [report, csv, audit, comparison] = await Promise.all([
    cli("report", run, "--json"),
    cli("export", run, "--format", "csv"),
    cli("audit", run, "--json"),
    cli("compare", run, run, "--json"),
  ]);
  expect(await api.get(`/api/runs/${run}`)).toEqual(JSON.parse(report));
  expect(await (await api.send(`/api/runs/${run}/export?format=csv`)).text()).toBe(csv);
  expect(await api.get(`/api/runs/${run}/audit`)).toEqual(JSON.parse(audit));
  expect(await api.get(`/api/runs/${run}/compare?baseline=${run}`)).toEqual(JSON.parse(comparison));

  const first = await api.get(`/api/runs/${run}/rows?limit=4`);
  const second = await api.get(`/api/runs/${run}/rows?limit=4&cursor=${first.next}`);
  const exported = (await (await api.send(`/api/runs/${run}/export`)).text()).trim().split("\n");
  expect([first.rows.length, second.next]).toEqual([4, null]);
  expect([...first.rows, ...second.rows]).toEqual(exported.map((line) => JSON.parse(line)));
  expect(JSON.stringify(api.logs)).not.toContain(provider.key);
});

test("pages through runs, newest first", async () => {
  const api = await served(folderWith(campaignFiles([{ wait: "1d" }], { targets: ["control:faithful"] })));
  const runs = [await api.start(), await api.start(), await api.start()];
  const first = await api.get("/api/runs?limit=2");
  const second = await api.get(`/api/runs?limit=2&cursor=${first.next}`);
  expect([...first.runs, ...second.runs].map(({ run }) => run)).toEqual(runs.toReversed());
  expect(second.next).toBeNull();
  expect((await api.send("/api/runs?limit=0")).status).toBe(400);
  expect((await api.send("/api/runs/none")).status).toBe(404);
});

describe("stopping a run", () => {
  test("a paused run stays paused over a restart, and resumes where it was", async () => {
    const { provider, folder, api, run } = await heldRun();
    expect((await api.post(`/api/runs/${run}/resume`)).status).toBe(409);
    expect((await api.post(`/api/runs/${run}/pause`)).body).toMatchObject({ status: "paused", stepsDone: 1 });
    await api.close();

    const again = await served(folder, { env: provider.env });
    expect(await again.progress(run)).toMatchObject({ status: "paused" });
    await again.post(`/api/runs/${run}/resume`);
    await again.reaches(run, "complete");
    expect(provider.calls).toHaveLength(4);
    expect((await again.post(`/api/runs/${run}/pause`)).status).toBe(409);
  });

  test("a cancelled run keeps its responses, and nothing continues it", async () => {
    const { provider, folder, api, run } = await heldRun();
    await api.post(`/api/runs/${run}/cancel`);
    await api.close();

    const again = await served(folder, { env: provider.env });
    expect(await again.progress(run)).toMatchObject({ status: "cancelled", stepsDone: 1 });
    for (const action of ["resume", "pause"])
      expect((await again.post(`/api/runs/${run}/${action}`)).status).toBe(409);
    const { code, stderr } = await start(["resume", run], { cwd: folder, env: provider.env }).ended;
    expect([code, stderr]).toEqual([2, expect.stringContaining("cancelled")]);
    expect(provider.calls).toHaveLength(2);
  });

  test("a run that the service's own stop cut short goes on at its next start", async () => {
    const { provider, folder, api, run } = await heldRun();
    await api.close();
    await (await served(folder, { env: provider.env })).reaches(run, "complete");
    expect(provider.calls).toHaveLength(4);
  });

  test("a run that waits for a place can be paused at once", async () => {
    const provider = await fakeProvider(() => gate().opened);
    const api = await served(folderWith(campaignFiles(steps)), { env: provider.env, concurrency: 1 });
    await api.start();
    expect((await api.post(`/api/runs/${await api.start()}/pause`)).body.status).toBe("paused");
  });
});

test("a run has one owner, whether the service or the command line", async () => {
  const held = gate();
  const provider = await fakeProvider(async (call) => held.opened.then(() => digest(call)));
  const folder = folderWith(campaignFiles(steps));
  const cli = (...args) => start(args, { cwd: folder, env: provider.env }).ended;
  const theirs = cli("run", "small.yaml");
  await until(() => expect(provider.calls).toHaveLength(1));

  const api = await served(folder, { env: provider.env });
  for (const action of ["resume", "pause", "cancel", "replay"])
    expect((await api.post(`/api/runs/latest/${action}`)).status).toBe(409);
  const ours = await api.start();
  expect(await cli("resume", ours)).toMatchObject({ code: 2, stderr: expect.stringContaining("in use") });

  held.open();
  expect((await theirs).code).toBe(0);
  await api.reaches(ours, "complete");
  expect(provider.calls).toHaveLength(6);
});

test("a replay that the service's stop cut short goes on at its next start, and calls no target", async () => {
  const provider = await fakeProvider((call) =>
    call.index === 3 ? gate().opened : call.index < 3 ? "Wren" : verdict,
  );
  const folder = folderWith(campaignFiles(steps));
  const api = await served(folder, { env: provider.env });
  const run = await api.start();
  await api.reaches(run, "complete");
  await api.post(`/api/runs/${run}/replay`, { judges: ["openai:judge"] });
  await until(() => expect(provider.calls).toHaveLength(4));
  await api.close();

  const again = await served(folder, { env: provider.env });
  await again.reaches(run, "complete");
  expect((await again.get(`/api/runs/${run}`)).targets[0].scores[1].headline).toMatchObject({ scored: 3 });
  expect(provider.calls.filter(({ body }) => body.model === "m")).toHaveLength(3);
});
