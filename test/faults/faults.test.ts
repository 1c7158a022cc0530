import { expect, test } from "vitest";
import { need, needProgram } from "../helpers/needs.js";
import { canConfine, runFaults } from "./confined.js";
import { kinds } from "./faults.js";

test("one fault of every kind loses nothing and changes nothing", { timeout: 600_000 }, async (context) => {
  const queueProgram = needProgram(context, "valkey-server", "redis-server");
  need(context, canConfine(), "unshare and user namespaces");
  const names = Object.keys(kinds);
  const result = await runFaults({ seed: 1, count: names.length, queueProgram, signal: context.signal });
  expect(result.problems).toEqual([]);
  expect(result.faults).toEqual(Object.fromEntries(names.map((name) => [name, 1])));
  expect(result.undisturbed).toMatchObject({ responses: 30, grades: 12, versions: 3, notes: 3, picks: 2 });
});
