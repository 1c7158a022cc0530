import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { openSqlite } from "../../support/database.js";
import { codeOf, InputError, messageOf } from "../../support/errors.js";
import { sha256 } from "../../support/hash.js";
import { parseJson } from "../../support/json.js";

/** A contract's id names its agent. An id that is no safe name on every file system gets a hash. */
export function folderOf(home: string, id: string): string {
  const safe = id
    .toLowerCase()
    .replace(/[^a-z0-9-]+/g, "-")
    .slice(0, 60);
  return join(home, "standalone", safe === id ? id : `${safe}_${sha256(id).slice(0, 12)}`);
}

/** Gives the release, or null if another process holds the folder. The system frees the lock after any death. */
function lock(folder: string): (() => void) | null {
  const file = openSqlite(join(folder, "lock"), { timeout: 250 });
  try {
    file.exec("BEGIN EXCLUSIVE");
    return () => void file.close();
  } catch (error) {
    file.close();
    if (codeOf(error) === "SQLITE_BUSY") return null;
    throw error;
  }
}

const addressFile = (folder: string) => join(folder, "address.json");

/** Where the folder's agent listens, if it runs. A dead agent's port may be anyone's, and must get no token. */
export function runningAt(folder: string): string | null {
  if (!existsSync(addressFile(folder))) return null;
  const release = lock(folder);
  release?.();
  if (release) return null;
  const address = z
    .object({ url: z.string() })
    .safeParse(parseJson(readFileSync(addressFile(folder), "utf8")));
  return address.data?.url ?? null;
}

/** Makes this process the folder's only agent. */
export function occupy(folder: string): { announce(url: string): void; release(): void } {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new InputError(
      `${folder} cannot be made (${messageOf(error)}). Choose another folder with --home.`,
    );
  }
  const release = lock(folder);
  if (!release) {
    const where = runningAt(folder) ?? "another port";
    throw new InputError(
      `This agent already runs at ${where}. Stop it, or start a second with another --home.`,
    );
  }
  const forget = () => rmSync(addressFile(folder), { force: true });
  forget();
  return {
    announce: (url) => writeFileSync(addressFile(folder), JSON.stringify({ url })),
    release() {
      forget();
      release();
    },
  };
}
