// dependency-cruiser exits 0 when it cannot parse TypeScript and so sees nothing; this does not.
import { spawnSync } from "node:child_process";

const cruise = spawnSync("depcruise", ["src", "--output-type", "json"], {
  encoding: "utf8",
  maxBuffer: 2 ** 28,
  shell: process.platform === "win32",
  stdio: ["ignore", "pipe", "inherit"],
});
const { totalCruised, violations } = JSON.parse(cruise.stdout).summary;
for (const { rule, from, to } of violations) console.error(`${rule.name}: ${from} -> ${to}`);
console.log(`${totalCruised} modules, ${violations.length} violations`);
process.exit(totalCruised > 0 && violations.length === 0 ? 0 : 1);
