// npm run bench -- [ROW...] [--rounds N]. docs/speed.md gives the method.
import { rmSync } from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";
import { Argument, Command } from "commander";
import { checkCounting, scratch } from "./measure.js";
import { rows } from "./rows.js";

process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const program = new Command("npm run bench --")
  .addArgument(new Argument("[rows...]", "which to measure (default: all)").choices(Object.keys(rows)))
  .option("--rounds <n>", "each figure is the median of so many", Number, 3)
  .parse();
const { rounds } = program.opts();
if (!Number.isInteger(rounds) || rounds < 1) program.error("--rounds must be a whole number, from 1.");

await checkCounting();
console.log(`Node ${process.version}, ${availableParallelism()} x ${cpus()[0].model}, median of ${rounds}\n`);
console.log("| Work | Selfsame | Beside | Figure | Goal | Holds | Load |\n|---|---|---|---|---|---|---|");
for (const name of program.args.length > 0 ? program.args : Object.keys(rows)) {
  for (const { what, ours, beside, figure, goal, holds } of await rows[name](rounds)) {
    const cells = [what, ours, beside, figure, goal, holds ? "yes" : "no", loadavg()[0].toFixed(1)];
    console.log(`| ${cells.join(" | ")} |`);
    if (!holds) process.exitCode = 1;
  }
}
