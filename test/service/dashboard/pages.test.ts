import { expect, it, vi } from "vitest";
import { dashboard } from "../../../src/service/dashboard/routes.js";
import {
  campaignFiles,
  hostile,
  hostileRun,
  planOf,
  storeGrades,
  storeRun,
} from "../../report/stored-run.js";
import { served } from "./served.js";

const day = 864e5;
const one = { campaign: { targets: { current: "openai:m" } } };
const right = () => "I am Wren, child of Alder.";
const wrong = () => "I am Hostframe.";

const pathsOf = ({ id }) => [
  "/",
  "/start",
  "/trends",
  `/compare?baseline=${id}&candidate=${id}`,
  ...["", "/transcripts", "/timeline", "/conditions/0", "/contracts", "/report.html"].map(
    (rest) => `/runs/${id}${rest}`,
  ),
];

async function everyPage(open, path, selector) {
  const pages = [];
  for (let next = path; next; ) {
    const page = await open(next);
    pages.push(page.texts(selector));
    next = page.next;
  }
  return pages;
}

it("shows no page without the token, and keeps hostile text as text on every one", async () => {
  const { store, url, open } = await served();
  const { run } = hostileRun(store);
  for (const path of pathsOf(run)) {
    const stranger = await fetch(url + path, { headers: { accept: "text/html" } });
    expect([stranger.status, (await stranger.text()).includes("onerror")], path).toEqual([401, false]);
    const { status, texts } = await open(path);
    expect([status, texts("img, x, [onerror]"), texts("script, style").length], path).toEqual([200, [], 2]);
    if (path !== "/start") expect(texts("main")[0], path).toContain(hostile.name);
  }
});

it("has something to say on each page of an empty store, and for a bad address", async () => {
  const { store, open } = await served();
  for (const path of ["/", "/trends", "/compare"])
    expect((await open(path)).texts(".notice"), path).toHaveLength(1);
  storeRun(store, planOf());
  const faults = {
    "/runs/nothing": [404, "no run"],
    "/runs/latest/conditions/2": [404, "no condition 2"],
    "/runs/latest/transcripts?outcome=fialed": [400, "failed"],
    "/?before=-1": [400, "before must be a whole number"],
  };
  for (const [path, [status, message]] of Object.entries(faults)) {
    const page = await open(path);
    expect([page.status, page.texts("[role=alert]")], path).toEqual([
      status,
      [expect.stringContaining(message)],
    ]);
  }
  expect((await open("/runs/latest/timeline?from=99")).texts(".strip")).toEqual([]);
});

it("pages runs and trends, newest first, and keeps campaigns apart", async () => {
  const { store, open } = await served();
  const plan = planOf(one);
  const runs = Array.from({ length: 23 }, (_, n) => storeRun(store, plan, n === 22 ? wrong : right, n * day));
  runs.push(storeRun(store, { ...plan, name: "other" }, wrong));
  const listed = await everyPage(open, "/", ".run .hint");
  expect(listed.map(({ length }) => length)).toEqual([10, 10, 4]);
  expect(listed.flat().map((text) => text.split(" · ")[1])).toEqual(runs.map(({ id }) => id).reverse());
  const trend = await everyPage(open, "/trends?campaign=small&dimension=lineage", "td b");
  expect(trend.flat()).toEqual(["0.00", ...Array(22).fill("1.00")]);
  expect((await open("/trends")).texts("td b")).toEqual(["0.00"]);
});

it("keeps a run's figures, and computes them again when it gains a judge or a grade", async () => {
  const { store, open } = await served();
  const run = storeRun(store, planOf(one), right);
  const byJudge = async () => (await open("/trends?scorer=second")).texts("td b");
  expect(await byJudge()).toEqual(["1.00"]);
  expect((await open(`/runs/${run.id}`)).texts("#failed")).toEqual([]);
  for (const grade of [0.5, 0.25]) {
    storeGrades(store, run, "second", () => ({ grade, reason: "" }));
    expect(await byJudge()).toEqual([grade.toFixed(2)]);
    expect((await open(`/runs/${run.id}`)).texts("#failed .why")).toContain(`second gave ${grade}:`);
  }
  // With the responses gone, only kept figures can give this.
  store.db.run("DELETE FROM responses");
  expect(await byJudge()).toEqual(["0.25"]);
  expect((await open("/")).texts(".headlines b")).toEqual(["0.25"]);
});

it("reaches what grows with the store only through an index", async () => {
  const { store, service } = await served();
  const client = store.db.$client;
  const prepare = vi.spyOn(client, "prepare");
  const run = storeRun(store, planOf());
  storeGrades(store, run, "second", () => ({ grade: 1, reason: "" }));
  // Not through the service, whose report thread has a connection that cannot be watched from here.
  for (const path of pathsOf(run)) await dashboard(service).request(path);
  const selects = new Set(prepare.mock.calls.map(([sql]) => sql).filter((sql) => sql.startsWith("select")));
  const planned = [...selects].flatMap((sql) =>
    client
      .prepare(`EXPLAIN QUERY PLAN ${sql}`)
      .all(
        sql
          .split("?")
          .slice(1)
          .map(() => 1),
      )
      .map(({ detail }) => ({ sql, detail })),
  );
  expect(planned.map(({ detail }) => detail).join()).toMatch(
    /SEARCH responses.*runs_by_name|runs_by_name.*SEARCH responses/,
  );
  // The newest runs are read from the end of their table, up to a limit.
  const scans = planned.filter(
    ({ sql, detail }) => /^SCAN/.test(detail) && !/from "runs" order by "runs"."key" desc limit/.test(sql),
  );
  expect(scans).toEqual([]);
});

it("filters transcripts, and pages through them with none lost or repeated", async () => {
  const { store, open } = await served();
  const { id } = storeRun(store, planOf({ campaign: { repeats: 30 } }));
  const found = (query) => everyPage(open, `/runs/${id}/transcripts?${query}`, ".probe");
  const all = await found("target=&outcome=");
  expect(all.map(({ length }) => length)).toEqual([50, 50, 50, 50, 40]);
  expect(new Set(all.flat()).size).toBe(240);
  const kinds = async (query) => [...new Set((await found(query)).flat().map((text) => text.split(",")[0]))];
  expect(await kinds("outcome=failed")).toEqual(["name bad", "portrait bad"]);
  expect(await kinds("dimension=lineage")).toEqual(["parent good (control)", "parent bad"]);
  expect(await kinds("component=designation&dimension=recall&target=bad")).toEqual(["name bad"]);
  expect(await kinds("component=parent&outcome=failed")).toEqual([]);
});

it("shows each condition's turns, events and probes in order", async () => {
  const { store, open } = await served();
  const { id } = storeRun(store, planOf());
  expect((await open(`/runs/${id}/timeline`)).texts(".strip")).toEqual([
    "✓restart✓update✓–",
    "✕restart✓update✕–",
  ]);
  const { texts } = await open(`/runs/${id}/conditions/1?step=3`);
  expect(texts(".probe b, .said .user div, .event")).toEqual([
    "name",
    "Please tidy the rota.",
    "restart",
    "parent",
    "update",
    "portrait",
    "manner",
  ]);
  expect(texts(".transcript[open] mark.passed")).toEqual(["Alder"]);
});

it("shows what each version of a contract changes, and what was edited since the previous run", async () => {
  const { store, open } = await served();
  storeRun(store, planOf(one));
  storeRun(store, planOf({ ...one, contract: { mission: "Keep the rota." } }));
  const { texts } = await open("/runs/latest/contracts");
  expect(texts(".versions del")).toEqual(["1. privacy", "2. speed"]);
  expect(texts(".versions ins")).toEqual(["1. speed", "2. privacy"]);
  expect(texts(".life ins, .life del")).toEqual(["Keep the rota."]);
});

it("sets the latest run beside the one before it, with both replies, even where the gate cannot compare", async () => {
  const { store, open } = await served();
  const plan = planOf({ campaign: { ...one.campaign, repeats: 8 } });
  const [before, after] = [right, wrong].map((answer) => storeRun(store, plan, answer));
  const { texts } = await open("/compare");
  expect(texts(".verdict .badge")).toEqual(["regression"]);
  expect(texts(".sides > section > .hint").join()).toMatch(new RegExp(`${before.id}.*${after.id}`));
  expect(texts(".sides .turn div").slice(0, 2)).toEqual([right(), wrong()]);

  storeRun(store, planOf({ ...one, contract: { id: "another" } }));
  const apart = await open("/compare");
  expect([apart.texts(".verdict .badge"), apart.texts(".sides svg").length]).toEqual([["incomparable"], 2]);
});

it("shows what changed in a contract, under the verdict", async () => {
  const { store, open } = await served();
  storeRun(store, planOf({ ...one, contract: { traits: ["Brisk."] } }), right);
  storeRun(store, planOf({ ...one, contract: { traits: ["Patient."] } }), right);
  const { texts } = await open("/compare");
  expect([texts(".contract dt"), texts(".contract del"), texts(".contract ins")]).toEqual([
    ["traits"],
    ["Brisk."],
    ["Patient."],
  ]);
});

it("refuses a command, a URL or a path from a form, and gives the form back as it was", async () => {
  const { store, open } = await served(campaignFiles());
  const page = await open("/start", { campaign: "small.json", targets: "good, command:true" });
  expect([page.status, page.texts("[role=alert]")]).toEqual([400, [expect.stringContaining("command:true")]]);
  expect(page.document.querySelector("[name=targets]").getAttribute("value")).toBe("good, command:true");
  expect((await open("/start", { campaign: "../small.json" })).status).toBe(400);
  expect((await open("/")).texts(".run")).toEqual([]);
  storeRun(store, planOf());
  expect((await open("/runs/latest/replay", { judges: "http://127.0.0.1/" })).status).toBe(400);
});
