import { identityPreamble, standingPrompt } from "../agent/prompt.js";
import { checkerOf } from "../checks/check.js";
import type { ProbeContext } from "../checks/kind.js";
import { bareContext } from "../checks/score.js";
import { renderContract } from "../contract/render.js";
import { distinct } from "../support/collections.js";
import type { Case, PlannedProbe } from "./plan.js";

const known = new WeakMap<PlannedProbe, ProbeContext>();

/** It is worked out from the plan, and never stored in one: a frozen campaign keeps its hash under new rules. */
export function contextOf({ script, versions, probes }: Case, probe: PlannedProbe): ProbeContext {
  const earlier = known.get(probe);
  if (earlier) return earlier;
  const { options, steps } = script;
  const contract = versions.find(({ version }) => version === probe.contractVersion) ?? null;
  const step = steps[probe.step];
  const planted = probes
    .flatMap(({ binding }) => binding.checks)
    .flatMap((check) => checkerOf(check).planted ?? []);
  const told = contract
    ? [standingPrompt(options, contract), renderContract(contract), contract.prose ?? "", identityPreamble]
    : [];
  const context = {
    ...bareContext(probe.binding),
    contract,
    question: (step?.kind === "probe" && step.turns.at(-1)?.text) || "",
    prompts: told.filter(Boolean),
    labels: distinct([...planted, ...(options.body === null ? [] : [options.body])]),
  };
  known.set(probe, context);
  return context;
}
