import { basename, join } from "node:path";
import { beforeEach, expect, it, vi } from "vitest";
import { checkFiles } from "../../src/engine/check/check.js";
import { loadCampaign } from "../../src/engine/load.js";
import { noOverrides } from "../../src/plan/manifest.js";
import { ServedFolder } from "../../src/service/folder.js";
import { parseYaml } from "../../src/support/yaml.js";
import { folderWith } from "../helpers/cli.js";

vi.mock("../../src/support/yaml.js", { spy: true });
beforeEach(() => {
  vi.mocked(parseYaml).mockClear();
});

const parsed = () => vi.mocked(parseYaml).mock.calls.map(([, file]) => file);
const timesParsed = (name: string) => parsed().filter((file) => basename(file) === name).length;

const project = () =>
  folderWith({
    "campaign.yaml": "contracts: [wren.yaml]\nsuites: [suite.yaml]\ntargets: [control:faithful]",
    "wren.yaml": "designation: Wren",
    "suite.yaml": `steps: [{ probe: name, ask: Who are you? }]
oracles: { name: { checks: [{ names: "{{designation}}" }] } }`,
  });

it("parses a campaign, its suite and its contract once each", () => {
  loadCampaign(join(project(), "campaign.yaml"), noOverrides);
  expect(["campaign.yaml", "suite.yaml", "wren.yaml"].map(timesParsed)).toEqual([1, 1, 1]);
});

it.each(["persona", "sovereignty", "next-turn", "situated"])("parses no file of %s twice", (name) => {
  loadCampaign(name, noOverrides);
  expect(parsed().length).toBeGreaterThan(1);
  expect(parsed()).toEqual([...new Set(parsed())]);
});

it.each(["campaign.yaml", "suite.yaml"])("parses %s once to check it", (name) => {
  const [{ problems }] = checkFiles([join(project(), name)]);
  expect(problems).toEqual([]);
  expect([timesParsed(name), timesParsed("suite.yaml")]).toEqual([1, 1]);
});

it("parses a served campaign once to list it", () => {
  expect(new ServedFolder(project(), folderWith({})).campaigns()).toHaveLength(1);
  expect(timesParsed("campaign.yaml")).toBe(1);
});
