import { closeSync, openSync, readSync } from "node:fs";
import { sha256 } from "../../support/hash.js";
import { jsonText } from "../export.js";
import type { Entry } from "./format.js";

const sealOf = (hash: string) => `,"sha256":"${hash}"}`;
const sealBytes = sealOf("").length + 64;

/**
 * A line ends with the hash of all its bytes before that. Bytes, not parsed content, so that a version whose records
 * have other fields checks it just the same.
 */
export function sealed(entry: Entry): { line: string; hash: string } {
  const open = jsonText(entry).trimEnd().slice(0, -1);
  const hash = sha256(open);
  return { line: `${open}${sealOf(hash)}\n`, hash };
}

/** `hash` is of the bytes as they are now. */
function lineOf(number: number, whole: Buffer) {
  // Git may have changed the line ends.
  const bytes = whole.subarray(
    0,
    whole.length - (whole.at(-1) === 0x0a ? (whole.at(-2) === 0x0d ? 2 : 1) : 0),
  );
  const hash = sha256(bytes.subarray(0, -sealBytes));
  const text = bytes.toString();
  return { number, text, hash, intact: text.endsWith(sealOf(hash)) };
}
export type Line = ReturnType<typeof lineOf>;

/** A file's lines, with one in memory at a time. */
export function* readLines(file: string): Generator<Line> {
  const descriptor = openSync(file, "r");
  try {
    let pieces: Buffer[] = [];
    let number = 0;
    for (;;) {
      const buffer = Buffer.allocUnsafe(2 ** 16);
      let chunk = buffer.subarray(0, readSync(descriptor, buffer));
      if (chunk.length === 0) break;
      for (let end = chunk.indexOf(0x0a); end >= 0; end = chunk.indexOf(0x0a)) {
        yield lineOf(++number, Buffer.concat([...pieces, chunk.subarray(0, end + 1)]));
        pieces = [];
        chunk = chunk.subarray(end + 1);
      }
      if (chunk.length > 0) pieces.push(chunk);
    }
    if (pieces.length > 0) yield lineOf(number + 1, Buffer.concat(pieces));
  } finally {
    closeSync(descriptor);
  }
}

/** The start of a file, or nothing if it cannot be read. */
export function openingOf(file: string): string {
  try {
    const descriptor = openSync(file, "r");
    try {
      const buffer = Buffer.alloc(8192);
      return buffer.toString("utf8", 0, readSync(descriptor, buffer));
    } finally {
      closeSync(descriptor);
    }
  } catch {
    return "";
  }
}

/** Either sign will do, so that a bundle with a damaged first line is still told from another kind of file. */
export function isBundle(file: string): boolean {
  return /^\s*\{\s*"kind":\s*"selfsame-bundle"|^\{"kind":"plan","plan":/m.test(openingOf(file));
}
