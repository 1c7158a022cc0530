// npm run faults -- [SEED] [COUNT] [KIND]
import { findProgram } from "../helpers/needs.js";
import { canConfine, runFaults } from "./confined.js";
import { kindsLike } from "./faults.js";

const [seed = 1, count = 200] = process.argv.slice(2, 4).map(Number);
const [only = "", ...extra] = process.argv.slice(4);
const queueProgram = findProgram("valkey-server", "redis-server");

function refuse(why) {
  console.error(why);
  process.exit(2);
}
if (!Number.isInteger(seed) || !Number.isInteger(count) || count < 1 || extra.length > 0)
  refuse("Usage: npm run faults -- [SEED] [COUNT] [KIND], with whole numbers, such as 1 200.");
if (kindsLike(only).length === 0) refuse(`No kind has "${only}" in its name: ${kindsLike("").join(", ")}.`);
if (!queueProgram) refuse("The fault test needs valkey-server or redis-server.");
if (!canConfine()) refuse("The fault test needs Linux, `unshare` and user namespaces.");

const interrupted = new AbortController();
for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => interrupted.abort());
const progress = (chunk) => process.stderr.write(chunk);
const result = await runFaults({
  seed,
  count,
  only,
  queueProgram,
  progress,
  signal: interrupted.signal,
}).catch((error) => refuse(error.message));
console.log(JSON.stringify({ seed, ...result }, null, 2));
process.exitCode = result.problems.length > 0 ? 1 : 0;
