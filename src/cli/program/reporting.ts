import type { Command } from "commander";

/** The options of every command that ends with a run's report. */
export function reporting(command: Command): Command {
  return command
    .option(
      "--format <format>",
      "text, json, md, html or junit (default: as the name of --out suggests, else text)",
    )
    .option("--fail-under <x>", "exit 1 if a headline is below x, from 0 to 1")
    .option("--out <file>", "write the report to a file");
}
