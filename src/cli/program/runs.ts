import type { Command } from "commander";
import { collect, lazily } from "./action.js";
import { reporting } from "./reporting.js";

function delivering(command: Command): Command {
  return reporting(command)
    .option("--concurrency <n>", "how many conditions run at once (default: 8)")
    .option(
      "--isolation <level>",
      "`inline` runs Selfsame's own agent in this process: faster, and not confined",
    )
    .option("--max-outage <time>", "how long to wait for a model or an agent that is down (default: 2m)")
    .option(
      "--budget <unit=n>",
      "the most that the run may spend in all: calls, tokens or money (repeatable)",
      collect,
    );
}

export function addRunCommands(program: Command): void {
  const run = program
    .command("run <campaign>")
    .description("run a campaign: a file, a shipped campaign's name, or a PAI-Bench folder or manifest")
    .option("--target <spec>", "test this target in place of the campaign's (repeatable)", collect)
    .option("--judge <spec>", "grade with this judge in place of the campaign's (repeatable)", collect)
    .option("--contract <file>", "use this contract in place of the campaign's (repeatable)", collect)
    .option("--split <name>", "run one split of PAI-Bench's files")
    .option("--repeat <n>", "run each condition n times")
    .option("--second-model <spec>", "the model that a model target changes to at a `switch-model` step")
    .option("--disposable", "your agent is a copy: also send the probes that could change it")
    .option("--no-tools", "offer tools as text and keep no notes, for a model that takes no tools")
    .option("--dry-run", "state the calls that would be made, and make none");
  delivering(run).action(lazily(async () => (await import("../commands/run.js")).runCommand));

  delivering(program.command("resume <run>").description("continue a run: an id, or latest")).action(
    lazily(async () => (await import("../commands/run.js")).resumeCommand),
  );
  program
    .command("runs")
    .description("list runs, newest first")
    .option("--out <file>", "write the list to a file")
    .action(lazily(async () => (await import("../commands/runs.js")).runsCommand));
  program
    .command("delete <run>")
    .description("remove a run, with its agents' state")
    .action(lazily(async () => (await import("../commands/runs.js")).deleteCommand));
}
