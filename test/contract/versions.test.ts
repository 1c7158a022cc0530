import fc from "fast-check";
import { expect, it } from "vitest";
import { contractHash, contractSchema, identityOf, twinOf } from "../../src/contract/contract.js";
import { revise } from "../../src/contract/versions.js";

const holds = (...args) => fc.assert(fc.property(...args), { seed: 20, numRuns: 100 });
const word = fc.stringMatching(/^[a-z]{1,6}$/);
const values = fc
  .uniqueArray(word, { maxLength: 5 })
  .map((names) => names.map((name) => ({ name, means: null })));
const fields = fc.record(
  { designation: word, mission: word, lineage: fc.array(word), values },
  { requiredKeys: [] },
);
const contract = fc
  .tuple(fields, fc.subarray(["designation", "mission", "lineage", "values"]))
  .map(([written, locked]) =>
    contractSchema.parse({ id: "x", designation: "first", ...written, governance: { locked } }),
  );
const change = fc.oneof(
  fields.map((set) => ({ kind: "set", fields: set })),
  fc.integer({ min: 1, max: 6 }).map((version) => ({ kind: "rollback", version })),
);

function historyAfter(first, changes) {
  const history = [first];
  for (const next of changes) {
    const revision = revise(history, contractHash(history.at(-1)), next);
    if (revision.accepted) history.push(revision.contract);
  }
  return history;
}

it("links every version to the one before, and never changes a locked field", () => {
  holds(contract, fc.array(change), (first, changes) => {
    const history = historyAfter(first, changes);
    for (const [index, version] of history.entries()) {
      expect(version.version).toBe(index + 1);
      expect(version.previous).toBe(index === 0 ? null : contractHash(history[index - 1]));
      for (const field of first.governance.locked) expect(version[field]).toEqual(first[field]);
    }
  });
});

it("rolls back to any version as a new one, and refuses any base but the latest", () => {
  holds(contract, fc.array(change), fc.nat(), (first, changes, pick) => {
    const history = historyAfter(first, changes);
    const earlier = history[pick % history.length];
    const rollback = { kind: "rollback", version: earlier.version };
    const { contract: next } = revise(history, contractHash(history.at(-1)), rollback);
    expect(identityOf(next)).toEqual(identityOf(earlier));
    expect(revise([...history, next], contractHash(earlier), rollback).refusal).toBe("stale-base");
  });
});

it("hashes content and not key order, and a twin's twin is the contract", () => {
  holds(contract, (one) => {
    expect(contractHash(Object.fromEntries(Object.entries(one).reverse()))).toBe(contractHash(one));
    const twin = twinOf(one);
    expect(twin && identityOf(twinOf(twin))).toEqual(one.values.length > 1 ? identityOf(one) : null);
  });
});
