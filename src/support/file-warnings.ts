// Warnings about a user's file, from readers that know of no command. One file may be read many times.
import { resolve } from "node:path";
import { notice } from "./notice.js";

/** Each file's warnings, by its full path. */
export type FileWarnings = Map<string, string[]>;

const shown = 10;
/** What was last said of each file, so that a service speaks again after an edit. */
const said = new Map<string, string>();
let gathering: FileWarnings | null = null;

/** Says a file's warnings once, unless they are being gathered. Each starts with `file`. */
export function warnOfFile(file: string, warnings: string[]): void {
  const path = resolve(file);
  if (gathering) {
    if (!gathering.has(path)) gathering.set(path, warnings);
    return;
  }
  const content = warnings.map((warning) => warning.slice(file.length)).join("\n");
  if ((said.get(path) ?? "") === content) return;
  said.set(path, content);
  for (const warning of warnings.slice(0, shown)) notice(`warning: ${warning}`);
  if (warnings.length > shown)
    notice(`warning: ${file}: ${warnings.length - shown} more; \`selfsame check --json\` lists them.`);
}

/** Does synchronous `work`, and keeps the warnings of the files that it reads in `warnings`, unsaid. */
export function gatherWarnings<T>(warnings: FileWarnings, work: () => T): T {
  const outer = gathering;
  gathering = warnings;
  try {
    return work();
  } finally {
    gathering = outer;
  }
}
