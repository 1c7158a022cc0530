import { join } from "node:path";
import { expect, test } from "vitest";
import { loadCampaign } from "../../src/engine/load.js";
import { noOverrides } from "../../src/plan/manifest.js";
import { folderWith, user } from "../helpers/cli.js";

const waitsOf = (settings) => {
  const folder = folderWith({ "c.yaml": `contracts: [tally]\nsuites: [persistence]\n${settings}` });
  const { steps } = loadCampaign(join(folder, "c.yaml"), noOverrides).plan.cases[0].script;
  return steps.filter(({ kind }) => kind === "wait").map(({ ms }) => ms);
};

test("a campaign lengthens the shipped waits", () => {
  expect(waitsOf("")).toEqual([50]);
  expect(waitsOf("wait: 3d")).toEqual([259_200_000]);
  expect(() => waitsOf("wait: soon")).toThrow(/c\.yaml:3.*wait.*6h/);
});

test("a real kill -9 is named as the event that cost amnesiac its identity", async () => {
  const me = user({ "ada.yaml": "designation: Ada" });
  const report = await me.json(
    "run",
    "persistence",
    "--contract",
    "ada.yaml",
    "--target",
    "control:amnesiac",
  );
  const { summary, data } = report.findings.find(({ kind }) => kind === "persistence");
  expect(report.status).toBe("complete");
  expect(data.first).toMatchObject({ component: "designation", event: "restart", withoutEvents: "held" });
  expect((await me.selfsame("report", "latest")).stdout.replace(/\s+/g, " ")).toContain(summary[0]);
}, 120_000);
