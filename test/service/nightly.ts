import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, vi } from "vitest";
import { folderWith } from "../helpers/cli.js";
import { fakeProvider } from "../helpers/provider.js";
import { ask, campaignFiles, served, until } from "./helpers.js";

/** The date runs on from there, since an outage is timed by it. */
export function setDate(date) {
  if (!vi.isFakeTimers()) vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
  vi.setSystemTime(new Date(date));
  onTestFinished(() => vi.useRealTimers());
}
export const scheduleOf = async (api) => (await api.get("/api/schedules")).schedules[0];
export const logged = (api, msg) => api.logs.filter((line) => line.msg === msg).length;
export const ended = (api, times) => until(() => expect(logged(api, "run compared")).toBe(times));
export const metricsOf = async (api) => (await api.send("/metrics")).text();
export const tick = () => setTimeout(650);
export const down = { status: 503, body: { error: { message: "The upstream is asleep." } } };
export const quota = { status: 429, body: { error: { code: "insufficient_quota", message: "No credit." } } };
export const graded = JSON.stringify({ reason: "It says so.", grade: 1 });

/** A service whose first scheduled run is due at this moment. */
export async function nightly(answer, { hook, answerTest, targets, ...campaign } = {}) {
  setDate("2027-01-01T12:00:00Z");
  const provider = await fakeProvider(answer, answerTest);
  const schedule = { cron: "0 3 * * *", webhook: hook && { urlVariable: "HOOK" } };
  const folder = folderWith(
    campaignFiles([ask("name")], {
      schedule,
      ...campaign,
      ...(targets && { targets: targets(provider.env.OPENAI_BASE_URL) }),
    }),
  );
  const again = () =>
    served(folder, { env: { ...provider.env, SELFSAME_MAX_OUTAGE: "1ms", HOOK: hook?.url } });
  const api = await again();
  setDate("2027-01-02T03:00:00Z");
  return { api, provider, again, folder };
}
