import { expect, it } from "vitest";
import { groupCommit } from "../../src/store/group-commit.js";
import { memoryStore } from "../../src/store/store.js";

function numbers() {
  const store = memoryStore();
  const sqlite = store.db.$client;
  sqlite.exec("CREATE TABLE numbers (n INTEGER PRIMARY KEY)");
  let commits = 0;
  const write = groupCommit((work) => {
    store.transaction(work);
    commits++;
  });
  return {
    add: (n) => write(() => sqlite.prepare("INSERT INTO numbers VALUES (?)").run(n)),
    stored: () => ({ commits, numbers: sqlite.prepare("SELECT n FROM numbers").pluck().all() }),
  };
}

it("commits writes that come together once, before any of them resolves", async () => {
  const { add, stored } = numbers();
  const seen = await Promise.all([1, 2, 3].map((n) => add(n).then(stored)));
  expect(seen).toEqual(Array(3).fill({ commits: 1, numbers: [1, 2, 3] }));
});

it("fails only the write that is at fault", async () => {
  const { add, stored } = numbers();
  const results = await Promise.allSettled([1, 1, 2].map(add));
  expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
  expect(stored().numbers).toEqual([1, 2]);
});
