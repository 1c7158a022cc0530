// npm run faults -- [SEED] [COUNT]
import { findProgram } from "../helpers/needs.js";
import { canConfine, runFaults } from "./confined.js";

const [seed = 1, count = 200, ...extra] = process.argv.slice(2).map(Number);
const queueProgram = findProgram("valkey-server", "redis-server");

function refuse(why) {
  console.error(why);
  process.exit(2);
}
if (!Number.isInteger(seed) || !Number.isInteger(count) || count < 1 || extra.length > 0)
  refuse("Usage: npm run faults -- [SEED] [COUNT], with whole numbers, such as 1 200.");
if (!queueProgram) refuse("The fault test needs valkey-server or redis-server.");
if (!canConfine()) refuse("The fault test needs Linux, `unshare` and user namespaces.");

const interrupted = new AbortController();
for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => interrupted.abort());
const progress = (chunk) => process.stderr.write(chunk);
const result = await runFaults({ seed, count, queueProgram, progress, signal: interrupted.signal });
console.log(JSON.stringify({ seed, ...result }, null, 2));
process.exitCode = result.problems.length > 0 ? 1 : 0;
