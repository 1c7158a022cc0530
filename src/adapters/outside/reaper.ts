import { type ChildProcess, spawn } from "node:child_process";
import { Socket } from "node:net";
import type { Writable } from "node:stream";

/** Reads "+pid" and "-pid". Its input ends when we do, however that happens, and it kills the groups that are left. */
const program = `const groups = new Set();
require("readline").createInterface({ input: process.stdin })
  .on("line", (line) => groups[line[0] === "+" ? "add" : "delete"](Number(line.slice(1))))
  .on("close", () => { for (const pid of groups) try { process.kill(-pid, "SIGKILL"); } catch {} });`;

/** Windows has no process groups; there, Node ends a child that is not detached along with its parent. */
export const ownGroup = process.platform !== "win32";

let reaper: Writable | undefined;

function startReaper(): Writable {
  const child = spawn(process.execPath, ["-e", program], {
    env: {},
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  child.on("error", () => {}).unref();
  if (child.stdin instanceof Socket) child.stdin.unref();
  return child.stdin.on("error", () => {});
}

/** Sees to it that a child, spawned with `detached: ownGroup`, dies with us even if we are killed. */
export function tether(child: ChildProcess): void {
  const { pid } = child;
  if (!ownGroup || pid === undefined) return;
  reaper ??= startReaper();
  reaper.write(`+${pid}\n`);
  child.once("exit", () => reaper?.write(`-${pid}\n`));
}

/** Kills a child and whatever it started. */
export function killGroup(child: ChildProcess): void {
  if (child.pid === undefined) return;
  try {
    if (ownGroup) process.kill(-child.pid, "SIGKILL");
    else child.kill("SIGKILL");
  } catch {
    // They have all ended.
  }
}
