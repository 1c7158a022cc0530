import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { findSandbox } from "../../src/adapters/launched/sandbox.js";

export const scratch = mkdtempSync(join(tmpdir(), "selfsame-bench-"));
export const newFolder = () => mkdtempSync(join(scratch, "f"));

/**
 * Runs a command, and gives its wall time and the CPU of all its descendants, in seconds. perf counts these: the
 * kernel discards the usage of whatever dies with its PID namespace, so `time` and a subreaper miss every agent.
 */
export async function measure(command, env = {}) {
  const counts = join(scratch, "counts");
  const flags = ["stat", "-x", ",", "-e", "task-clock,duration_time", "-o", counts, "--"];
  const child = spawn("perf", [...flags, ...command], {
    env: { PATH: process.env.PATH, LC_ALL: "C", ...env },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const [said, [code]] = await Promise.all([text(child.stderr), once(child, "close")]);
  if (code !== 0) throw new Error(`${command.join(" ")} ended with ${code}:\n${said.slice(-2000)}`);
  const lines = readFileSync(counts, "utf8").split("\n");
  const seconds = (event) => {
    const [value, unit] = lines.find((line) => line.includes(event)).split(",");
    return Number(value) / (unit === "msec" ? 1e3 : 1e9);
  };
  return { cpu: seconds("task-clock"), wall: seconds("duration_time") };
}

export const node = (args, env) => measure([process.execPath, ...args], env);

/** The built CLI, with the evaluator's peak resident memory in MB. */
export async function selfsame(args, env = {}) {
  const PEAK_FILE = join(scratch, "peak");
  const times = await node(["-r", "./test/bench/peak.cjs", "dist/cli.js", ...args], { ...env, PEAK_FILE });
  return { ...times, peak: (Number(readFileSync(PEAK_FILE, "utf8")) * 1024) / 1e6 };
}

/** Refuses to measure unless half a second that a sandboxed process burns before its `kill -9` is counted. */
export async function checkCounting() {
  const sandbox = findSandbox();
  if (!sandbox) throw new Error("The benchmark measures sandboxed agents. Install bubblewrap.");
  const burn = "while (process.cpuUsage().user < 5e5); console.log(); setInterval(() => {}, 1e3)";
  const [command, ...args] = sandbox.command({ state: newFolder(), sockets: newFolder() }, ["-e", burn]);
  const parent = `const child = require("child_process").spawn(process.argv[1], process.argv.slice(2));
    child.stdout.once("data", () => child.kill("SIGKILL"));`;
  const { cpu } = await node(["-e", parent, command, ...args]).catch((error) => {
    throw new Error(`The benchmark needs perf, with kernel.perf_event_paranoid at most 2. ${error.message}`);
  });
  if (!(cpu >= 0.5)) throw new Error(`perf counted ${cpu} s of a killed process's 0.5 s.`);
}

/** Takes the measurements in turn, `rounds` times, so that a busy moment meets them all. Gives each one's medians. */
export async function medians(rounds, ...measurements) {
  const taken = measurements.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, take] of measurements.entries()) taken[index].push(await take());
  }
  const median = (all, name) => all.map((one) => one[name]).sort((a, b) => a - b)[rounds >> 1];
  return taken.map((all) => Object.fromEntries(Object.keys(all[0]).map((name) => [name, median(all, name)])));
}
