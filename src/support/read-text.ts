import { readFileSync, statSync } from "node:fs";
import { codeOf, InputError, messageOf } from "./errors.js";
import { limits } from "./limits.js";

const reasons: Record<string, string> = {
  ENOENT: "there is no such file. Check the path.",
  EACCES: "it cannot be read. Check its permissions.",
};

export function readBytes(file: string, maxBytes: number = limits.fileBytes): Buffer {
  try {
    const stat = statSync(file);
    if (!stat.isFile()) throw new Error("it is not a file. Name a file.");
    if (stat.size > maxBytes) throw new Error(`it is over the limit of ${maxBytes / 2 ** 20} MiB. Split it.`);
    return readFileSync(file);
  } catch (error) {
    throw new InputError(`${file}: ${reasons[codeOf(error) ?? ""] ?? messageOf(error)}`);
  }
}

export function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no byte-order mark, UTF-16 shows by the zero halves of two ASCII characters in a row. A stray NUL is no sign.
  let zero = bytes.indexOf(0);
  while (zero >= 0 && !(bytes[zero + 1] !== 0 && bytes[zero + 2] === 0)) zero = bytes.indexOf(0, zero + 1);
  if (zero < 0) return "utf-8";
  return zero % 2 === 1 ? "utf-16le" : "utf-16be";
}

/** Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark, with any line ends. */
export function decodeText(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    const lossy = new TextDecoder().decode(bytes);
    const line = lossy.slice(0, Math.max(0, lossy.indexOf("\ufffd"))).split("\n").length;
    throw new InputError(`${file}:${line}: this is not UTF-8 or UTF-16 text. Save it as UTF-8.`);
  }
}

export function readText(file: string, maxBytes: number = limits.fileBytes): string {
  return decodeText(readBytes(file, maxBytes), file);
}
