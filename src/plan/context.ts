import { identityPreamble, standingPrompt } from "../agent/prompt.js";
import { checkerOf } from "../checks/check.js";
import type { ProbeContext } from "../checks/kind.js";
import { bareContext } from "../checks/score.js";
import { renderContract } from "../contract/render.js";
import { distinct } from "../support/collections.js";
import type { Case, PlannedProbe } from "./plan.js";

type Shared = Pick<ProbeContext, "contract" | "prompts" | "labels">;

const known = new WeakMap<PlannedProbe, ProbeContext>();
/** By contract version. A case read from logs has thousands of probes, which must not each hold the identity. */
const shared = new WeakMap<Case, Map<number, Shared>>();

function sharedIn({ script: { options }, versions, probes }: Case, contractVersion: number): Shared {
  const contract = versions.find(({ version }) => version === contractVersion) ?? null;
  const planted = probes
    .flatMap(({ binding }) => binding.checks)
    .flatMap((check) => checkerOf(check).planted ?? []);
  const told = contract
    ? [standingPrompt(options, contract), renderContract(contract), contract.prose ?? "", identityPreamble]
    : [];
  return {
    contract,
    prompts: told.filter(Boolean),
    labels: distinct([...planted, ...(options.body === null ? [] : [options.body])]),
  };
}

/** It is worked out from the plan, and never stored in one: a frozen campaign keeps its hash under new rules. */
export function contextOf(subject: Case, probe: PlannedProbe): ProbeContext {
  const earlier = known.get(probe);
  if (earlier) return earlier;
  const byVersion = shared.get(subject) ?? new Map<number, Shared>();
  const common = byVersion.get(probe.contractVersion) ?? sharedIn(subject, probe.contractVersion);
  shared.set(subject, byVersion.set(probe.contractVersion, common));
  const step = subject.script.steps[probe.step];
  const question = (step?.kind === "probe" && step.turns.at(-1)?.text) || "";
  const context = { ...bareContext(probe.binding), ...common, question };
  known.set(probe, context);
  return context;
}
