import { types } from "node:util";

/** Something the user gave is wrong. The message says where and how to fix it; the CLI exits 2. */
export class InputError extends Error {
  override readonly name = "InputError";
}

const shownFaults = 10;

/** Several things are wrong at once. The message gives the first few, and `check --json` lists them all. */
export class InputErrors extends InputError {
  constructor(readonly faults: readonly string[]) {
    const more = faults.length > shownFaults ? [`and ${faults.length - shownFaults} more.`] : [];
    super([...faults.slice(0, shownFaults), ...more].join("\n"));
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system or SQLite error, such as `ENOENT`. */
export function codeOf(error: unknown): string | null {
  // An error from a `vm` context is native but of another class; SQLite's is an Error but not native.
  const isError = types.isNativeError(error) || error instanceof Error;
  return isError && "code" in error && typeof error.code === "string" ? error.code : null;
}

/** For lookups that cannot miss unless our own bookkeeping is wrong. */
export function present<T>(value: T | null | undefined, what: string): T {
  if (value === undefined || value === null) throw new Error(`Missing ${what}`);
  return value;
}

export function rootCause(error: unknown): unknown {
  return error instanceof Error && error.cause ? rootCause(error.cause) : error;
}
