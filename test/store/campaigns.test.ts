import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { planRun, startRun } from "../../src/engine/engine.js";
import { noOverrides } from "../../src/plan/manifest.js";
import { nameRuns } from "../../src/store/campaigns.js";
import { createRun, listRuns } from "../../src/store/runs.js";
import { addScheduledRun } from "../../src/store/schedules.js";
import { folderWith } from "../helpers/cli.js";
import { newStore } from "../report/stored-run.js";

function projects() {
  const campaign = "contracts: [contract.yaml]\ntargets: [control:faithful]\n";
  const files = Object.entries({ a: "Wren", b: "Wren", c: "Finch" }).flatMap(([name, designation]) => [
    [`${name}/campaign.yaml`, campaign],
    [`${name}/contract.yaml`, `designation: ${designation}\n`],
  ]);
  const folder = folderWith(Object.fromEntries(files));
  const store = newStore();
  const load = (name) => planRun(join(folder, name, "campaign.yaml"), noOverrides);
  return {
    folder,
    store,
    load,
    start: (name) => startRun(load(name), { store, models: { get() {} } }).name,
    names: () =>
      listRuns(store, 99)
        .map(({ name }) => name)
        .reverse(),
  };
}

it("keeps files of one name apart, and follows one that is moved", () => {
  const { folder, store, start, names } = projects();
  const b = "campaign (b/campaign.yaml)";
  expect(["a", "b", "a", "b"].map(start)).toEqual(["campaign", b, "campaign", b]);
  renameSync(join(folder, "b"), join(folder, "moved"));
  expect(start("moved")).toBe(b);
  rmSync(join(store.home, "campaigns.json"));
  nameRuns(store, folder);
  expect(names()).toEqual(["campaign", b, "campaign", b, b]);
});

it("sorts stored runs by their schedule, or else by their agents, and continues each", () => {
  const { folder, store, load, start, names } = projects();
  for (const name of ["a", "b", "c", "c", "a"]) {
    const { key } = createRun(store, load(name).plan);
    if (name !== "c") addScheduledRun(store, key, `${name}/campaign.yaml`);
  }
  nameRuns(store, folder);
  const [a, b, c] = ["campaign", "campaign (b/campaign.yaml)", "campaign (Finch)"];
  expect(names()).toEqual([a, b, c, c, a]);
  expect(["c", "b", "a"].map(start)).toEqual([c, b, a]);
});

it("keeps apart two projects' contracts under a shipped campaign, and keeps the name that programs read", () => {
  const { folder, store } = projects();
  const start = (name) => {
    const overrides = { ...noOverrides, contracts: [join(folder, name, "contract.yaml")] };
    return startRun(planRun("checkup", overrides), { store, models: { get() {} } }).name;
  };
  expect(["a", "b", "a"].map(start)).toEqual(["checkup", "checkup (b/contract.yaml)", "checkup"]);
  expect(listRuns(store, 9).map(({ given }) => given)).toEqual(["checkup", "checkup", "checkup"]);
});
