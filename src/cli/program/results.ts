import type { Command } from "commander";
import { lazily } from "./action.js";

export function addResultCommands(program: Command): void {
  program
    .command("report <run>")
    .description("show what failed and the scores")
    .option(
      "--format <format>",
      "text, json, md, html or junit (default: as the name of --out suggests, else text)",
    )
    .option("--bootstrap", "add PAI-Bench's crossed bootstrap intervals, for comparing with that paper")
    .option("--draws <n>", "the bootstrap's draws (default: 10000)")
    .option("--seed <n>", "the bootstrap's seed (default: the campaign's)")
    .option("--fail-under <x>", "exit 1 if a headline is below x, from 0 to 1")
    .option("--out <file>", "write the report to a file")
    .action(lazily(async () => (await import("../commands/report.js")).reportCommand));
  program
    .command("export <run>")
    .description("write one row for each probe, a bundle of evidence, or a sample")
    .option("--format <format>", "jsonl, csv, bundle, or sample: blinded rows for a person to grade")
    .option("--size <n>", "how many replies a sample holds (default: 50)")
    .option("--out <file>", "write to a file")
    .action(lazily(async () => (await import("../commands/export.js")).exportCommand));
}
