import type { Command } from "commander";
import { lazily } from "./action.js";

export function addEvidenceCommands(program: Command): void {
  program
    .command("verify <bundle>")
    .description("check a bundle's hashes and recompute every figure, offline")
    .option("--out <file>", "write the result to a file")
    .action(lazily(async () => (await import("../commands/verify.js")).verifyCommand));
  program
    .command("import <file>")
    .description(
      "draft a contract from a SOUL.md, card, agent file or prompt; or load chat logs, a bundle or a sample",
    )
    .option("--out <dir>", "also write probes, oracles and a campaign, in this folder")
    .option("--name <name>", "the agent's name, where the file gives none")
    .option(
      "--model <spec>",
      "have this model propose values, boundaries, traits and dilemmas, or label chat logs",
    )
    .action(lazily(async () => (await import("../commands/import.js")).importCommand));
}
