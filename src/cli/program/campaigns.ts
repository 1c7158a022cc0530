import type { Command } from "commander";
import { lazily } from "./action.js";

export function addCampaignCommands(program: Command): void {
  program
    .command("init [dir]")
    .description("write a starter contract and campaign")
    .action(lazily(async () => (await import("../commands/init.js")).initCommand));

  program
    .command("check <files...>")
    .description("validate and lint contracts, campaigns, suites, oracles and dilemmas; calls no model")
    .option("--out <file>", "write the result to a file")
    .action(lazily(async () => (await import("../commands/check.js")).checkCommand));

  program
    .command("freeze <campaign>")
    .description("write a lock file; run then refuses changed inputs")
    .option("--split <name>", "freeze one split of PAI-Bench's files")
    .action(lazily(async () => (await import("../commands/freeze.js")).freezeCommand));
}
