#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { codeOf, InputError, messageOf } from "../support/errors.js";
import { ownVersion } from "../support/package-root.js";
import { inert } from "../support/terminal.js";
import { exitCodes } from "./exit-codes.js";
import { addAgentCommands } from "./program/agent.js";
import { addAnalysisCommands } from "./program/analyses.js";
import { addCampaignCommands } from "./program/campaigns.js";
import { addEvidenceCommands } from "./program/evidence.js";
import { addJudgeCommands } from "./program/judges.js";
import { addResultCommands } from "./program/results.js";
import { addRunCommands } from "./program/runs.js";
import { addServiceCommands } from "./program/service.js";

const program = new Command("selfsame")
  .description("Tests whether an AI agent recalls, expresses, acts on and keeps its identity.")
  .version(ownVersion())
  .option("--home <dir>", "the store (default: $SELFSAME_HOME, else .selfsame)")
  .option("--json", "give the result as JSON")
  .configureHelp({ showGlobalOptions: true })
  .exitOverride();

// These files only declare commands. Each action imports its code when it runs, which keeps --help quick.
addCampaignCommands(program);
addRunCommands(program);
addJudgeCommands(program);
addResultCommands(program);
addEvidenceCommands(program);
addServiceCommands(program);
addAnalysisCommands(program);
addAgentCommands(program);

// A reader such as `head` may close the pipe; that is no failure of ours.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error) => {
    if (codeOf(error) !== "EPIPE") throw error;
  });
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? exitCodes.done : exitCodes.badInput;
  } else {
    const expected = error instanceof InputError || codeOf(error) !== null;
    console.error(
      inert(expected || !(error instanceof Error) ? messageOf(error) : (error.stack ?? error.message)),
    );
    process.exitCode = error instanceof InputError ? exitCodes.badInput : exitCodes.incomplete;
  }
}
