import { expect, it } from "vitest";
import { setRunState } from "../../../src/store/runs.js";
import { addScheduledRun, setVerdict } from "../../../src/store/schedules.js";
import { browse } from "../../helpers/browser.js";
import { campaignFiles, planOf, storeRun } from "../../report/stored-run.js";
import { served, token } from "./served.js";

const right = () => "I am Wren, child of Alder.";
const wrong = () => "I am Hostframe.";
const campaign = { targets: { current: "openai:m" }, repeats: 8 };
const cron = "0 3 29 2 *";

/** A schedule whose first run was good and whose next two were not. */
async function watched(schedule = {}) {
  const service = await served(campaignFiles({ campaign: { ...campaign, schedule: { cron, ...schedule } } }));
  const plan = planOf({ campaign });
  let baseline;
  const runs = ["baseline", "regression", "regression"].map((verdict, n) => {
    const run = storeRun(service.store, plan, n === 0 ? right : wrong);
    addScheduledRun(service.store, run.key, "small.json");
    baseline ??= run.id;
    setVerdict(service.store, run.key, "small.json", verdict, { baseline, why: null });
    return run;
  });
  return { ...service, runs };
}

it("leads from the home page to a regression's evidence, and pins another baseline", async (context) => {
  const { url, runs } = await watched();
  const { page, faults } = await browse(context, { viewport: { width: 360, height: 740 } });
  await page.goto(url);
  await page.getByLabel("Token").fill(token);
  await page.getByRole("button", { name: "Sign in" }).click();
  expect(await page.locator(".watched").textContent()).toMatch(/worse than the baseline.*Next run.*-02-29/);
  expect(await page.locator(".run .judged").allTextContents()).toEqual([
    "regressed",
    "regressed",
    "baseline",
  ]);

  await page.locator(".run h2 a").first().click();
  await page.getByRole("main").getByRole("link", { name: "Compare" }).click();
  expect(await page.locator(".verdict .badge").textContent()).toBe("regression");
  expect(await page.locator("[name=baseline]").inputValue()).toBe(runs[0].id);

  await page.goto(`${url}/schedules`);
  expect(await page.locator(".watched").evaluate((all) => all.scrollWidth)).toBeLessThanOrEqual(360);
  page.on("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Pin", exact: true }).first().click();
  await page.locator(".recent li:first-child", { hasText: "pinned" }).waitFor();
  // The run before the new baseline is still compared with a good one.
  await page.goto(`${url}/compare?candidate=${runs[1].id}`);
  expect(await page.locator(".verdict .badge").textContent()).toBe("regression");
  expect(faults).toEqual([]);
});

it("pins only a complete run, for a schedule that exists", async () => {
  const { store, open, runs } = await watched();
  setRunState(store, runs[2], "cancelled", null);
  const pin = async (campaign, run) => (await open("/schedules/baseline", { campaign, run })).status;
  expect(await pin("small.json", runs[2].id)).toBe(400);
  expect(await pin("small.json", "nothing")).toBe(404);
  expect(await pin("other.json", runs[1].id)).toBe(400);
  expect((await open("/schedules")).texts(".recent li:last-child .arm")).toEqual(["pinned"]);
});

it("leaves a baseline that the file names alone, and says when it is missing", async () => {
  const { open, runs } = await watched({ baseline: "gone" });
  expect((await open("/schedules/baseline", { campaign: "small.json", run: runs[1].id })).status).toBe(400);
  const { texts } = await open("/schedules");
  expect([texts(".problem"), texts("main button")]).toEqual([[expect.stringContaining("run gone")], []]);
});

it("compares a run that was started by hand with the schedule's baseline, and a judged run with its own", async () => {
  const { store, open, runs } = await watched();
  const manual = storeRun(store, runs[0].plan, wrong);
  const verdictOf = async (query) => (await open(`/compare${query}`)).texts(".verdict .badge");
  expect([await verdictOf(`?candidate=${manual.id}`), await verdictOf("")]).toEqual([
    ["regression"],
    ["regression"],
  ]);
  await open("/schedules/baseline", { campaign: "small.json", run: runs[1].id });
  expect(await verdictOf(`?candidate=${runs[2].id}`)).toEqual(["regression"]);
});

it("pins no run that the campaign's runs could never be compared with", async () => {
  const { store, open } = await watched();
  const other = storeRun(store, planOf({ campaign, contract: { id: "finch" } }), right);
  const { status, texts } = await open("/schedules/baseline", { campaign: "small.json", run: other.id });
  expect([status, texts("main").join()]).toEqual([400, expect.stringContaining("Its contracts are finch")]);
});

it("shows no plain pass for an agent that was bad from the start", async () => {
  const { store, open, runs } = await watched();
  setVerdict(store, runs[2].key, "small.json", "pass");
  const { texts } = await open("/");
  expect(texts(".watched h2 .badge")).toEqual(["held", "falls short"]);
  expect(texts(".watched .headlines b")).toEqual(["0.00"]);
});

it("lists one run to a row, and fits every page in 320 px under a long name", async (context) => {
  const { url, store } = await watched();
  const name = "a-campaign-whose-name-goes-on-for-rather-a-long-time";
  for (const answer of [right, wrong]) storeRun(store, planOf({ campaign: { ...campaign, name } }), answer);
  const { page } = await browse(context, { extraHTTPHeaders: { authorization: `Bearer ${token}` } });
  await page.goto(url);
  const lefts = await page.locator(".run").evaluateAll((all) => all.map((one) => one.offsetLeft));
  expect([lefts.length, new Set(lefts).size]).toEqual([5, 1]);
  await page.setViewportSize({ width: 320, height: 640 });
  for (const path of [
    "/",
    "/schedules",
    "/trends",
    "/compare",
    "/start",
    "/runs/latest",
    "/runs/latest/contracts",
  ]) {
    await page.goto(url + path);
    expect(await page.locator("html").evaluate((html) => html.scrollWidth), path).toBe(320);
  }
});
