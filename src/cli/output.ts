import { accessSync, constants, createWriteStream, existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { kindOf } from "../plan/locate.js";
import { jsonText } from "../report/export.js";
import { codeOf, InputError, messageOf } from "../support/errors.js";
import { inert } from "../support/terminal.js";
import type { CommonFlags } from "./flags.js";

/** Refuses an `--out` that cannot be written, before the work whose result it would lose. */
export function checkOut({ out }: CommonFlags): void {
  if (out === undefined) return;
  try {
    if (kindOf(out) === "folder") throw new Error("it is a folder");
    mkdirSync(dirname(out), { recursive: true });
    accessSync(existsSync(out) ? out : dirname(out), constants.W_OK);
  } catch (error) {
    throw new InputError(`--out: ${out} cannot be written (${messageOf(error)}). Name another file.`);
  }
}

/** Writes a result to `--out` or standard output, a piece at a time. */
export async function emit(pieces: Iterable<string | Uint8Array>, flags: CommonFlags): Promise<void> {
  checkOut(flags);
  if (flags.out !== undefined) return pipeline(pieces, createWriteStream(flags.out));
  await pipeline(pieces, process.stdout, { end: false }).catch((error: unknown) => {
    if (codeOf(error) !== "EPIPE") throw error;
  });
}

/** Writes a result as JSON under `--json` or to a `.json` file, and otherwise as this text. */
export function emitResult(result: unknown, text: string, flags: CommonFlags): Promise<void> {
  const json = flags.json || /\.json$/i.test(flags.out ?? "");
  return emit([json ? jsonText(result, 2) : `${inert(text)}\n`], flags);
}

/** Progress and advice go to standard error, so that a result can be piped. */
export function tell(message: string): void {
  process.stderr.write(`${inert(message)}\n`);
}
