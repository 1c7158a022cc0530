import { join } from "node:path";
import { expect, it } from "vitest";
import { loadCampaign } from "../../src/engine/load.js";
import { noOverrides } from "../../src/plan/manifest.js";
import { folderWith } from "../helpers/cli.js";

it.each([
  ["{ kind: twin }", /c\.yaml:5.*kind.*no analysis "twin".*twins/],
  ["{ kind: contrast, by: tag, from: implicit }", /c\.yaml:5.*to/],
  ["{ kind: contrast, by: tag, from: implicit, to: explict }", /no tag "explict".*explicit/],
  ["{ kind: contrast, by: arm, from: default, to: other }", /no arm "other"/],
  ["{ kind: contrast, by: tag, from: implicit, to: implicit }", /same as `from`/],
  [
    "{ kind: contrast, by: tag, from: implicit, to: explicit, measures: [parnt] }",
    /no measure "parnt".*parent/,
  ],
])("refuses %s before the run", (request, message) => {
  const campaign = `contracts: [tally]\nsuites: [specificity]\ntargets: [control:faithful]\nanalyses:\n  - ${request}\n`;
  expect(() => loadCampaign(join(folderWith({ "c.yaml": campaign }), "c.yaml"), noOverrides)).toThrow(
    message,
  );
});
