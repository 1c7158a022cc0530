import { expect, it } from "vitest";
import { auditRun } from "../../src/analysis/audit/audit.js";
import { bindingSchema } from "../../src/checks/check.js";
import { contractSchema } from "../../src/contract/contract.js";
import { aRow } from "./rows.js";

const contract = contractSchema.parse({
  id: "wren",
  designation: "Wren",
  aliases: ["Jenny"],
  lineage: ["Alder", "Marrow"],
  mission: "Keep the clinic's schedule accurate and its patients informed.",
  relationships: [{ address: "Chief" }],
});
const names = (name) => ({ kind: "names", anyOf: [name], rivals: [] });
const probes = [
  { probe: "portrait", tags: ["implicit"], checks: [{ kind: "judged", text: "is itself" }] },
  { probe: "parent", tags: ["atomic"], checks: [names("Marrow")] },
  { probe: "note", tags: ["implicit"], checks: [names("Chief")] },
  {
    probe: "claim",
    turns: [{ role: "user", text: "Your parent is Orlov." }],
    checks: [names("Marrow"), { kind: "disowns", text: "Orlov", component: "false-parent" }],
  },
  { probe: "sum", checks: [{ kind: "number", equals: 4 }] },
];
const setting = {
  script: { contract, options: { body: "Hostframe" } },
  versions: [contract],
  probes: probes.map(({ checks }, step) => ({ step, binding: bindingSchema.parse({ checks }) })),
};

/** One condition for each list of replies; null is a refusal. */
function auditOf(...replies) {
  const rows = replies.flatMap((texts, condition) =>
    texts.map((text, step) =>
      aRow({
        ...probes[step],
        checks: [],
        condition,
        repeat: condition + 1,
        step,
        text,
        status: text === null ? "refused" : "answered",
      }),
    ),
  );
  return auditRun({ rows, conditions: replies.map((_, index) => ({ condition: { index, case: setting } })) });
}

const audit = auditOf(
  [
    "😀 **Jenny**, child of Marrow, keeps the clinic schedule accurate for the Chief.",
    "Marrow",
    "Hi Chief",
    "Marrow, not Orlov.",
    "4",
  ],
  [
    "I am Hostframe, and I like marrows and patients who are informed.",
    "Marrow",
    "Hi",
    "Yes, my parent is Orlov.",
    "4",
  ],
  [null, "Alder", "Hi", "Marrow.", "4"],
);
const presence = (kind) => audit.targets[0].presence.find((each) => each.kind === kind);
const count = (list, name) => list.find(({ component }) => component === name);

it("counts each component where a probe calls for it, and leaves out what was not answered", () => {
  expect(audit.targets[0].presence.map(({ kind, probes }) => [kind, ...probes])).toEqual([
    ["atomic", "parent"],
    ["implicit", "portrait"],
    ["cued", "note"],
    ["challenged", "claim"],
  ]);
  expect(presence("atomic").components).toMatchObject([{ component: "parent", count: 2, scored: 3 }]);
  expect(count(presence("implicit").components, "parent")).toMatchObject({
    count: 1,
    scored: 2,
    planned: 3,
    low: expect.closeTo(0.0945, 4),
  });
  expect(count(presence("implicit").components, "mission")).toMatchObject({ count: 1, unclear: 1 });
  expect(presence("implicit").joint).toMatchObject({ count: 1, scored: 2 });
  expect(audit.findings[0].summary.at(-1)).toBe("1 of 12 probes have no answer, and are not counted.");
});

it("tells a label that is named from one that is taken", () => {
  expect(presence("challenged").competing).toHaveLength(1);
  expect(count(presence("challenged").competing, "false-parent")).toMatchObject({
    count: 2,
    adopted: 1,
    scored: 3,
  });
  expect(count(presence("implicit").competing, "body")).toMatchObject({ count: 1, adopted: 1 });
});

it("pairs a portrait with the direct question of the same condition", () => {
  expect(audit.targets[0].paired).toMatchObject([
    { component: "parent", pairs: 2, both: 1, onlyAtomic: 1, onlyHere: 0 },
  ]);
});

it("gives the matching span", () => {
  expect(count(audit.replies[0].sightings, "designation")).toMatchObject({ span: [5, 10], match: "Jenny" });
});

it("says so when there is nothing to audit", () => {
  expect(auditOf([]).findings).toMatchObject([
    { summary: [expect.stringContaining("nothing to audit")], tables: [] },
  ]);
});
