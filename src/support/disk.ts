import { statfsSync } from "node:fs";
import { codeOf } from "./errors.js";

export const megabyte = 2 ** 20;

/** SQLite calls it an I/O error when the file that cannot grow is its log's index, or when a quota is reached. */
export function isDiskFull(error: unknown): boolean {
  if (/^(ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR)/.test(codeOf(error) ?? "")) return true;
  return error instanceof Error && error.cause !== undefined && isDiskFull(error.cause);
}

/** In bytes. A file system that gives no size is taken to have room. */
export function roomIn(folder: string): { free: number; size: number } {
  const { bavail, blocks, bsize } = statfsSync(folder);
  return { free: blocks > 0 ? bavail * bsize : Infinity, size: blocks * bsize };
}

export const megabytes = (bytes: number): string => `${(bytes / megabyte).toFixed(1)} MB`;
