import type { Command } from "commander";
import { lazily } from "./action.js";

export function addEvidenceCommands(program: Command): void {
  program
    .command("import <file>")
    .description("load a bundle into the store, or a filled-in sample as one more judge")
    .action(lazily(async () => (await import("../commands/import.js")).importCommand));
}
