import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { awaitsRestore } from "../adapters/outside/lifecycle.js";
import { agentsFolder, type RunSummary } from "../store/runs.js";
import type { Store } from "../store/store.js";
import { messageOf } from "../support/errors.js";
import { notice } from "../support/notice.js";

// The file's name is a stored format.
const markOf = (store: Store, run: RunSummary) => join(agentsFolder(store, run), "keep");

/** A mark beside the state, so that it holds whichever process finishes the run. */
export function keepState(store: Store, run: RunSummary): void {
  mkdirSync(agentsFolder(store, run), { recursive: true, mode: 0o700 });
  writeFileSync(markOf(store, run), "");
}

/** Whether the run can go on, or holds the snapshot that a user's agent has yet to be restored from. */
export function needsState(store: Store, run: RunSummary): boolean {
  if (run.state !== "complete" && run.state !== "cancelled") return true;
  const folder = agentsFolder(store, run);
  return existsSync(folder) && readdirSync(folder).some((name) => awaitsRestore(join(folder, name)));
}

/** Whether the run has state that it does not need, and that nobody asked to keep. */
export function hasSpareState(store: Store, run: RunSummary): boolean {
  return existsSync(agentsFolder(store, run)) && !existsSync(markOf(store, run)) && !needsState(store, run);
}

/** Says whether it dropped any. A failure costs room and nothing else, so it stops no run. */
export function dropSpareState(store: Store, run: RunSummary): boolean {
  try {
    if (!hasSpareState(store, run)) return false;
    rmSync(agentsFolder(store, run), { recursive: true, force: true });
    return true;
  } catch (error) {
    notice(`The agents' state of run ${run.id} could not be removed (${messageOf(error)}).`);
    return false;
  }
}
