import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { openSqlite } from "../../support/database.js";

// Our agent is its database. Workers send the pages that each step changed, and the service keeps the file where
// a local run would, so that a condition can go on anywhere: on another worker, or from the command line.

const pageBytes = 4096;
const largestState = 2 ** 28;

export const patchSchema = z.object({
  size: z.int().min(0).max(largestState),
  /** By offset, in base64. */
  pages: z.array(z.tuple([z.int().min(0).max(largestState), z.string()])),
});
export type Patch = z.output<typeof patchSchema>;

const fileIn = (folder: string) => join(folder, "agent.db");

/** The state as last committed, even while its agent runs. With no agent running, the file then equals it. */
export function readState(folder: string): Buffer {
  if (!existsSync(fileIn(folder))) return Buffer.alloc(0);
  const database = openSqlite(fileIn(folder), { fileMustExist: true });
  try {
    return database.serialize();
  } finally {
    database.close();
  }
}

/** Durably, and whole or not at all. */
export function writeState(folder: string, state: Buffer): void {
  if (state.length === 0) return;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const draft = `${fileIn(folder)}.new`;
  writeFileSync(draft, state, { flush: true });
  renameSync(draft, fileIn(folder));
  if (process.platform === "win32") return;
  const entry = openSync(folder, "r");
  try {
    fsyncSync(entry);
  } finally {
    closeSync(entry);
  }
}

export function patchBetween(before: Buffer, after: Buffer): Patch {
  const pages: Patch["pages"] = [];
  for (let offset = 0; offset < after.length; offset += pageBytes) {
    const page = after.subarray(offset, offset + pageBytes);
    if (!page.equals(before.subarray(offset, offset + pageBytes)))
      pages.push([offset, page.toString("base64")]);
  }
  return { size: after.length, pages };
}

export function applyPatch(folder: string, { size, pages }: Patch): void {
  if (pages.length === 0) return;
  // Reading folds in the log that a local agent left, unless the disk is full. The file alone is then an older state.
  if (existsSync(`${fileIn(folder)}-wal`))
    throw new Error("The agent's state cannot be updated. Make room on the service's disk, and resume.");
  const state = Buffer.alloc(size);
  if (existsSync(fileIn(folder))) readFileSync(fileIn(folder)).copy(state);
  for (const [offset, page] of pages) state.write(page, offset, "base64");
  writeState(folder, state);
}
