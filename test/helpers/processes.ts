import { readdirSync, readFileSync } from "node:fs";

function stat(pid) {
  try {
    const [state, parent, ...rest] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ");
    return state === "Z" ? null : { pid, parent: Number(parent), startedAt: rest[17] };
  } catch {
    return null;
  }
}

/** The live processes that descend from one that the test started. Linux only. */
export function descendantsOf(root) {
  const all = readdirSync("/proc").flatMap((name) => (/^\d+$/.test(name) ? (stat(Number(name)) ?? []) : []));
  const below = (pid) =>
    all.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...below(child.pid)]);
  return below(root);
}

/** The start time tells a process from a later one with its id. */
export const isAlive = ({ pid, startedAt }) => stat(pid)?.startedAt === startedAt;

export function killHard(descendant) {
  try {
    if (isAlive(descendant)) process.kill(descendant.pid, "SIGKILL");
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
}

function isAgent({ pid }) {
  try {
    return /^[^\0]*node\0[^\0]*agent\.cjs\0$/.test(readFileSync(`/proc/${pid}/cmdline`, "utf8"));
  } catch {
    return false;
  }
}

/** The processes of Selfsame's own agent that a program has launched. */
export const agentsOf = (program) => descendantsOf(program.pid).filter(isAgent);
