import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";

// Its own mounts, so that the disk that it fills is its own; and its own processes, so that it can signal no other.
const namespaces = ["--map-root-user", "--mount", "--pid", "--fork", "--mount-proc", "--kill-child"];

export const canConfine = () => spawnSync("unshare", [...namespaces, "true"]).status === 0;

/** Runs the fault test. Aborting `signal` ends every process in it. */
export async function runFaults({ seed, count, only = "", queueProgram, signal, progress = (_) => {} }) {
  const scratch = mkdtempSync(join(tmpdir(), "faults-"));
  const settings = JSON.stringify({ seed, count, only, scratch, queueProgram });
  const command = [process.execPath, "--import", "tsx", "test/faults/inside.ts", settings];
  const child = spawn("unshare", [...namespaces, ...command], {
    stdio: ["ignore", "pipe", "pipe"],
    signal,
    killSignal: "SIGKILL",
  });
  let said = "";
  child.stderr.on("data", (chunk) => {
    said += chunk;
    progress(chunk);
  });
  try {
    const [result, [code]] = await Promise.all([text(child.stdout), once(child, "close")]);
    if (code !== 0) throw new Error(`The fault test broke down. ${said}`);
    return JSON.parse(result);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
