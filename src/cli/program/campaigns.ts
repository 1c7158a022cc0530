import type { Command } from "commander";
import { lazily } from "./action.js";

export function addCampaignCommands(program: Command): void {
  program
    .command("freeze <campaign>")
    .description("write a lock file; run then refuses changed inputs")
    .option("--split <name>", "freeze one split of PAI-Bench's files")
    .action(lazily(async () => (await import("../commands/freeze.js")).freezeCommand));
}
