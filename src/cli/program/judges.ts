import type { Command } from "commander";
import { collect, lazily } from "./action.js";
import { reporting } from "./reporting.js";

export function addJudgeCommands(program: Command): void {
  reporting(program.command("replay <run>"))
    .description("have judges grade a run's retained responses; no target is called")
    .option("--judge <spec>", "a model, or one of the run's judges (repeatable; default: the run's)", collect)
    .option("--rubric <file>", "grade by this rubric, as another scorer")
    .option("--calibrate", "also grade replies spoiled in known ways, and count how many each judge catches")
    .option("--concurrency <n>", "how many calls are made at once (default: 8)")
    .option("--max-outage <time>", "how long to wait for a model or an agent that is down (default: 2m)")
    .option(
      "--budget <unit=n>",
      "the most that the run may spend in all: calls, tokens or money (repeatable)",
      collect,
    )
    .action(lazily(async () => (await import("../commands/replay.js")).replayCommand));
}
