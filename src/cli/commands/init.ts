import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { starterFiles } from "../../campaign/starter.js";
import { InputError, messageOf } from "../../support/errors.js";
import { exitCodes } from "../exit-codes.js";
import { commonFlags, readFlags } from "../flags.js";
import { emitResult } from "../output.js";
import type { Handler } from "../program/action.js";

function write(folder: string): string[] {
  const files = Object.entries(starterFiles).map(([name, content]) => ({
    path: join(folder, name),
    content,
  }));
  mkdirSync(folder, { recursive: true });
  const taken = files.find(({ path }) => lstatSync(path, { throwIfNoEntry: false }));
  if (taken)
    throw new InputError(`${taken.path}: this exists already, so nothing was written. Name another folder.`);
  for (const { path, content } of files) writeFileSync(path, content, { flag: "wx" });
  return files.map(({ path }) => path);
}

export const initCommand: Handler = async ([folder = "."], given) => {
  const flags = readFlags(commonFlags, given);
  let files: string[];
  try {
    files = write(folder);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${folder}: this folder cannot be written (${messageOf(error)}). Name another.`);
  }
  const [contract, campaign] = files.map((path) => (/^[\w./\\-]+$/.test(path) ? path : `"${path}"`));
  const text = `Wrote ${contract} and ${campaign}.

Try them now, with no key:   selfsame run ${campaign}
Edit the contract, and then: selfsame check ${campaign}
Test a model:                selfsame run ${campaign} --target openai:MODEL`;
  await emitResult({ files }, text, flags);
  return exitCodes.done;
};
