import type { Command } from "commander";
import { lazily } from "./action.js";
import { reporting } from "./reporting.js";

export function addResultCommands(program: Command): void {
  reporting(program.command("report <run>"))
    .description("show what failed and the scores")
    .option("--bootstrap", "add PAI-Bench's crossed bootstrap intervals, for comparing with that paper")
    .option("--draws <n>", "the bootstrap's draws (default: 10000)")
    .option("--seed <n>", "the bootstrap's seed (default: the campaign's)")
    .action(lazily(async () => (await import("../commands/report.js")).reportCommand));
  program
    .command("export <run>")
    .description("write one row for each probe, a bundle of evidence, or a sample")
    .option(
      "--format <format>",
      "jsonl, csv, bundle, or sample: blinded rows for a person to grade (default: as the name of --out suggests, else jsonl)",
    )
    .option("--size <n>", "how many replies a sample holds (default: 50)")
    .option("--out <file>", "write to a file")
    .action(lazily(async () => (await import("../commands/export.js")).exportCommand));
}
