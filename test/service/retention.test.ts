import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { planRun } from "../../src/engine/engine.js";
import { noOverrides } from "../../src/plan/manifest.js";
import { keepSchema } from "../../src/plan/schedule.js";
import { expiredRuns } from "../../src/service/retention/expired.js";
import { addAlert } from "../../src/store/alerts.js";
import { deleteRun, makeShrinkable } from "../../src/store/delete.js";
import { own } from "../../src/store/ownership.js";
import { agentsFolder, createRun, findRunSummary, listRuns, setRunState } from "../../src/store/runs.js";
import { addScheduledRun, setScheduleState, setVerdict } from "../../src/store/schedules.js";
import { openStore, storeFile } from "../../src/store/store.js";
import { responses } from "../../src/store/tables/responses.js";
import { chatServer } from "../adapters/servers.js";
import { diskBytes } from "../faults/disk.js";
import { folderWith, start, user } from "../helpers/cli.js";
import { need } from "../helpers/needs.js";
import { ask, campaignFiles, served, until } from "./helpers.js";

const day = 864e5;
const yearly = { cron: "0 3 1 7 *" };
const files = (more = {}) =>
  campaignFiles([ask("one"), ask("two")], { targets: ["control:faithful"], ...more });
const stateIn = (cwd) => readdirSync(join(cwd, ".selfsame/agents"));

/** A store with runs that are made up, each with a file of state. */
function history(cwd) {
  const store = openStore(join(cwd, ".selfsame"));
  onTestFinished(() => store.close());
  const { plan } = planRun(join(cwd, "small.yaml"), noOverrides);
  setScheduleState(store, "small.yaml", { timing: "", dueAt: 0 });
  function add(id, state, { verdict, daysOld = 0 } = {}) {
    const run = createRun(store, plan, Date.now() - daysOld * day, id);
    setRunState(store, run, state, null);
    mkdirSync(agentsFolder(store, run), { recursive: true });
    writeFileSync(join(agentsFolder(store, run), "notes"), id);
    if (verdict !== undefined) addScheduledRun(store, run.key, "small.yaml");
    if (verdict) setVerdict(store, run.key, "small.yaml", verdict);
    return run;
  }
  const ids = (runs = listRuns(store, 99).reverse()) => runs.map(({ id }) => id);
  const withState = () => ids().filter((id) => existsSync(agentsFolder(store, findRunSummary(store, id))));
  return { store, add, ids, withState };
}

test("a run keeps its agents' state until it is complete, or for good if it was asked to at any point", async () => {
  const { cwd, json } = user(files());
  const paused = ["run", "small.yaml", "--isolation", "inline", "--budget", "calls=1"];
  const resume = ["resume", "latest", "--isolation", "inline", "--budget", "calls=9"];
  expect((await json(...paused)).status).toBe("paused");
  expect(stateIn(cwd)).toHaveLength(1);
  expect((await json(...resume)).status).toBe("complete");
  expect((await json(...resume)).status).toBe("complete");
  expect(stateIn(cwd)).toEqual([]);

  await json(...paused, "--keep-state");
  expect((await json(...resume)).status).toBe("complete");
  expect((await json("prune")).stateDropped).toEqual([]);
  expect(existsSync(join(cwd, ".selfsame/agents", stateIn(cwd)[0], "0/agent.db"))).toBe(true);
});

test("a snapshot outlives a complete run until the agent is restored from it", async () => {
  const node = (code) => [process.execPath, "-e", code];
  const hooks = {
    snapshot: [...node(""), "{snapshot}"],
    // It works before the one condition, and fails after it.
    restore: [...node("fs.appendFileSync('calls', 'x'); process.exit(+(fs.statSync('calls').size === 2))")],
  };
  const { url } = await chatServer(() => "Wren");
  const { cwd, json, selfsame } = user(
    files({ targets: { mine: { spec: `chat:${url}`, disposable: true, hooks } } }),
  );
  expect((await selfsame("run", "small.yaml")).stderr).toContain("To restore the agent");
  expect(await json("runs")).toMatchObject([{ status: "complete" }]);
  expect((await json("prune")).stateDropped).toEqual([]);
  expect(stateIn(cwd)).toHaveLength(1);
  await json("resume", "latest");
  expect([readFileSync(join(cwd, "calls"), "utf8"), stateIn(cwd)]).toEqual(["xxx", []]);
});

test("only runs that nothing needs expire, and failures push out no result", () => {
  const { store, add, ids } = history(folderWith(files()));
  const old = (verdict) => ({ verdict, daysOld: 40 });
  add("pinned", "complete", old("baseline"));
  add("spare", "complete", old("pass"));
  add("closed", "cancelled", old("incomplete"));
  for (const state of ["paused", "incomplete", "pending"]) add(state, state, old("incomplete"));
  add("uncompared", "complete", old(null));
  const { key } = add("alerting", "complete", old("regression"));
  addAlert(store, { run: key, event: "regression", campaign: "small.yaml", body: "", dueAt: 0 });
  onTestFinished(own(store, add("in use", "complete", old("pass"))).release);
  add("only one by hand", "complete", { daysOld: 40 });
  add("recent", "complete", { verdict: "pass", daysOld: 20 });
  add("newest", "complete", { verdict: "pass", daysOld: 10 });
  add("failed since", "cancelled", { verdict: "incomplete", daysOld: 5 });
  const expired = (keep) =>
    ids(expiredRuns(store, () => keepSchema.parse(keep), new Map([["pinned", ""]]), Date.now()));
  for (const keep of [2, "30d"]) expect(expired(keep)).toEqual(["spare", "closed"]);
  for (const keep of ["1", "1h"]) expect(expired(keep)).toEqual(["spare", "closed", "recent"]);
  for (const keep of [0, -1, 1.5, "6m", "0d", "", true])
    expect(keepSchema.safeParse(keep).success).toBe(false);
});

test("prune and delete spare baselines, unfinished runs and standalone agents", async () => {
  const standalone = ".selfsame/standalone/wren/agent.db";
  const schedule = { ...yearly, baseline: "named" };
  const { cwd, json, selfsame } = user({ ...files({ schedule }), [standalone]: "" });
  const { add, ids, withState } = history(cwd);
  add("first", "complete", { verdict: "baseline" });
  for (const id of ["named", "old"]) add(id, "complete");
  add("paused", "paused");
  add("new", "complete");
  const all = ids();

  expect(await json("prune", "--keep", "1", "--dry-run")).toMatchObject({ deleted: ["old"] });
  expect(withState()).toEqual(all);
  await json("prune");
  expect([ids(), withState()]).toEqual([all, ["paused"]]);
  await json("prune", "--keep", "1");
  for (const id of ["first", "named"])
    expect(await selfsame("delete", id)).toMatchObject({ code: 2, stderr: expect.stringMatching(/--force/) });
  await json("delete", "first", "--force");
  expect([ids(), existsSync(join(cwd, standalone))]).toEqual([["named", "paused", "new"], true]);
});

test("the service applies `keep`, deletes on request, and remembers a pin through a slip in its file", async () => {
  const cwd = folderWith(files({ schedule: { ...yearly, keep: 2, baseline: "named" } }));
  const { store, add, ids, withState } = history(cwd);
  add("by hand", "complete");
  add("cancelled", "cancelled");
  for (const id of ["named", "a", "b", "c", "d"]) add(id, "complete", { verdict: "pass" });
  const api = await served(cwd);
  await until(() => expect(ids()).toEqual(["by hand", "cancelled", "named", "c", "d"]));
  expect(withState()).not.toContain("cancelled");

  writeFileSync(join(cwd, "small.yaml"), "contracts: [wren.yaml\n");
  const elsewhere = await start(["delete", "named", "--home", store.home], { cwd: folderWith() }).ended;
  expect(elsewhere.stderr).toContain("baseline of small.yaml");
  const remove = async (path) => (await api.send(`/api/runs/${path}`, { method: "DELETE" })).status;
  const ownership = own(store, findRunSummary(store, "c"));
  for (const [path, status] of [
    ["c?force=true", 409],
    ["named", 409],
    ["named?force=1", 400],
    ["none", 404],
  ])
    expect(await remove(path), path).toBe(status);
  ownership.release();
  for (const path of ["c", "named?force=true"]) expect(await remove(path)).toBe(200);
  expect([ids(), withState()]).toEqual([
    ["by hand", "cancelled", "d"],
    ["by hand", "d"],
  ]);
});

test("an earlier release's database is made to shrink", () => {
  const { store, add } = history(folderWith(files()));
  store.pragma("auto_vacuum = NONE");
  store.db.run("VACUUM");
  const run = add("large", "complete");
  const row = { run: run.key, condition: 0, at: 0, response: "x".repeat(1000) };
  store.transaction(() => {
    for (let step = 0; step < 5000; step++)
      store.db
        .insert(responses)
        .values({ ...row, step })
        .run();
  });
  const size = () => statSync(storeFile(store.home)).size;
  deleteRun(store, run);
  expect(size()).toBeGreaterThan(5e6);
  makeShrinkable(store);
  expect(size()).toBeLessThan(5e5);
});

test("on a full disk, the service warns, alerts and starts, and deleting makes room", (context) => {
  const disk = folderWith();
  const confined = ["--ro-bind", "/", "/", "--dev", "/dev", "--unshare-all", "--die-with-parent"];
  const bwrap = (...command) =>
    spawnSync("bwrap", [...confined, "--size", String(diskBytes), "--tmpfs", disk, ...command], {
      encoding: "utf8",
      env: { PATH: process.env.PATH, TSX_DISABLE_CACHE: "1" },
      timeout: 110_000,
    });
  need(context, bwrap("true").status === 0, "bubblewrap");
  const schedule = { ...yearly, webhook: { urlVariable: "HOOK" } };
  const steps = Array.from({ length: 30 }, (_, index) => ask(`q${index}`));
  const cwd = folderWith(campaignFiles(steps, { targets: ["control:faithful"], repeats: 2, schedule }));
  const ended = bwrap(process.execPath, "--import", "tsx", "test/service/small-disk.ts", disk, cwd);
  expect(ended.status, ended.stderr).toBe(0);
});
