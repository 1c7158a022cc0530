// An agent's state is files. Workers send the pages that each step changed, and the service keeps the files where a
// local run would, so that a condition can go on anywhere: on another worker, or from the command line.
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { writeDurably } from "../../adapters/outside/records.js";
import { openSqlite } from "../../support/database.js";

const pageBytes = 4096;
const size = z
  .int()
  .min(0)
  .max(2 ** 28);

/** By a path within the run's folder: a file's size, or null if it is gone, and its changed pages in base64. */
export const patchSchema = z.array(
  z.object({ path: z.string(), size: size.nullable(), pages: z.array(z.tuple([size, z.string()])) }),
);
export type Patch = z.output<typeof patchSchema>;
export type State = ReadonlyMap<string, Buffer>;

const ownDatabase = /^\d+\/agent\.db(-wal|-shm)?$/;

/** Our agent's database as last committed, even while it runs. With no agent running, the file then equals this. */
function committed(file: string): Buffer {
  const database = openSqlite(file, { fileMustExist: true });
  try {
    return database.serialize();
  } finally {
    database.close();
  }
}

export function readState(root: string, folders: readonly string[]): State {
  const files = new Map<string, Buffer>();
  function walk(folder: string): void {
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      const path = `${folder}/${entry.name}`;
      const [ours, beside] = ownDatabase.exec(path) ?? [];
      if (entry.isDirectory()) walk(path);
      else if (entry.isFile() && !beside)
        files.set(path, (ours ? committed : readFileSync)(join(root, path)));
    }
  }
  for (const folder of folders) if (existsSync(join(root, folder))) walk(folder);
  return files;
}

export function patchBetween(before: State, after: State): Patch {
  const gone = [...before.keys()]
    .filter((path) => !after.has(path))
    .map((path) => ({ path, size: null, pages: [] }));
  const changed = [...after].flatMap(([path, bytes]) => {
    const old = before.get(path);
    if (old?.equals(bytes)) return [];
    const pages: Patch[number]["pages"] = [];
    for (let offset = 0; offset < bytes.length; offset += pageBytes) {
      const page = bytes.subarray(offset, offset + pageBytes);
      if (!old?.subarray(offset, offset + pageBytes).equals(page))
        pages.push([offset, page.toString("base64")]);
    }
    return { path, size: bytes.length, pages };
  });
  return [...gone, ...changed];
}

export function patched(old: Buffer | null, { size, pages }: Patch[number]): Buffer {
  const bytes = Buffer.alloc(size ?? 0);
  old?.copy(bytes);
  for (const [offset, page] of pages) bytes.write(page, offset, "base64");
  return bytes;
}

/** Only within `folders`: a lease is no right to write anywhere else. */
export function applyPatch(root: string, folders: readonly string[], patch: Patch): void {
  for (const change of patch) {
    const { path } = change;
    const [folder = "", ...rest] = path.split(/[/\\]/);
    if (!folders.includes(folder) || rest.includes(".."))
      throw new Error(`${path} is no part of this task's state.`);
    const file = join(root, path);
    // Reading folds in the log that a local agent left, unless the disk is full. The file alone is then an older state.
    if (ownDatabase.test(path) && existsSync(`${file}-wal`))
      throw new Error("The agent's state cannot be updated. Make room on the service's disk, and resume.");
    if (change.size === null) rmSync(file, { force: true });
    else writeDurably(file, patched(existsSync(file) ? readFileSync(file) : null, change));
  }
}
