import type { Command } from "commander";
import type { ExitCode } from "../exit-codes.js";

/** A command's code. It validates `flags`, which hold the global options too. */
export type Handler = (args: string[], flags: unknown) => Promise<ExitCode> | ExitCode;

/** Loads a command's code only when it runs. */
export function lazily(load: () => Promise<Handler>) {
  return async function action(this: Command): Promise<void> {
    process.exitCode = await (await load())(this.args, this.optsWithGlobals());
  };
}

/** For a flag that can be given several times. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
