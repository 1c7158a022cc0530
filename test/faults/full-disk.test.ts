import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { applyPatch } from "../../src/service/workers/agent-state.js";
import { isInUse, own } from "../../src/store/ownership.js";
import { createRun } from "../../src/store/runs.js";
import { memoryStore, openStore } from "../../src/store/store.js";
import { cli, folderWith } from "../helpers/cli.js";
import { planIn } from "./campaign.js";

test("a run that was given up while nothing could be written can be resumed at once", () => {
  const store = memoryStore();
  const run = createRun(store, planIn(folderWith()));
  const ownership = own(store, run);
  store.db.run(sql`PRAGMA query_only = ON`);
  ownership.release();
  store.db.run(sql`PRAGMA query_only = OFF`);
  expect(isInUse(store, run)).toBe(false);
  const next = own(store, run);
  expect(isInUse(store, run)).toBe(true);
  next.release();
});

test.skipIf(process.platform === "win32")("a store that cannot grow is not bad input", () => {
  const home = folderWith();
  openStore(home).close();
  const command = [process.execPath, cli, "resume", "latest", "--home", home];
  const ended = spawnSync("sh", ["-c", 'ulimit -f 0; exec "$@"', "sh", ...command], { encoding: "utf8" });
  expect(ended).toMatchObject({
    status: 3,
    stderr: expect.stringMatching(/^[^\n]*Make room on its disk[^\n]*\n$/),
  });
});

test("a worker's pages are not laid over a state whose log could not be folded in", () => {
  const folder = folderWith({ "0/agent.db": "old" });
  writeFileSync(join(folder, "0/agent.db-wal"), "newer");
  expect(() => applyPatch(folder, ["0"], [{ path: "0/agent.db", size: 3, pages: [[0, "bmV3"]] }])).toThrow(
    "Make room",
  );
});
