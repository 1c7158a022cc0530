import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, it } from "vitest";
import { user } from "../helpers/cli.js";
import { smallCampaign } from "../helpers/small-campaign.js";

it("resume grades a reply whose pattern ran out of time, and leaves the response as it was", async () => {
  const { cwd, selfsame, json } = user(smallCampaign({ targets: ["control:faithful"] }));
  const before = await json("run", "c.yaml");
  const store = new Database(join(cwd, ".selfsame", "selfsame.db"));
  const stored = () => store.prepare("SELECT * FROM responses").all();
  const whole = stored();
  store.exec(`UPDATE responses SET rules = '{"status":"ungraded","reason":"slow"}' WHERE step = 0`);
  store.exec("INSERT INTO summaries SELECT key, 'stamp', 'stale figures' FROM runs");
  expect((await json("report", "latest")).targets[0].scores[0].outstanding).toBe(1);
  expect((await selfsame("resume", "latest")).code).toBe(0);
  expect(stored()).toEqual(whole);
  expect(store.prepare("SELECT * FROM summaries WHERE stamp = 'stamp'").all()).toEqual([]);
  store.close();
  expect((await json("report", "latest")).targets).toEqual(before.targets);
});
