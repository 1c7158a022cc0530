import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { processAlive } from "../../support/process-alive.js";

/** A socket's path must stay near 100 bytes, or Node cuts it silently. */
const root = Buffer.byteLength(tmpdir()) > 60 && process.platform !== "win32" ? "/tmp" : tmpdir();

let swept = false;

/** Removes the folders of evaluators that were killed. */
function sweep(): void {
  swept = true;
  for (const name of readdirSync(root)) {
    const pid = /^selfsame-sockets-(\d+)-/.exec(name)?.[1];
    if (!pid || processAlive(Number(pid))) continue;
    try {
      rmSync(join(root, name), { recursive: true });
    } catch {
      // Another user's, or another evaluator got there first.
    }
  }
}

/** A private folder for one agent process's sockets. */
export function socketFolder(): string {
  if (!swept) sweep();
  return mkdtempSync(join(root, `selfsame-sockets-${process.pid}-`));
}

export function socketIn(folder: string, name: string): string {
  return process.platform === "win32" ? `\\\\.\\pipe\\${basename(folder)}-${name}` : join(folder, name);
}
