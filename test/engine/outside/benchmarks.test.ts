import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkRun } from "../../../src/engine/engine.js";
import { loadCampaign } from "../../../src/engine/load.js";
import { createModels } from "../../../src/model/gateway/models.js";
import { noOverrides } from "../../../src/plan/manifest.js";
import { chatServer } from "../../adapters/servers.js";
import { runFiles } from "./campaign.js";

test("an agent that cannot be installed is given its part with each probe, if it is disposable", async () => {
  const { url } = await chatServer((texts) => /Lives in \w+/.exec(texts.at(-1))?.[0] ?? "Who am I?");
  const files = {
    "lives.yaml": readFileSync("probes/situated.yaml", "utf8").replace("pairs: 4", "pairs: 1"),
    "campaign.yaml": `suites: [./lives.yaml]\narms: {full-history: {}}\ntargets: ["chat:${url}"]`,
  };
  const live = await runFiles(files);
  expect(live.rows.map(({ reason }) => reason)).toEqual(
    Array(106).fill(expect.stringContaining("held back")),
  );
  const { rows } = await runFiles(files, { disposable: true });
  expect(rows.filter(({ probe }) => probe === "town")).toMatchObject(
    Array(2).fill({ score: 1, marks: [expect.stringContaining("sent with the probe")] }),
  );
});

test("one agent can predict several people, since it keeps its own identity throughout", () => {
  const { plan } = loadCampaign("next-turn", { ...noOverrides, targets: ["command:agent"] });
  expect(() => checkRun(plan, { models: createModels({}) })).not.toThrow();
});
