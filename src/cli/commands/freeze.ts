import * as z from "zod";
import { loadCampaign } from "../../engine/load.js";
import { freeze } from "../../plan/freeze.js";
import { noOverrides } from "../../plan/manifest.js";
import { exitCodes } from "../exit-codes.js";
import { commonFlags, readFlags } from "../flags.js";
import { emitResult } from "../output.js";
import type { Handler } from "../program/action.js";

export const freezeCommand: Handler = async ([campaign = ""], given) => {
  const flags = readFlags(commonFlags.extend({ split: z.string().nullable().default(null) }), given);
  const loaded = loadCampaign(campaign, noOverrides, flags.split);
  const lock = freeze(loaded, loaded.lockFile);
  const text = `Froze ${Object.keys(lock.inputs).length} inputs in ${loaded.lockFile}.`;
  await emitResult({ lockFile: loaded.lockFile, ...lock }, text, flags);
  return exitCodes.done;
};
