import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseHTML } from "linkedom/worker";
import { expect, it } from "vitest";
import { createRun } from "../../../src/store/runs.js";
import { addScheduledRun, setVerdict } from "../../../src/store/schedules.js";
import { browse } from "../../helpers/browser.js";
import { folderWith } from "../../helpers/cli.js";
import { verdict } from "../../helpers/judged.js";
import { fakeProvider } from "../../helpers/provider.js";
import { planOf, storeRun } from "../../report/stored-run.js";
import { ask, campaignFiles, gate, served, token, until } from "../helpers.js";

const files = campaignFiles([ask("one"), ask("two")], { twins: "none" });
const html = { accept: "text/html" };

async function open(api, path, form) {
  const response = await api.send(path, {
    headers: html,
    ...(form && { method: "POST", body: new URLSearchParams(form) }),
  });
  const { document } = parseHTML(await response.text());
  const texts = (selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent.trim());
  return {
    status: response.status,
    document,
    texts,
    next: document.querySelector("[rel=next]")?.getAttribute("href"),
  };
}

it("keeps the chosen campaign when its file breaks or goes, and starts what the estimate was of", async () => {
  const folder = folderWith({ ...files, "a.yaml": files["small.yaml"], "ash.yaml": "designation: Ash\n" });
  const api = await served(folder);
  const form = { campaign: "small.yaml", contract: "ash.yaml", targets: "control:faithful", repeats: "3" };
  expect((await open(api, `/start?${new URLSearchParams(form)}`)).texts("#estimate")[0]).toContain(
    "control:faithful: 6 calls",
  );
  await open(api, "/start", form);
  await api.reaches("latest", "complete");
  expect((await api.said("latest")).map(({ text }) => text)).toEqual(
    Array(6).fill(expect.stringContaining("Ash")),
  );

  for (const bad of [
    { contract: "../ash.yaml" },
    { contract: join(folder, "ash.yaml") },
    { repeats: "0" },
    { repeats: "x" },
  ])
    expect((await open(api, "/start", { ...form, ...bad })).status).toBe(400);
  for (const slip of ["targets: [", "{"]) {
    writeFileSync(join(folder, "small.yaml"), slip);
    const page = await open(api, "/start", form);
    expect([page.status, page.texts("[selected]")]).toEqual([400, ["small.yaml", "ash.yaml"]]);
  }
  expect((await api.get("/api/runs")).runs).toHaveLength(1);
});

it("gives a browser pages, and programs JSON", async () => {
  const api = await served(folderWith(files));
  expect((await open(api, "/nowhere")).texts("h1")).toEqual(["Not found"]);
  expect((await open(api, "/start", { campaign: "x".repeat(70_000) })).texts("[role=alert]")).toHaveLength(1);
  expect((await api.get("/nowhere")).error.code).toBe("not-found");
  expect((await (await api.send("/api/nowhere", { headers: html })).json()).error.code).toBe("not-found");
  const post = (path, referer = "") =>
    fetch(api.url + path, { method: "POST", headers: { ...html, referer } });
  expect((await (await post("/api/runs")).json()).error.code).toBe("unauthorized");
  const back = {
    [`${api.url}/runs/a/timeline?from=12`]: "/runs/a/timeline?from=12",
    [`${api.url}//elsewhere.example`]: "/",
    "https://elsewhere.example/runs/a": "/",
    "": "/",
  };
  for (const [referer, next] of Object.entries(back))
    expect(await (await post("/runs/a/resume", referer)).text()).toContain(`name="next" value="${next}"`);
});

it("pauses and resumes a replay, and forgets a judge that gave no grade once another has graded all", async () => {
  const held = gate();
  const provider = await fakeProvider(async ({ body: { model } }) => {
    if (model === "slow") await held.opened;
    return model === "slow" ? verdict(1) : "Wren";
  });
  const api = await served(folderWith(files), { env: provider.env });
  const run = await api.start();
  const path = `/runs/${run}`;
  const settled = async () => {
    await api.reaches(run, "complete");
    return open(api, path);
  };
  await settled();
  await open(api, `${path}/replay`, { judges: "openai:useless" });
  expect((await settled()).texts(".verdict")[0]).toContain("by openai:useless are missing");

  expect((await open(api, `${path}/replay`, { judges: "openai:slow" })).texts(".title button")).toEqual([
    "Pause",
  ]);
  const paused = await open(api, `${path}/pause`, {});
  expect(paused.texts(".warning")).toEqual(["Grading was stopped on request."]);
  expect(paused.texts(".title button")).toEqual(["Resume grading", "Replay"]);
  held.open();
  await open(api, `${path}/replay`, { judges: paused.document.querySelector("[type=hidden]").value });
  const done = await settled();
  expect(done.texts(".verdict")[0]).toContain("1.00 by openai:slow");
  expect([done.texts(".warning"), done.texts(".title button")]).toEqual([[], ["Replay"]]);
  expect(done.texts("main")[0]).not.toContain("useless");
});

it("keeps the warning of the campaign's own judge, and of one that has given any grade", async () => {
  let graded = 0;
  const provider = await fakeProvider(({ body: { model } }) =>
    model === "good" || (model === "half" && graded++ === 0) ? verdict(0.5) : "Wren",
  );
  const folder = folderWith(
    campaignFiles([ask("one"), ask("two")], { twins: "none", judges: ["openai:own"] }),
  );
  const api = await served(folder, { env: provider.env });
  const run = await api.start();
  for (const judge of ["openai:half", "openai:good"]) {
    await api.reaches(run, "complete");
    await api.post(`/api/runs/${run}/replay`, { judges: [judge] });
  }
  await api.reaches(run, "complete");
  expect((await api.get(`/api/runs/${run}`)).summary.slice(0, 2)).toEqual([
    expect.stringContaining("2 grades by openai:own are missing"),
    expect.stringContaining("1 grade by openai:half is missing"),
  ]);
});

it("cancels a paused run, whose note outlasts a paused replay", async () => {
  const held = gate();
  const provider = await fakeProvider(async ({ index, body: { model } }) => {
    if (index > 0) await held.opened;
    return model === "m" ? "Wren" : verdict(1);
  });
  const api = await served(folderWith(files), { env: provider.env });
  const run = await api.start();
  const act = async (action, form = {}) =>
    (await open(api, `/runs/${run}/${action}`, form)).texts(".title button");
  await until(() => expect(provider.calls).toHaveLength(2));
  expect(await act("pause")).toEqual(["Resume", "Cancel", "Replay"]);
  expect(await act("cancel")).toEqual(["Replay"]);
  await act("replay", { judges: "openai:judge" });
  expect(await act("pause")).toEqual(["Resume grading", "Replay"]);
  held.open();
  await act("replay");
  await api.reaches(run, "cancelled");
  expect((await api.progress(run)).note).toBe("Cancelled on request.");
});

it("filters runs, and keeps the filters from page to page", async () => {
  const api = await served(folderWith());
  const { store } = api;
  const [plan, other] = ["night", "day"].map((name) => ({
    ...planOf({ campaign: { targets: { [`${name}-bot`]: "openai:m" } } }),
    name,
  }));
  const runs = Array.from({ length: 24 }, (_, n) =>
    storeRun(store, n % 2 ? other : plan, () => "Wren", n * 864e5),
  );
  addScheduledRun(store, runs[2].key, "night.yaml");
  setVerdict(store, runs[2].key, "night.yaml", "regression");
  runs.push(createRun(store, other, 99 * 864e5));
  const shown = ({ texts }) =>
    texts(".run .hint").map((text) => runs.findIndex(({ id }) => text.endsWith(id)));
  const found = {
    "verdict=regressed": [2],
    "state=pending": [24],
    "from=1970-01-02&to=1970-01-04": [3, 2, 1],
    "campaign=day&to=1970-01-04&target=": [3, 1],
    "campaign=day&target=night": [],
  };
  for (const [query, expected] of Object.entries(found))
    expect(shown(await open(api, `/?${query}`)), query).toEqual(expected);
  expect(shown(await open(api, (await open(api, "/?target=NIGHT")).next))).toEqual([2, 0]);
  expect((await open(api, "/?from=1970-02-30")).status).toBe(400);
});

it("leads an open page and its buttons through sign-in and back after a restart", async (context) => {
  const provider = await fakeProvider(() => gate().opened);
  const folder = folderWith(files);
  let api = await served(folder, { env: provider.env });
  const { url } = api;
  const restart = async () => {
    await api.close();
    api = await served(folder, { env: provider.env, port: Number(new URL(url).port) });
  };
  const { page, faults } = await browse(context);
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const signIn = async () => {
    await page.getByLabel("Token").fill(token);
    await press("Sign in");
  };
  await page.goto(`${url}/start`);
  await signIn();
  await page.getByLabel("Repeats").fill("2");
  await page.getByLabel("Repeats").blur();
  await page.getByText("openai:m: 4 calls").waitFor();
  await restart();
  await press("Start");
  await page.getByText("so that was not done").waitFor();
  await signIn();
  expect(await page.getByLabel("Repeats").inputValue()).toBe("2");
  await press("Start");
  await page.getByText("0/4 steps").waitFor();
  const run = page.url();

  await api.close();
  await page.getByText("The service does not answer").waitFor();
  expect(await page.locator(".progress .badge").textContent()).toBe("unknown");
  await restart();
  await signIn();
  await page.getByText("0/4 steps").waitFor();
  expect(page.url()).toBe(run);

  await page.goto(`${url}/start`);
  await restart();
  await press("Sign out");
  await page.getByLabel("Token").waitFor();
  expect(page.url()).toBe(`${url}/sign-in`);
  expect(faults).toEqual([]);
});

it("in a browser, keeps a refused campaign chosen, cancels a paused run, filters, and follows a trend", async (context) => {
  const held = gate();
  const provider = await fakeProvider(({ index }) => (index < 2 ? "Wren" : held.opened));
  const folder = folderWith({ ...files, "a.yaml": files["small.yaml"] });
  const api = await served(folder, { env: provider.env });
  await api.reaches(await api.start(), "complete");
  const { page } = await browse(context);
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(`${api.url}/start`);
  await page.getByLabel("Token").fill(token);
  await press("Sign in");

  await page.locator("[name=campaign]").selectOption("small.yaml");
  writeFileSync(join(folder, "small.yaml"), "targets: [");
  await press("Start");
  await page.waitForLoadState();
  await page.getByText("small.yaml:1").first().waitFor();
  expect(await page.locator("[name=campaign]").inputValue()).toBe("small.yaml");
  writeFileSync(join(folder, "small.yaml"), files["small.yaml"]);
  await press("Start");
  await press("Pause");
  await page.getByText("Paused on request.").waitFor();
  await press("Cancel");
  await page.getByText("Cancelled on request.").waitFor();

  await page.goto(api.url);
  await page.locator("[name=state]").selectOption("cancelled");
  await press("Filter");
  await page.waitForURL(/state=cancelled/);
  expect(await page.locator(".run .progress .badge").allTextContents()).toEqual(["cancelled"]);

  await page.goto(`${api.url}/trends`);
  await page.locator(".scorecard .replies").click();
  await page.waitForURL(/transcripts/);
  expect(await page.locator(".probe b").allTextContents()).toEqual(["one", "two"]);
});
