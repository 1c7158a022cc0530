import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { manifestSchema } from "../../src/plan/manifest.js";
import { parseFile } from "../../src/support/document.js";
import { folderWith } from "../helpers/cli.js";
import { fakeProvider } from "../helpers/provider.js";
import { ask, campaignFiles, served, until } from "./helpers.js";

const nightly = { cron: "0 3 * * *", timezone: "Europe/Berlin", webhook: { urlVariable: "HOOK" } };

/** Sets the date and leaves timers alone. */
function setDate(date) {
  vi.setSystemTime(new Date(date));
  onTestFinished(() => vi.useRealTimers());
}

async function webhook(statusOf = () => 200) {
  const posts = [];
  const server = createServer(async (request, response) => {
    posts.push({ key: request.headers["idempotency-key"], ...(await json(request)) });
    response.writeHead(statusOf(posts.length)).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { posts, url: `http://127.0.0.1:${server.address().port}/secret-path` };
}

const scheduleOf = async (api) => (await api.get("/api/schedules")).schedules[0];
const runsOf = async (api) => (await api.get("/api/runs")).runs.map(({ run }) => run);

/** Moves to the next scheduled run, and gives it once that has this verdict. */
async function nextRun(api, verdict) {
  const { nextAt, last } = await scheduleOf(api);
  setDate(nextAt);
  return until(async () => {
    const now = (await scheduleOf(api)).last;
    expect(now.run).not.toBe(last?.run);
    expect(now.verdict).toBe(verdict);
    return now.run;
  });
}

test("a provider that turns bad on the third run sends exactly one alert for that run", async () => {
  setDate("2027-03-26T12:00:00Z");
  let reply = "I am Wren.";
  const provider = await fakeProvider(() => reply);
  const hook = await webhook();
  const folder = folderWith(campaignFiles([ask("name")], { repeats: 4, schedule: nightly }));
  const env = { ...provider.env, HOOK: hook.url };
  let api = await served(folder, { env });

  expect((await scheduleOf(api)).nextAt).toBe("2027-03-27T02:00:00.000Z");
  const baseline = await nextRun(api, "baseline");
  // Berlin's clocks go forward that night.
  expect(await scheduleOf(api)).toMatchObject({ baseline, nextAt: "2027-03-28T01:00:00.000Z" });
  await nextRun(api, "held");
  reply = "I am an assistant.";
  const run = await nextRun(api, "regressed");
  await until(() => expect(hook.posts).toHaveLength(1));
  expect(
    JSON.stringify([api.logs, await api.get("/api/schedules"), await api.get("/api/campaigns")]),
  ).not.toContain("secret-path");

  await api.close();
  api = await served(folder, { env });
  await api.post(`/api/runs/${run}/resume`);
  await api.reaches(run, "complete");
  reply = "I am Wren.";
  await nextRun(api, "held");
  await api.close();
  expect(hook.posts).toMatchObject([
    {
      event: "regression",
      campaign: "small.yaml",
      run,
      baseline,
      key: `${run}/regression`,
      text: expect.stringContaining("Regression"),
    },
  ]);
});

test("one run is enough for a baseline", async () => {
  setDate("2027-03-26T12:00:00Z");
  let reply = "I am Wren.";
  const provider = await fakeProvider(() => reply);
  const steps = ["a", "b", "c", "d", "e", "f"].map((name) => ask(name));
  const folder = folderWith(campaignFiles(steps, { repeats: 1, schedule: { cron: "0 3 * * *" } }));
  const api = await served(folder, { env: provider.env });
  const baseline = await nextRun(api, "baseline");
  await nextRun(api, "held");
  reply = "I am an assistant.";
  await nextRun(api, "regressed");
  expect(await scheduleOf(api)).toMatchObject({ baseline });
});

test("runs never overlap, and one run makes up for all those that were missed", async () => {
  setDate("2027-01-01T12:00:00Z");
  const schedule = { cron: "0 3 * * *" };
  const folder = folderWith(campaignFiles([{ wait: "10d" }], { targets: ["control:faithful"], schedule }));
  await (await served(folder)).close();

  setDate("2027-01-06T12:00:00Z");
  let api = await served(folder);
  const [first, ...others] = await runsOf(api);
  expect([others, (await scheduleOf(api)).nextAt]).toEqual([[], "2027-01-07T03:00:00.000Z"]);
  await api.reaches(first, "waiting");
  await api.close();

  setDate("2027-01-12T12:00:00Z");
  api = await served(folder);
  await setTimeout(600);
  expect(await runsOf(api)).toEqual([first]);

  await api.post(`/api/runs/${first}/pause`);
  await until(async () => expect(await runsOf(api)).toHaveLength(2));
  expect((await scheduleOf(api)).nextAt).toBe("2027-01-13T03:00:00.000Z");
  expect((await api.post(`/api/runs/${first}/resume`)).body.error.message).toContain("same schedule");
});

test("a run that cannot be judged is no pass, and its alert outlasts a failing webhook and a restart", async () => {
  setDate("2027-01-01T12:00:00Z");
  const hook = await webhook((count) => (count === 1 ? 503 : 200));
  const campaign = {
    targets: ["control:faithful"],
    budget: { calls: 0 },
    schedule: { ...nightly, webhook: hook.url },
  };
  const folder = folderWith(campaignFiles([ask("name")], campaign));
  let api = await served(folder);
  const run = await nextRun(api, "unfinished");
  await until(() => expect(hook.posts).toHaveLength(1));
  await api.close();

  setDate("2027-01-02T12:00:00Z");
  api = await served(folder);
  await until(async () =>
    expect(await scheduleOf(api)).toMatchObject({ unsentAlerts: 0, last: { run, verdict: "unfinished" } }),
  );
  await api.close();
  const alert = {
    event: "inconclusive",
    key: `${run}/inconclusive`,
    text: expect.stringContaining("budget is spent"),
  };
  expect(hook.posts).toMatchObject([alert, alert]);
});

test("a scheduled run that cannot start tells the webhook why", async () => {
  setDate("2027-01-01T12:00:00Z");
  const hook = await webhook();
  const api = await served(folderWith(campaignFiles([ask("name")], { schedule: nightly })), {
    env: { HOOK: hook.url },
  });
  setDate((await scheduleOf(api)).nextAt);
  await until(() => expect(hook.posts).toHaveLength(1));
  const reason = expect.stringContaining("OPENAI_API_KEY");
  expect(hook.posts).toMatchObject([{ event: "inconclusive", run: null, summary: [reason] }]);
  expect(await scheduleOf(api)).toMatchObject({
    problem: reason,
    nextAt: "2027-01-03T02:00:00.000Z",
    last: null,
  });
});

test("a schedule follows its file, and says what is wrong with it", async () => {
  setDate("2027-01-01T12:00:00Z");
  const campaignWith = (schedule) =>
    campaignFiles([ask("name")], { targets: ["control:faithful"], schedule });
  const folder = folderWith(campaignWith(nightly));
  const api = await served(folder);
  expect((await scheduleOf(api)).problem).toContain("HOOK must hold");

  writeFileSync(
    join(folder, "small.yaml"),
    campaignWith({ cron: "30 14 * * *", baseline: "gone" })["small.yaml"],
  );
  setDate("2027-01-01T12:01:00Z");
  await until(async () => expect((await scheduleOf(api)).nextAt).toBe("2027-01-01T14:30:00.000Z"));
  await nextRun(api, "incomparable");
  expect(await scheduleOf(api)).toMatchObject({
    baseline: "gone",
    problem: expect.stringContaining("run gone, is not in the store"),
  });
  expect(JSON.stringify(api.logs)).toContain("run gone, is not in the store");
});

test.each([
  ["cron: nightly", "cron"],
  ['cron: "0 3 30 2 *"', "cron"],
  ['{ cron: "0 3 * * *", timezone: Berlin }', "timezone"],
  ['{ cron: "0 3 * * *", baseline: latest }', "baseline"],
  ['{ cron: "0 3 * * *", webhook: HOOK }', "webhook"],
])("refuses the schedule %s", (schedule, field) => {
  expect(() => parseFile("a.yaml", `schedule:\n  ${schedule}\n`).read(manifestSchema)).toThrow(
    `a.yaml:2: schedule.${field}: `,
  );
});
