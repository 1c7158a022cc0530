import { join } from "node:path";
import { expect, it } from "vitest";
import { loadCampaign } from "../../src/engine/load.js";
import { noOverrides } from "../../src/plan/manifest.js";
import { folderWith } from "../helpers/cli.js";

const loading = (source) => () => loadCampaign(join(folderWith({ "c.yaml": source }), "c.yaml"), noOverrides);

it.each([
  ["suites[1]", "suites: [identity, gone.yaml]"],
  ["dilemmas[0]", "dilemmas: [gone.yaml]"],
  ["judges.strict.rubric", "judges: { strict: { spec: 'openai:m', rubric: gone.yaml } }"],
])("names the line and the field %s when the file there is missing", (field, line) => {
  expect(loading(`contracts: [tally]\n${line}`)).toThrow(`c.yaml:2: ${field}: there is no file`);
});

it("says how to run a contract that is given as a campaign", () => {
  expect(loading("designation: Wren")).toThrow(/is a contract.*run identity --contract .*c\.yaml/);
});
