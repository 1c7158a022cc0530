import type { Command } from "commander";
import { collect, lazily } from "./action.js";

export function addJudgeCommands(program: Command): void {
  program
    .command("replay <run>")
    .description("have judges grade a run's retained responses; no target is called")
    .option("--judge <spec>", "a model, or one of the run's judges (repeatable; default: the run's)", collect)
    .option("--rubric <file>", "grade by this rubric, as another scorer")
    .option("--calibrate", "also grade replies spoiled in known ways, and count how many each judge catches")
    .option("--concurrency <n>", "how many calls are made at once (default: 8)")
    .option(
      "--budget <unit=n>",
      "the most that the run may spend in all: calls, tokens or money (repeatable)",
      collect,
    )
    .option("--fail-under <x>", "exit 1 if a headline is below x, from 0 to 1")
    .option("--out <file>", "write the report to a file")
    .action(lazily(async () => (await import("../commands/replay.js")).replayCommand));
}
