import { starterFiles } from "../../plan/starter.js";
import { exitCodes } from "../exit-codes.js";
import { commonFlags, readFlags } from "../flags.js";
import { pasteable, writeNewFiles } from "../new-files.js";
import { emitResult } from "../output.js";
import type { Handler } from "../program/action.js";

export const initCommand: Handler = async ([folder = "."], given) => {
  const flags = readFlags(commonFlags, given);
  const files = writeNewFiles(folder, starterFiles);
  const [contract, campaign] = files.map(pasteable);
  const text = `Wrote ${contract} and ${campaign}.

Try them now, with no key:   selfsame run ${campaign}
Edit the contract, and then: selfsame check ${campaign}
Test a model:                selfsame run ${campaign} --target openai:MODEL`;
  await emitResult({ files }, text, flags);
  return exitCodes.done;
};
