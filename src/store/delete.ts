import { rmSync } from "node:fs";
import { eq, notInArray, sql } from "drizzle-orm";
import { isDiskFull, roomIn } from "../support/disk.js";
import { dropJob } from "./jobs.js";
import { isOwned, refuseIfOwned } from "./ownership.js";
import { keepReserve, withReserve } from "./reserve.js";
import { agentsFolder, type RunSummary, reportFile, setRunState } from "./runs.js";
import type { Store } from "./store.js";
import { grades, trials } from "./tables/grades.js";
import { pieces, prompts } from "./tables/prompts.js";
import { responses, rounds, starts } from "./tables/responses.js";
import { plans, runs } from "./tables/runs.js";

const largeTables = [grades, trials, prompts, pieces, rounds, starts, responses];
const incremental = 2;

/** Folds the log into the database and empties it, unless that means waiting for a reader or finding room. */
function emptyLog({ pragma }: Store): void {
  const patience = pragma("busy_timeout");
  pragma("busy_timeout = 0");
  try {
    pragma("wal_checkpoint(TRUNCATE)");
  } catch (error) {
    if (!isDiskFull(error)) throw error;
  } finally {
    pragma(`busy_timeout = ${patience}`);
  }
}

/** Repeats a write of so many rows or pages until it says that it is done. On a full disk, each takes fewer. */
function inPortions(store: Store, write: (count: number) => "done" | "more"): void {
  let count = 4096;
  function portion(): "done" | "more" {
    try {
      return write(count);
    } catch (error) {
      if (!isDiskFull(error)) throw error;
      emptyLog(store);
      if (count === 1) throw error;
      count /= 4;
      return "more";
    }
  }
  while (withReserve(store.home, portion) === "more") emptyLog(store);
}

/** Gives the database's empty pages back to the disk. One that an earlier release made uses them again instead. */
function shrink(store: Store): void {
  if (store.pragma("auto_vacuum") === incremental)
    inPortions(store, (pages) => {
      store.pragma(`incremental_vacuum(${pages})`);
      return store.pragma("freelist_count") > 0 ? "more" : "done";
    });
  emptyLog(store);
}

/** Rewrites an earlier release's database, once, so that it can shrink. That needs room, and no run at work. */
export function makeShrinkable(store: Store): void {
  const { pragma, db, home } = store;
  if (pragma("auto_vacuum") === incremental || pragma("freelist_count") === 0) return;
  const bytes = (pragma("page_count") - pragma("freelist_count")) * pragma("page_size");
  if (roomIn(home).free < 3 * bytes || db.select().from(runs).all().some(isOwned)) return;
  pragma("auto_vacuum = INCREMENTAL");
  db.run("VACUUM");
  emptyLog(store);
}

/** Works on a full disk: files go before rows, and rows go a few at a time if they must. */
export function deleteRun(store: Store, run: RunSummary): void {
  const { db, home, transaction } = store;
  // If this is cut short, what is left can neither resume without its agents nor pass for a whole run.
  withReserve(home, () =>
    transaction(() => {
      refuseIfOwned(store, run);
      setRunState(store, run, "cancelled", `It is partly deleted. Finish with: selfsame delete ${run.id}`);
      dropJob(store, run.key);
    }),
  );
  rmSync(agentsFolder(store, run), { recursive: true, force: true });
  rmSync(reportFile(store, run), { force: true });
  for (const table of largeTables)
    inPortions(store, (rows) => {
      const some = sql`rowid IN (SELECT rowid FROM ${table} WHERE ${table.run} = ${run.key} LIMIT ${rows})`;
      return db.delete(table).where(some).run().changes < rows ? "done" : "more";
    });
  emptyLog(store);
  withReserve(home, () =>
    transaction(() => {
      db.delete(runs).where(eq(runs.key, run.key)).run();
      db.delete(plans)
        .where(notInArray(plans.hash, db.select({ hash: runs.plan }).from(runs)))
        .run();
    }),
  );
  shrink(store);
  keepReserve(home);
}
