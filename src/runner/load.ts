import { parse, resolve } from "node:path";
import { type Compiled, compileCampaign } from "../campaign/compile.js";
import { isBareName, kindOf, shippedFile } from "../campaign/locate.js";
import type { Overrides } from "../campaign/manifest.js";
import { compilePai } from "../formats/pai/compile.js";
import { InputError } from "../support/errors.js";

export interface Loaded extends Compiled {
  /** Where `freeze` writes, and `run` looks: beside the campaign, or for a shipped one in the current folder. */
  lockFile: string;
}

/** Compiles whatever `CAMPAIGN` may be: a file, the name of a shipped campaign, or PAI-Bench's files. */
export function loadCampaign(reference: string, overrides: Overrides, split: string | null = null): Loaded {
  const kind = kindOf(reference);
  const stem = reference.slice(0, reference.length - parse(reference).ext.length);
  const pai = compilePai(reference, overrides, split);
  if (pai) {
    const lockFile = `${kind === "folder" ? resolve(reference) : stem}${split ? `.${split}` : ""}.lock.json`;
    return { ...pai, lockFile };
  }
  const shipped = isBareName(reference) && kind !== "file";
  if (kind === "folder" && !shipped)
    throw new InputError(`${reference}: this folder is not a PAI-Bench release. Name a campaign file.`);
  const file = shipped ? shippedFile("campaigns", reference, "CAMPAIGN") : reference;
  if (split !== null)
    throw new InputError("--split: only PAI-Bench's files have splits. For a shipped split, use --contract.");
  return { ...compileCampaign(file, overrides), lockFile: `${stem}.lock.json` };
}
