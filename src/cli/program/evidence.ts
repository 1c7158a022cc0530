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
    .description("load a bundle into the store, or a filled-in sample as one more judge")
    .action(lazily(async () => (await import("../commands/import.js")).importCommand));
}
