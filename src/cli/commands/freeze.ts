import * as z from "zod";
import { loadCampaign } from "../../engine/load.js";
import { freeze } from "../../plan/freeze.js";
import { noOverrides } from "../../plan/manifest.js";
import { command, commonFlags } from "../flags.js";
import { emitResult } from "../output.js";

const freezeFlags = commonFlags.extend({ split: z.string().nullable().default(null) });

export const freezeCommand = command(freezeFlags, async ([campaign = ""], flags) => {
  const loaded = loadCampaign(campaign, noOverrides, flags.split);
  const lock = freeze(loaded, loaded.lockFile);
  const text = `Froze ${Object.keys(lock.inputs).length} inputs in ${loaded.lockFile}.`;
  await emitResult({ lockFile: loaded.lockFile, ...lock }, text, flags);
});
