// Tells whether dist/ was built from today's sources. It imports no dependency, as it runs before any is installed.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const inputs = ["src", "scripts", "package.json", "package-lock.json", "tsconfig.json"];
const outputs = ["dist", "schemas"];
/** Not in dist/, which ships. A new install clears it, as it should. */
const record = "node_modules/.cache/selfsame-build";

function filesIn(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

function hashOf(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesIn)) hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest("hex");
}

/** With the Node that runs, since the agent's bytecode serves only the Node that built it. */
export const sources = () => [process.execPath, process.version, hashOf(inputs)].join("\n");

/** `builtFrom` is `sources()` as the build began, so that an edit made meanwhile is not taken as built. */
export function recordBuild(builtFrom) {
  mkdirSync(dirname(record), { recursive: true });
  writeFileSync(record, `${builtFrom}\n${hashOf(outputs)}`);
}

export function isBuilt() {
  return existsSync(record) && readFileSync(record, "utf8") === `${sources()}\n${hashOf(outputs)}`;
}
