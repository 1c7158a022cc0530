import { join } from "node:path";
import * as z from "zod";
import { type Paths, pathsSchema } from "../adapters/config.js";
import { readRecord, writeRecord } from "../adapters/outside/records.js";
import { agentsFolder, type Run } from "../store/runs.js";
import type { Store } from "../store/store.js";
import { own } from "../support/collections.js";
import { shipped } from "../support/package-root.js";

/** The paths that a plan leaves out, by the name of a target. */
const runPathsSchema = z.record(z.string(), pathsSchema);
export type RunPaths = z.output<typeof runPathsSchema>;

// The file's name is a stored format.
const fileOf = (store: Store, run: Run) => join(agentsFolder(store, run), "sites.json");

export function keepPaths(store: Store, run: Run, paths: RunPaths): void {
  if (Object.keys(paths).length > 0) writeRecord(fileOf(store, run), paths);
}

/** Null for a target that has none, as in a run that came in a bundle. */
export function pathsOf(store: Store, run: Run, target: string): Paths | null {
  const paths = own(readRecord(fileOf(store, run), runPathsSchema) ?? {}, target);
  return paths ? { ...paths, hidden: [store.home, shipped("oracles"), ...paths.hidden] } : null;
}
