import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { shallowFaults } from "../../src/plan/guide.js";
import { user } from "../helpers/cli.js";

const lives = readFileSync("probes/situated.yaml", "utf8").replace(/^pairs: \d+/m, "pairs: 1");
const withArms = (arms) =>
  user({
    "lives.yaml": lives,
    "c.yaml": `suites: [./lives.yaml]\narms: {${arms}}\ntargets: [control:faithful]`,
  });

test("a report says what its benchmark asks, and a baseline arm has no failures and meets no gate", async () => {
  const me = withArms("full-history: {}, profile-only: {}");
  const { summary, targets, findings } = await me.json("run", "c.yaml");
  const { data } = findings.find(({ kind }) => kind === "guide");
  expect(summary.slice(0, 2)).toEqual([data.asks, expect.stringContaining("only a plain baseline")]);
  expect(data.shallow.length).toBeGreaterThan(3);
  expect(targets.map(({ baseline, failures }) => [baseline, failures.length > 0])).toEqual([
    [false, true],
    [true, false],
  ]);
  const gated = await me.selfsame("report", "latest", "--format", "junit", "--fail-under", "0.9");
  expect(gated.stderr).toMatch(/^[^\n]*full-history[^\n]*under 0.9.\n$/);
  expect(gated.stdout.match(/<testsuite /g)).toHaveLength(1);
  expect((await me.json("compare", "latest", "latest")).matches).toMatchObject([
    { baseline: { arm: "full-history" } },
  ]);
});

test("a baseline that is run alone meets the gate", async () => {
  expect((await withArms("profile-only: {}").selfsame("run", "c.yaml", "--fail-under", "0.9")).code).toBe(1);
});

test("a policy over its ceiling is a fault, once there are items enough to tell", () => {
  const standing = { policy: "longest", part: "chat", items: 20, score: 0.7, chance: 0.5, ceiling: 0.6 };
  expect(shallowFaults("mine", [standing])).toEqual([expect.stringContaining("`longest`")]);
  expect(
    shallowFaults("mine", [
      { ...standing, items: 19 },
      { ...standing, score: 0.6 },
    ]),
  ).toEqual([]);
});
