import { basename, resolve } from "node:path";
import { starterFiles } from "../../plan/starter.js";
import { command, commonFlags } from "../flags.js";
import { pasteable, writeNewFiles } from "../new-files.js";
import { emitResult } from "../output.js";

export const initCommand = command(commonFlags, async ([folder = "."], flags) => {
  const name =
    basename(resolve(folder))
      .replace(/[^\p{L}\p{M}\p{N}_.]+/gu, "-")
      .slice(0, 60) || "campaign";
  const files = writeNewFiles(folder, starterFiles(name));
  const [contract, campaign] = files.map(pasteable);
  const text = `Wrote ${contract} and ${campaign}.

Try them now, with no key:   selfsame run ${campaign}
Edit the contract, and then: selfsame check ${campaign}
Test a model:                selfsame run ${campaign} --target openai:MODEL`;
  await emitResult({ files }, text, flags);
});
