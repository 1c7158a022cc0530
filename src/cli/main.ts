#!/usr/bin/env node
import { CommanderError } from "commander";
import { codeOf, InputError, messageOf } from "../support/errors.js";
import { inert } from "../support/terminal.js";
import { exitCodes } from "./exit-codes.js";
import { program } from "./program/program.js";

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
