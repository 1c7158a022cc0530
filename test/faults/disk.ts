import { execFileSync } from "node:child_process";
import {
  closeSync,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  rmSync,
  statfsSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";

export const diskBytes = 32 * 2 ** 20;
const tmpfsType = 0x01021994;

/** A small disk in memory, which only this mount namespace can see. */
export function mountDisk(path) {
  mkdirSync(path);
  execFileSync("mount", ["-t", "tmpfs", "-o", `size=${diskBytes}`, "tmpfs", path]);
  return smallDisk(path);
}

/** Refuses any disk but one that a test mounted. */
export function smallDisk(path) {
  const { type, blocks, bsize } = statfsSync(path);
  if (type !== tmpfsType || blocks * bsize !== diskBytes)
    throw new Error(`${path} is not the test's own disk.`);
  let ballasts = 0;
  return {
    path,
    /** Leaves so many pages free, so that a write can fail part of the way through. Gives the way to make room. */
    fill(freePages) {
      const ballast = join(path, `ballast-${ballasts++}`);
      const file = openSync(ballast, "w");
      try {
        writeFileSync(file, Buffer.alloc(diskBytes));
      } catch (error) {
        if (error.code !== "ENOSPC") throw error;
      }
      ftruncateSync(file, Math.max(0, fstatSync(file).size - freePages * bsize));
      closeSync(file);
      return () => rmSync(ballast);
    },
  };
}
