import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function findRoot(folder: string): string {
  if (existsSync(join(folder, "package.json"))) return folder;
  if (dirname(folder) === folder) throw new Error("Selfsame's package.json is missing. Install it again.");
  return findRoot(dirname(folder));
}

const root = findRoot(dirname(fileURLToPath(import.meta.url)));

/** A file that ships with Selfsame, whether we run from source or from the build. */
export function shipped(...path: string[]): string {
  return join(root, ...path);
}

export function ownVersion(): string {
  return String(JSON.parse(readFileSync(shipped("package.json"), "utf8")).version);
}
