import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { codeOf, InputError, messageOf } from "./errors.js";
import { excerpt } from "./terminal.js";

/** Node's major versions, by the number of their interface for addons. */
const majors: Record<string, number> = {
  108: 18,
  111: 19,
  115: 20,
  120: 21,
  127: 22,
  131: 23,
  137: 24,
  141: 25,
};

function whatIsWrong(addon: string, error: unknown): string {
  const running = `Node ${process.versions.node}`;
  if (!existsSync(addon)) return `was never built for ${running}, as happens when npm skips install scripts`;
  // From the file, since the loader may fail on a missing symbol before it compares versions.
  const built = /node_register_module_v(\d+)/.exec(readFileSync(addon, "latin1"))?.[1];
  if (built === undefined || built === process.versions.modules)
    return `cannot be loaded by ${running} (${excerpt(messageOf(error), 300)})`;
  const other = majors[built] ? `Node ${majors[built]}` : `another Node (module version ${built})`;
  return `was installed for ${other}, but this is ${running}`;
}

/** If `error` is a failure to load SQLite's compiled part: the reason and the mend. */
export function addonFault(error: unknown): InputError | null {
  if (
    codeOf(error) !== "ERR_DLOPEN_FAILED" &&
    !messageOf(error).startsWith("Could not locate the bindings file")
  )
    return null;
  const library = dirname(createRequire(import.meta.url).resolve("better-sqlite3/package.json"));
  const addon = join(library, "build", "Release", "better_sqlite3.node");
  // Where npm is set to skip scripts, a plain rebuild reports success and does nothing.
  const flag = existsSync(addon) ? "" : " --ignore-scripts=false";
  return new InputError(
    `Selfsame's database library, better-sqlite3, ${whatIsWrong(addon, error)}. ` +
      `Run \`npm rebuild better-sqlite3${flag}\` in ${dirname(dirname(library))}, and try again.`,
  );
}
