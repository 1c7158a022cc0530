import * as z from "zod";
import { planRun } from "../engine/engine.js";
import { type Loaded, loadCampaign } from "../engine/load.js";
import { providerSchema } from "../model/config.js";
import { capsSchema } from "../plan/budget.js";
import { noOverrides } from "../plan/manifest.js";
import { InputError } from "../support/errors.js";
import type { ServedFolder } from "./folder.js";
import { serviceLimits } from "./limits.js";

const name = z.string().trim().min(1, "is empty.").max(500);
const names = z.array(name).max(serviceLimits.participants).default([]);

export const startRequestSchema = z.strictObject({ campaign: name, targets: names, judges: names });
export type StartRequest = z.output<typeof startRequestSchema>;

export const resumeRequestSchema = z.strictObject({ budget: capsSchema.default({}) });
export const replayRequestSchema = resumeRequestSchema.extend({ judges: names });

const choice = z.string().optional();

/** What narrows a comparison. */
export const comparingSchema = z.object({ scorer: choice, baselineTarget: choice, candidateTarget: choice });

/** A model at one of the service's own providers. It holds no command, URL or key variable. */
const plainSpec = new RegExp(`^(${providerSchema.options.join("|")}):(?!.*://)[\\w.:/@+-]+$`);

/** Refuses whatever is neither a plain spec nor one of the names that `own` gives. */
export function refuseUnlessPlain(field: string, asked: string[], own: () => { name: string }[]): void {
  const others = asked.filter((spec) => !plainSpec.test(spec));
  const known = others.length > 0 ? own().map((entry) => entry.name) : [];
  const stranger = others.find((spec) => !known.includes(spec));
  if (stranger === undefined) return;
  throw new InputError(
    `${field}: "${stranger}" is neither one of the campaign's ${field} nor a model such as openai:MODEL. ` +
      "A command, a URL or a key variable can only be written in the campaign's file.",
  );
}

/** What the Start form can choose beyond a request's fields. Null leaves the campaign's own. */
export type StartChoices = { contract: string | null; repeats: number | null };

export function planOf(
  { campaign, targets, judges }: StartRequest,
  folder: ServedFolder,
  { contract, repeats }: StartChoices = { contract: null, repeats: null },
): Loaded {
  const file = folder.locate(campaign);
  const contracts = contract === null ? [] : folder.contracts().get(contract);
  if (!contracts)
    throw new InputError(`contract: "${contract}" is neither in the served folder nor a shipped contract.`);
  const chosen = { ...noOverrides, contracts, repeats };
  const written = () => loadCampaign(file, chosen).plan;
  refuseUnlessPlain("targets", targets, () => written().targets);
  refuseUnlessPlain("judges", judges, () => written().judges);
  return planRun(file, { ...chosen, targets, judges });
}
