// Opening the store and deleting from it both write. A file that only takes up room is given up when they cannot.

import { randomBytes } from "node:crypto";
import { appendFileSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { isDiskFull, megabyte, roomIn } from "../support/disk.js";

const fileOf = (home: string) => join(home, "reserve");
const sizeOf = (home: string) => statSync(fileOf(home), { throwIfNoEntry: false })?.size ?? 0;

/** Little is given up at a time, since whatever filled the disk may take what is left over. */
const portion = megabyte / 8;

/** Tops the reserve up, if that leaves as much again free. Random bytes, since a disk may compress. */
export function keepReserve(home: string, bytes = megabyte): void {
  try {
    const missing = bytes - sizeOf(home);
    if (missing > 0 && roomIn(home).free >= missing + bytes)
      appendFileSync(fileOf(home), randomBytes(missing));
  } catch {
    // The store works without one.
  }
}

/** Does `work`, and does it again with more of the reserve for as long as the disk is too full. */
export function withReserve<T>(home: string, work: () => T): T {
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!isDiskFull(error) || sizeOf(home) === 0) throw error;
      truncateSync(fileOf(home), Math.max(0, sizeOf(home) - portion));
    }
  }
}
