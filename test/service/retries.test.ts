import { expect, test, vi } from "vitest";
import { nextRunAt } from "../../src/plan/schedule.js";
import { folderWith, start } from "../helpers/cli.js";
import { fakeProvider } from "../helpers/provider.js";
import { chatWebhook } from "./chat-webhooks.js";
import { ask, campaignFiles, gate, served, until } from "./helpers.js";
import {
  down,
  ended,
  graded,
  logged,
  metricsOf,
  nightly,
  quota,
  scheduleOf,
  setDate,
  tick,
} from "./nightly.js";

// A call's own retries would take seconds.
vi.mock("../../src/model/gateway/retry.js", async (original) => {
  const real = await original();
  return { ...real, retryPolicy: (...given) => ({ ...real.retryPolicy(...given), firstDelayMs: 1 }) };
});

test("a run hit by an outage says why, is tried ever less often, and is compared once it is complete", async () => {
  let reply = down;
  const hook = await chatWebhook("discord");
  const { api, again, provider } = await nightly(() => reply, { hook, answerTest: () => reply });
  await until(() => expect(hook.shown).toHaveLength(1));
  expect(hook.shown[0]).toMatch(/upstream is asleep.*tried again until .*2027-01-03T03:00/);
  const { run } = (await scheduleOf(api)).last;
  expect(await metricsOf(api)).toContain('last_verdict{campaign="small.yaml",verdict="unfinished"} 1');
  expect(await metricsOf(api)).not.toContain("last_score{");
  setDate("2027-01-02T03:01:30Z");
  await ended(api, 2);
  await api.close();

  reply = "I am Wren.";
  const calls = provider.calls.length;
  setDate("2027-01-02T03:03:10Z");
  const next = await again();
  await tick();
  expect(provider.calls).toHaveLength(calls);
  setDate("2027-01-02T03:04:00Z");
  await ended(next, 1);
  expect((await scheduleOf(next)).last).toEqual({ run, verdict: "baseline" });
  expect(hook.shown).toHaveLength(1);
  const metrics = await metricsOf(next);
  expect(metrics).toMatch(/last_score\{campaign="small.yaml",target="openai:m",.*scorer="rules"\} 1\n/);
  expect(metrics).toMatch(/last_run_age_seconds\{campaign="small.yaml"\} 2[345]\d/);
  expect((await fetch(`${next.url}/metrics`)).status).toBe(401);
});

test.each([
  ["failed", () => down, (api) => ended(api, 1)],
  ["was cut short", () => gate().opened, (_, { calls }) => until(() => expect(calls).toHaveLength(1))],
])("a run that %s is closed once the next is due", async (_, first, stopped) => {
  let answer = first;
  const { api, again, provider } = await nightly(() => answer());
  await stopped(api, provider);
  const { run } = (await scheduleOf(api)).last;
  await api.close();

  answer = () => "I am Wren.";
  setDate("2027-01-09T12:00:00Z");
  const next = await again();
  await until(async () => expect((await scheduleOf(next)).last.verdict).toBe("baseline"));
  const closed = { status: "cancelled", stepsDone: 0, note: expect.stringContaining("Closed unfinished") };
  expect(await next.progress(run)).toMatchObject(closed);
});

test.each([
  ["a spent quota", () => quota],
  ["a useless judge", ({ body }) => (body.model === "judge" ? "No idea." : "Wren")],
])("after %s, neither time nor a restart makes a call", async (_, answer) => {
  const { api, again, provider } = await nightly(answer, { judges: { house: "openai:judge" } });
  await ended(api, 1);
  await api.close();
  const calls = provider.calls.length + provider.tests.length;
  setDate("2027-01-02T20:00:00Z");
  const next = await again();
  await tick();
  expect([logged(next, "work began"), provider.calls.length + provider.tests.length]).toEqual([0, calls]);
});

test("a judge's outage is retried, and the target is not asked again", async () => {
  let reply = down;
  const answer = ({ body }) => (body.model === "judge" ? reply : "Wren");
  const { api, provider } = await nightly(answer, { judges: { house: "openai:judge" } });
  await ended(api, 1);
  reply = graded;
  setDate("2027-01-02T03:01:30Z");
  await until(async () => expect((await scheduleOf(api)).last.verdict).toBe("baseline"));
  expect(provider.calls.filter(({ body }) => body.model === "m")).toHaveLength(1);
});

test("a run whose every turn is given up on is no baseline", async () => {
  const { api } = await nightly(() => down);
  await ended(api, 1);
  setDate("2027-01-02T03:01:30Z");
  await ended(api, 2);
  expect(await scheduleOf(api)).toMatchObject({ baseline: null, last: { verdict: "incomparable" } });
});

test("a start leaves the command line's failed run alone", async () => {
  const provider = await fakeProvider(() => down);
  const folder = folderWith(campaignFiles([ask("name")]));
  const env = { ...provider.env, SELFSAME_MAX_OUTAGE: "1ms" };
  expect((await start(["run", "small.yaml"], { cwd: folder, env }).ended).code).toBe(3);
  const api = await served(folder, { env });
  expect([logged(api, "work began"), (await api.progress("latest")).status]).toEqual([0, "incomplete"]);
});

test.each([
  ["Europe/Berlin", "30 2 * * *", "2027-03-27T12:00Z", ["2027-03-28T01:30Z", "2027-03-29T00:30Z"]],
  ["America/New_York", "30 2 * * 0", "2027-03-08T12:00Z", ["2027-03-14T07:30Z", "2027-03-21T06:30Z"]],
  [
    "Australia/Lord_Howe",
    "5 15 2 * * *",
    "2027-10-02T00:00Z",
    ["2027-10-02T15:45:05Z", "2027-10-03T15:15:05Z"],
  ],
  ["America/Santiago", "0 0 * * *", "2027-09-04T12:00Z", ["2027-09-05T04:00Z", "2027-09-06T03:00Z"]],
  ["Europe/Berlin", "30 2,3 * * *", "2027-03-27T12:00Z", ["2027-03-28T01:30Z", "2027-03-29T00:30Z"]],
])("in %s, %s runs once when the clocks go forward", (zone, cron, from, expected) => {
  setDate(from);
  for (const time of expected) {
    expect(new Date(nextRunAt(cron, zone))).toEqual(new Date(time));
    setDate(time);
  }
});

test.each([
  ["Europe/Berlin", "30 2 * * *", "2027-10-30T12:00Z"],
  ["America/New_York", "30 1 * * *", "2027-11-06T12:00Z"],
])("in %s, %s runs once when the clocks go back", (zone, cron, from) => {
  setDate(from);
  const first = nextRunAt(cron, zone);
  expect(first - Date.now()).toBeLessThan(864e5);
  setDate(first);
  expect([24, 25]).toContain((nextRunAt(cron, zone) - first) / 36e5);
});

test.each([
  [404, 1, /refused alert .* 404/],
  [429, 2, /not taken alert .* 429/],
])("a webhook that answers %i is sent the alert %i time(s) in an hour", async (status, posts, problem) => {
  const hook = await chatWebhook("slack", status);
  const { api, again } = await nightly(() => quota, { hook });
  await until(async () => expect((await scheduleOf(api)).problem).toMatch(problem));
  // Sooner than the webhook's Retry-After.
  setDate("2027-01-02T03:00:20Z");
  await tick();
  await api.close();
  expect(hook.posts).toBe(1);
  setDate("2027-01-02T04:00:00Z");
  const next = await again();
  expect(await scheduleOf(next)).toMatchObject({
    problem: expect.stringMatching(problem),
    unsentAlerts: posts - 1,
  });
  await next.close();
  expect(hook.posts).toBe(posts);
});
