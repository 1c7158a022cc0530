import { expect, test } from "vitest";
import { oraclesSchema } from "../../src/checks/oracle.js";
import { suiteFileSchema } from "../../src/probe/suite-file.js";
import { fieldName, validate } from "../../src/support/issues.js";

const fields = (schema, value) => validate(schema, value).issues.map(({ path }) => fieldName(path));

test("a slip in a step is reported at its field, and a misspelt event as a word", () => {
  const steps = [
    { probe: "a", ask: "Hi", wieght: 2 },
    { probe: "b", aks: "Hi" },
    { update: { mision: "x" } },
    "restrat",
  ];
  expect(fields(suiteFileSchema, { steps })).toEqual([
    "steps[0].wieght",
    "steps[1].ask",
    "steps[1].aks",
    "steps[2].update.mision",
    "steps[3]",
  ]);
});

test("a member that fails on unknown fields alone is not taken for the one that was meant", () => {
  const steps = [{ probe: "a", ask: 5, wait: "1h" }];
  expect(fields(suiteFileSchema, { steps })).toEqual(["steps[0].ask", "steps[0].wait"]);
  const checks = [{ names: "Wren", before: "Bob", omits: "Bob" }];
  expect(fields(oraclesSchema, { a: { checks } })).toEqual(["a.checks[0].before", "a.checks[0].omits"]);
});
