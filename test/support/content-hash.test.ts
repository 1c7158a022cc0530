import { expect, it } from "vitest";
import * as z from "zod";
import { contractHash, contractSchema } from "../../src/contract/contract.js";
import { loadCampaign } from "../../src/engine/load.js";
import { noOverrides } from "../../src/plan/manifest.js";
import { planSchema } from "../../src/plan/plan.js";
import { contentHash } from "../../src/support/content-hash.js";
import { sha256 } from "../../src/support/hash.js";

function schemaWith(added) {
  const object = (shape) => z.strictObject({ ...shape, ...added });
  const step = z.discriminatedUnion("kind", [
    object({ kind: z.literal("a"), weight: z.number().default(1) }),
    object({ kind: z.literal("b"), weight: z.number().default(2) }),
  ]);
  return object({
    steps: z.array(z.union([z.string(), step, object({ wait: z.string().transform(Number) })])),
    byName: z.record(z.string(), object({}).nullable()).optional(),
    governance: object({ locked: z.array(z.string()).default([]) }).prefault({}),
    free: z.json().default(null),
  });
}
const today = schemaWith({});
const later = schemaWith({ tone: z.string().default("plain"), limits: z.array(z.int()).default([3]) });
const written = {
  steps: ["x", { kind: "a" }, { kind: "b" }, { wait: "5" }],
  byName: { one: {}, none: null },
};
const hash = (schema, changes = {}) => contentHash(schema, schema.parse({ ...written, ...changes }));

it("is the same under a later schema that adds defaulted fields at every depth", () => {
  expect(hash(later)).toBe(hash(today));
  expect(hash(later, { tone: "plain" })).toBe(hash(today));
});

it("differs with any content", () => {
  const changes = [
    {},
    { tone: "warm" },
    { limits: [] },
    { free: {} },
    { free: { tone: "plain" } },
    { byName: { one: {} } },
    { governance: { locked: ["name"] } },
    ...[1, 2].flatMap((weight) => ["a", "b"].map((kind) => ({ steps: [{ kind, weight }] }))),
  ];
  expect(new Set(changes.map((change) => hash(later, change))).size).toBe(changes.length);
});

/** Every object in a value, but only one of each shape in each place. */
function objectsIn(value, path = "", found = new Map()) {
  if (typeof value !== "object" || value === null) return found;
  if (!Array.isArray(value)) found.set(`${path}:${value.kind}`, value);
  for (const [key, item] of Object.entries(value))
    objectsIn(item, Array.isArray(value) ? path : `${path}.${key}`, found);
  return found;
}

it("hides no change to any field of a compiled case", () => {
  const [first] = loadCampaign("persistence", noOverrides).plan.cases;
  const subject = JSON.parse(
    JSON.stringify({
      ...first,
      script: { ...first.script, steps: first.script.steps.slice(0, 30) },
      probes: first.probes.slice(0, 8),
    }),
  );
  const now = () => contentHash(planSchema.shape.cases, [subject]);
  const before = now();
  for (const [place, object] of objectsIn(subject)) {
    for (const [key, item] of Object.entries(object)) {
      object[key] = "changed";
      expect(now(), `${place} ${key}`).not.toBe(before);
      object[key] = item;
    }
  }
});

it("hashes a contract as docs/formats.md says", () => {
  const contract = contractSchema.parse({ id: "wren", designation: "Wren", aliases: [] });
  expect(contractHash(contract)).toBe(sha256('{"designation":"Wren","id":"wren"}'));
});
