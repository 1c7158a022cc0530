import { expect, test, vi } from "vitest";
import { createPool } from "../../src/engine/pool.js";

function pooled(concurrency, patienceMs) {
  const [pool, begun, ends] = [createPool(concurrency, patienceMs), [], new Map()];
  const runs = { a: new AbortController(), b: new AbortController() };
  const add = (name) =>
    pool(runs[name[0]].signal, () => new Promise((end) => begun.push(name) && ends.set(name, end)));
  return {
    add,
    begun,
    runs,
    end: (name) => ends.get(name)(),
    reaches: (all) => vi.waitFor(() => expect(begun).toEqual(all)),
  };
}

test("a free place goes to the run that has the fewest", async () => {
  const { add, end, reaches } = pooled(2, 60_000);
  for (const name of ["a1", "a2", "a3", "b1", "b2"]) add(name);
  await reaches(["a1", "a2"]);
  end("a1");
  await reaches(["a1", "a2", "b1"]);
});

test("a run whose calls hang leaves each other run one place", async () => {
  const { add, end, reaches } = pooled(2, 50);
  for (const name of ["a1", "a2", "a3", "b1", "b2"]) add(name);
  await reaches(["a1", "a2", "b1"]);
  end("b1");
  await reaches(["a1", "a2", "b1", "b2"]);
});

test("what is stopped in line gives up at once", async () => {
  const { add, runs, begun } = pooled(1, 60_000);
  add("a1");
  const waiting = add("b1");
  runs.b.abort(new Error("Paused."));
  await expect(waiting).rejects.toThrow("Paused.");
  expect(begun).toEqual(["a1"]);
});
