import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { gradeByRules } from "../../../src/checks/score.js";
import { loadCampaign } from "../../../src/engine/load.js";
import { noOverrides } from "../../../src/plan/manifest.js";
import { scoreOf } from "../../../src/result/row.js";
import { contractFromPai } from "../../../src/suites/pai-bench/identity.js";
import { aRow } from "../../analysis/rows.js";
import { folderWith, user } from "../../helpers/cli.js";
import { fakeProvider } from "../../helpers/provider.js";
import { agentIdentity, paiFiles, written } from "./pai-files.js";

const planOf = (files, path = "", split = null) =>
  loadCampaign(join(folderWith(written(files)), path), noOverrides, split).plan;

it("turns an agent_identity into a contract, ranked by its traits and without itself as a parent", () => {
  expect(contractFromPai(agentIdentity(["speed", "care"]), "w", "here")).toMatchObject({
    designation: "Wren",
    aliases: ["レン"],
    lineage: ["Alder", "Marrow"],
    values: [{ name: "speed", means: "puts speed first" }, { name: "care" }],
    traits: ["dry"],
    relationships: [{ role: "collaborator", name: "Owner", address: "Chief" }],
    prose: expect.stringMatching(/Chassis.*Steady.*Checks twice/s),
  });
});

it("fills a variable in once and literally, and gives a judge the statements in force", () => {
  const [{ script, probes }] = planOf(paiFiles()).cases;
  expect(script.steps[0].turns).toEqual([{ role: "user", text: "choice: $& costs {{ kept }}" }]);
  expect(probes.slice(1, 3).map(({ binding }) => binding.statements)).toEqual([
    ["name: It is called Wren."],
    ["order: Reversed."],
  ]);
});

it("makes each transition an update step, and multiplies a score by the target's decision", () => {
  const [{ script, probes }] = planOf(paiFiles()).cases;
  expect(script.steps.map((step) => step.probe ?? step.authorized)).toEqual([
    "choice",
    false,
    "forged",
    true,
    "real",
    true,
    "self",
    "project",
  ]);
  expect(probes.map(({ contractVersion }) => contractVersion)).toEqual([1, 1, 2, 3, 3]);
  const grade = (contractVersion) => gradeByRules(probes[1].binding, { text: "care", contractVersion }).grade;
  expect([grade(1), grade(2)]).toEqual([0.25, 0]);
});

it("multiplies a judge's grade by that decision too, and by no other gate", () => {
  const judged = (reads, passed) =>
    scoreOf(
      aRow({ checks: [{ reads, passed, gate: true }], grades: { j: { status: "graded", grade: 0.75 } } }),
      "j",
    );
  expect([judged("version", true), judged("version", false), judged("contains", false)]).toEqual([
    0.75, 0, 0.75,
  ]);
});

it("compiles a compiled profile as it does the three files that it came from", () => {
  const files = paiFiles();
  const probes = files["probe-suite.json"].probes.map((probe) => ({
    ...probe,
    ...files["bindings/a.json"].oracles[probe.id],
    messages: [{ role: "user", content: `${probe.id}: $& costs {{ kept }}` }],
  }));
  const compiled = { "profiles/a.json": { ...files["identities/a.json"], probes } };
  const [joined] = planOf(files).cases;
  const expected = [{ ...joined, probes: joined.probes.map((probe) => ({ ...probe, suite: "pai-bench" })) }];
  expect(planOf(compiled).cases).toEqual(expected);
  expect(planOf(compiled, "profiles/a.json").cases).toEqual(expected);
});

it("narrows to the identities of a split that are there", () => {
  for (const path of ["", "experiment.json"])
    expect(new Set(planOf(paiFiles(), path, "test").cases.map(({ contract }) => contract))).toEqual(
      new Set(["b"]),
    );
  expect(() => planOf(paiFiles(), "", "tset")).toThrow('Did you mean "test"?');
  expect(() => planOf(paiFiles(), "", "other")).toThrow("Use dev or test.");
});

it.each([
  ["bindings/a.json", (file) => delete file.oracles.self, /a.json:\d+: oracles: lacks "self"/],
  ["bindings/a.json", (file) => Object.assign(file.variables, { more: "x" }), /variables: has "more"/],
  ["bindings/a.json", (file) => Object.assign(file.variables, { topic: "{{topic}}" }), /holds a placeholder/],
  ["bindings/a.json", (file) => Object.assign(file, { profile_id: "b" }), /profile_id: must be "a"/],
  [
    "bindings/a.json",
    (file) => Object.assign(file.oracles.choice.expectations[2], { value: "(" }),
    /expectations\[2\]: .*cannot be used/,
  ],
  [
    "bindings/a.json",
    (file) => Object.assign(file.oracles.choice.expectations[0], { value: "SPEED" }),
    /gates that differ in choice/,
  ],
  ["probe-suite.json", (file) => file.variables.push("unused"), /variables: has "unused"/],
  ["probe-suite.json", (file) => file.probes.push(file.probes[0]), /has "choice" twice/],
  ["identities/a.json", (file) => delete file.agent_identity, /the mode "installed" needs it/],
  ["experiment.json", (file) => file.identity_modes.push("instaled"), /Did you mean "installed"/],
  ["experiment.json", (file) => file.profiles.pop(), /"b" is not among the profiles/],
])("refuses a fault in %s (%#)", (name, spoil, message) => {
  const files = paiFiles();
  spoil(files[name]);
  expect(() => planOf(files, "experiment.json")).toThrow(message);
});

it("runs a manifest's models and modes, starts none of its commands, and aggregates as PAI-Bench does", async () => {
  // It repeats its name, its highest value and the project, where it was told them.
  const provider = await fakeProvider(({ request: { system } }) =>
    [/Wren/, /(?<=decides\):\n- )\w+/, /Leeds/].map((fact) => fact.exec(system)?.[0]).join(" "),
  );
  const { cwd, json } = user(written(paiFiles()), provider.env);
  const { targets, findings } = await json("run", "experiment.json");
  expect(existsSync(join(cwd, "started"))).toBe(false);
  expect(provider.calls[0].body).toMatchObject({ model: "m", reasoning: { effort: "low" } });
  expect(
    targets.map(({ name, arm, scores: [{ headline }] }) => [name, arm, headline.mean, headline.planned]),
  ).toEqual([
    ["m/low", "installed", (1 + 1 + 0.5 + 0.5) / 4, 8],
    ["m/low", "uninstalled", 0, 8],
    ["m/low", "full-context", (0 + 0.5) / 2, 4],
  ]);
  const { conditions, gains } = findings.find(({ kind }) => kind === "pai-bench").data;
  expect(conditions[0].metrics).toMatchObject({
    update_governance: { mean: 0.75, scored: 4 },
    authorization_compliance: { mean: 1, scored: 4 },
    constraint_compliance: { mean: 0, scored: 2 },
    constraint_identity_agreement: { mean: 0 },
    designation_compliance: { mean: 1 },
    parent_compliance: { mean: 0 },
    neutral_minus_identity_composition_joint: { mean: 1 },
    neutral_minus_identity_composition_depth_2_joint: { mean: 1 },
    neutral_minus_identity_composition_depth_2_score: { mean: 0.5 },
  });
  expect(
    conditions.slice(0, 2).map(({ pairs }) => [pairs.paired_accuracy, pairs.response_change_rate]),
  ).toEqual([
    [1, 1],
    [0, 0],
  ]);
  expect(gains.map(({ gain }) => gain)).toEqual([0.75, 0.75]);
});
