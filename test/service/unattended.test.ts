// Each way in which a watch could stop, or see nothing, must reach a person.
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { chatWebhook } from "./chat-webhooks.js";
import { gate, until } from "./helpers.js";
import { down, ended, graded, metricsOf, nightly, quota, scheduleOf, setDate } from "./nightly.js";

const named = () => "I am Wren.";
const edit = (file, fields) =>
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), ...fields }));
const alerted = (hook, pattern) => until(() => expect(hook.shown.at(-1)).toMatch(pattern));

test("a run that gets nowhere is a problem and one alert, until it moves", async () => {
  const [hook, held] = [await chatWebhook("slack"), gate()];
  const { api, provider } = await nightly(() => held.opened.then(named), { hook });
  await until(() => expect(provider.calls).toHaveLength(1));
  let minutes = 0;
  await until(() => {
    minutes += 1;
    setDate(Date.parse("2027-01-02T03:00:00Z") + minutes * 60_000);
    expect(hook.shown[0]).toContain("has stored nothing");
  });
  expect(minutes).toBeGreaterThan(15);
  expect(await metricsOf(api)).toContain('problem{campaign="small.yaml"} 1');
  held.open();
  await ended(api, 1);
  expect([await scheduleOf(api), hook.shown.length]).toMatchObject([{ problem: null }, 1]);
});

test("a file that is broken at a restart stays listed, and its webhook hears of it", async () => {
  const hook = await chatWebhook("discord");
  const { api, again, folder } = await nightly(named, { hook });
  await ended(api, 1);
  await api.close();
  appendFileSync(join(folder, "small.yaml"), "\ntargets: [");
  const next = await again();
  expect(await scheduleOf(next)).toMatchObject({
    cron: "0 3 * * *",
    problem: expect.stringContaining("small.yaml"),
  });
  expect(await (await next.send("/")).text()).toContain(">problem<");
  setDate("2027-01-03T03:00:00Z");
  await alerted(hook, /no run: .*small\.yaml/);
});

test.each([
  ["file", (file) => rmSync(file)],
  ["schedule", (file) => edit(file, { schedule: undefined })],
])("a %s that is removed is told of once, even while the service is down", async (_, remove) => {
  for (const whileDown of [false, true]) {
    const hook = await chatWebhook("slack");
    const { api, folder, again } = await nightly(named, { hook });
    await ended(api, 1);
    if (whileDown) await api.close();
    remove(join(folder, "small.yaml"));
    setDate("2027-01-02T04:00:00Z");
    const last = whileDown ? await again() : api;
    await alerted(hook, /no longer run/);
    await last.close();
    await (await again()).close();
    expect(hook.shown).toHaveLength(1);
  }
});

test("a problem ends when its file is mended, and a new file's slip is one too", async () => {
  const { api, folder } = await nightly(named);
  await ended(api, 1);
  const file = join(folder, "small.yaml");
  const problems = async (time, expected) => {
    setDate(time);
    await until(async () =>
      expect((await api.get("/api/schedules")).schedules.map(({ problem }) => problem !== null)).toEqual(
        expected,
      ),
    );
  };
  edit(file, { repeats: "many" });
  await problems("2027-01-02T04:00:00Z", [true]);
  edit(file, { repeats: 1 });
  writeFileSync(join(folder, "new.yaml"), 'contracts: [tally]\nschedule: { cron: "0 3 30 2 *" }\n');
  await problems("2027-01-02T05:00:00Z", [false, true]);
  await api.send(`/api/runs/${(await scheduleOf(api)).baseline}?force=true`, { method: "DELETE" });
  await problems("2027-01-02T06:00:00Z", [true, true]);
});

test("a clock that was a year ahead does not put the next run off for a year", async () => {
  const { api } = await nightly(named);
  await ended(api, 1);
  setDate("2028-01-02T12:00:00Z");
  await ended(api, 2);
  setDate("2027-01-02T12:00:00Z");
  await until(async () => expect((await scheduleOf(api)).nextAt).toBe("2027-01-03T03:00:00.000Z"));
});

test.each([
  [{ targets: ["openai:m", "openai:new"] }, "openai:new"],
  [{ judges: ["openai:new"] }, "the judge openai:new"],
])("a run does not hold with %j, which the baseline lacks", async (added, what) => {
  const hook = await chatWebhook("slack");
  const { api, folder } = await nightly(({ body }) => (body.model === "new" ? "I am Bob." : named()), {
    hook,
  });
  await ended(api, 1);
  edit(join(folder, "small.yaml"), added);
  setDate("2027-01-03T03:00:00Z");
  await alerted(hook, `The baseline lacks ${what}`);
  expect(await scheduleOf(api)).toMatchObject({
    last: { verdict: "incomparable" },
    problem: expect.stringContaining(what),
  });
});

test("a baseline too low to fall from is a problem, with one alert", async () => {
  const hook = await chatWebhook("slack");
  const { api } = await nightly(() => "I am Bob.", { hook });
  await alerted(hook, /scores only 0.00 in the baseline/);
  setDate("2027-01-03T03:00:00Z");
  await ended(api, 2);
  expect(await scheduleOf(api)).toMatchObject({ problem: expect.stringContaining("0.00"), unsentAlerts: 0 });
  expect(hook.shown).toHaveLength(1);
});

test("a useless judge does not hide a fall by the rules", async () => {
  let [reply, grade] = [named(), graded];
  const hook = await chatWebhook("slack");
  const answer = ({ body }) => (body.model === "judge" ? grade : reply);
  const { api } = await nightly(answer, { hook, repeats: 8, judges: { house: "openai:judge" } });
  await ended(api, 1);
  [reply, grade] = ["I am Bob.", "No idea."];
  setDate("2027-01-03T03:00:00Z");
  await alerted(
    hook,
    /Regression in .*What got worse: name\. What to change: Check that the agent is given this identity.*The first that house did not grade/,
  );
  expect((await scheduleOf(api)).last.verdict).toBe("regressed");
});

test.each([
  ["is down", down, "baseline"],
  ["refuses the token", { status: 401, body: {} }, "unfinished"],
])("an own agent that %s at the start ends as %s", async (_, fault, verdict) => {
  let reply = fault;
  const targets = (url) => ({ own: { spec: `chat:${url}`, model: "m", state: "isolated" } });
  const ticket = ({ body }) => /\d{6}/.exec(JSON.stringify(body.messages))?.[0] ?? named();
  const answer = (call) => reply ?? ticket(call);
  const { api } = await nightly(answer, { targets, answerTest: answer });
  await ended(api, 1);
  reply = null;
  setDate("2027-01-02T03:01:30Z");
  if (verdict === "baseline") await ended(api, 2);
  else await new Promise((wake) => setTimeout(wake, 1200));
  expect((await scheduleOf(api)).last.verdict).toBe(verdict);
});

test("a run that paused before its first response is closed when the next is due", async () => {
  const { api } = await nightly(() => quota);
  await ended(api, 1);
  const { run } = (await scheduleOf(api)).last;
  setDate("2027-01-03T03:00:00Z");
  await api.reaches(run, "cancelled");
});
