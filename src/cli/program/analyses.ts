import type { Command } from "commander";
import { lazily } from "./action.js";

export function addAnalysisCommands(program: Command): void {
  program
    .command("audit <run>")
    .description("show which identity components each kind of prompt brought out, with no judge")
    .option("--replies", "also show the matching spans in each reply")
    .option("--out <file>", "write the audit to a file")
    .action(lazily(async () => (await import("../commands/audit.js")).auditCommand));
  program
    .command("compare <baseline> <candidate>")
    .description("show what got worse between two runs; exit 1 for a drop beyond noise")
    .option("--scorer <name>", "use only this scorer (default: rules and every judge that both runs have)")
    .option("--baseline-target <name>", "use only this target of the baseline")
    .option("--candidate-target <name>", "use only this target of the candidate")
    .option("--out <file>", "write the comparison to a file")
    .action(lazily(async () => (await import("../commands/compare.js")).compareCommand));
}
