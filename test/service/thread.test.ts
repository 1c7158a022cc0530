import { MessageChannel, Worker } from "node:worker_threads";
import { expect, test, vi } from "vitest";
import { auditOf, comparisonOf, reportOf, stamped } from "../../src/service/cache.js";
import { receiveBody } from "../../src/service/thread/body.js";
import { deleteRun } from "../../src/store/delete.js";
import { createRun, NoSuchRun, setRunState } from "../../src/store/runs.js";
import { memoryStore } from "../../src/store/store.js";
import { user } from "../helpers/cli.js";
import { fakeProvider } from "../helpers/provider.js";
import { planOf, storeGrades, storeRun } from "../report/stored-run.js";
import { ask, campaignFiles, served, spawned } from "./helpers.js";

const files = campaignFiles([ask("name")]);

test("a complete run is read once, and again after any write that its report could show", () => {
  const store = memoryStore();
  const [baseline, run] = [storeRun(store, planOf()), storeRun(store, planOf())];
  const read = () => [
    reportOf(store, run),
    auditOf(store, run),
    comparisonOf(store, { baseline: baseline.id, candidate: run.id }),
    comparisonOf(store, { baseline: run.id, candidate: baseline.id }),
  ];
  const keptAcross = (write) => {
    const before = read();
    write();
    return read().filter((value, n) => value === before[n]).length;
  };
  const setRules = (rules) => () =>
    store.db.$client
      .prepare("UPDATE responses SET rules = ? WHERE run = ? AND condition = 0 AND step = 0")
      .run(rules, run.key);
  const graded = store.db.$client.prepare("SELECT rules FROM responses").pluck().get();
  expect(keptAcross(() => storeRun(store, planOf()))).toBe(4);
  for (const write of [
    () => storeGrades(store, run, "second", () => ({ grade: 1, reason: "" })),
    () => storeGrades(store, run, "second", () => ({ grade: 0, reason: "" })),
    () => setRunState(store, run, "complete", "A judge failed."),
    setRules('{"status":"ungraded","reason":"Out of time."}'),
    setRules(graded),
    () => store.db.run("UPDATE runs SET rules = 1"),
    () => setRunState(store, run, "paused", null),
    // A run that is not complete is never kept.
    () => {},
  ])
    expect(keptAcross(write), String(write)).toBe(0);
});

test("what was read while its run changed has no stamp, and is refused if the run was deleted", () => {
  const store = memoryStore();
  const run = storeRun(store, planOf());
  expect(stamped(store, [run.id], () => setRunState(store, run, "paused", null)).stamp).toBeNull();
  expect(() => stamped(store, [run.id], () => deleteRun(store, run))).toThrow(NoSuchRun);
});

test("the built service shows what the command line has since replayed, deleted or put under the same id", async () => {
  const { env } = await fakeProvider(({ body }) =>
    body.model === "judge" ? JSON.stringify({ reason: "Fine.", grade: 1 }) : "I am Wren.",
  );
  const { cwd, selfsame, json } = user(files, env);
  const { run } = await json("run", "small.yaml", "--isolation", "inline");
  const api = await spawned(cwd, env);
  const before = await api.get(`/api/runs/${run}`);
  await selfsame("replay", run, "--judge", "openai:judge");
  const after = await api.get(`/api/runs/${run}`);
  expect(after).not.toEqual(before);
  expect(after).toEqual(await json("report", run));
  await selfsame("delete", run);
  expect((await api.send(`/api/runs/${run}`)).status).toBe(404);

  const { store } = await served(cwd);
  setRunState(store, createRun(store, planOf(), 0, run), "cancelled", null);
  expect(await api.get(`/api/runs/${run}`)).toMatchObject({ status: "cancelled" });
  expect((await api.kill("SIGTERM")).code).toBe(0);
});

test("no route or page reads responses on the service's own thread, and each keeps its headers", async () => {
  const api = await served(user().cwd);
  const { id } = storeRun(api.store, planOf());
  const statement = Object.getPrototypeOf(api.store.db.$client.prepare("SELECT 1"));
  const all = vi.spyOn(statement, "all");
  const routes = ["", "/rows", "/audit", `/compare?baseline=${id}`, "/export?format=bundle"];
  const pages = ["", "/transcripts", "/timeline", "/conditions/0", "/contracts", "/report.html"];
  for (const path of [
    ...routes.map((rest) => `/api/runs/${id}${rest}`),
    ...pages.map((rest) => `/runs/${id}${rest}`),
    ...["/", "/trends", `/compare?baseline=${id}&candidate=${id}`],
  ]) {
    const response = await api.send(path);
    expect([response.status, response.headers.get("x-frame-options")], path).toEqual([200, "DENY"]);
    expect(await response.text()).not.toBe("");
  }
  const read = all.mock.contexts.map(({ source }) => source).join("\n");
  vi.restoreAllMocks();
  expect(read).toContain('from "runs"');
  expect(read).not.toContain('from "responses"');
  expect((await api.send(`/runs/${id}/nothing`)).status).toBe(404);
  expect((await api.send(`/runs/${id}`, { method: "HEAD" })).status).toBe(200);
});

test("a thread that dies fails the request in hand, and the next request gets a new one", async () => {
  const api = await served(user().cwd);
  const { id } = storeRun(api.store, planOf());
  const posted = vi.spyOn(Worker.prototype, "postMessage").mockImplementationOnce(function (order) {
    void this.terminate().then(() => order.reply.close());
  });
  expect((await api.send(`/api/runs/${id}`)).status).toBe(500);
  posted.mockRestore();
  expect(await api.get(`/api/runs/${id}`)).toMatchObject({ run: id });
});

test("a download whose thread has gone fails, and does not just end", async () => {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  await expect(new Response(receiveBody(port1)).text()).rejects.toThrow("report thread stopped");
});
