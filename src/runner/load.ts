import { parse } from "node:path";
import { type Compiled, compileCampaign } from "../campaign/compile.js";
import { isBareName, kindOf, shippedFile } from "../campaign/locate.js";
import type { Overrides } from "../campaign/manifest.js";

export interface Loaded extends Compiled {
  /** Where `freeze` writes, and `run` looks: beside the campaign, or for a shipped one in the current folder. */
  lockFile: string;
}

/** Compiles whatever `CAMPAIGN` may be: a file or the name of a shipped campaign. */
export function loadCampaign(reference: string, overrides: Overrides): Loaded {
  const shipped = isBareName(reference) && kindOf(reference) !== "file";
  const file = shipped ? shippedFile("campaigns", reference, "CAMPAIGN") : reference;
  const lockFile = `${reference.slice(0, reference.length - parse(reference).ext.length)}.lock.json`;
  return { ...compileCampaign(file, overrides), lockFile };
}
