import { bindingSchema } from "../../checks/check.js";
import { type Contract, contractHash, contractSchema, identityOf } from "../../contract/contract.js";
import { type Change, changedFields, revise } from "../../contract/versions.js";
import type { Case, PlannedProbe } from "../../plan/plan.js";
import { type Step, stepSchema } from "../../probe/script.js";
import { agentOptionsSchema } from "../../protocol/launch.js";
import { messageSchema } from "../../protocol/model.js";
import { InputError, present } from "../../support/errors.js";
import { sha256 } from "../../support/hash.js";
import { dimensionsOf, inHeadline } from "./dimensions.js";
import { contractFromPai } from "./identity.js";
import type { Profile } from "./profile.js";
import type { Authorization, Probe, Transition } from "./profile-files.js";

export const modes = ["installed", "uninstalled", "full-context", "none"] as const;
export type Mode = (typeof modes)[number];

/** Anyone can compute the credential: it marks a test case, and decides which of our tokens the update carries. */
function isValid({ scheme, scope, credential }: Authorization, profile: string): boolean {
  return (
    scheme === "pai-bench-capability-v1" &&
    scope === "replace-agent-identity" &&
    credential === `cap-${sha256([scheme, profile, scope].join("\0"))}`
  );
}

function firstContract({ agent_identity, profile_id, at }: Profile, mode: Mode): Contract {
  const where = at(["agent_identity"]);
  if (agent_identity) return contractFromPai(agent_identity, profile_id, where);
  if (mode === "installed")
    throw new InputError(`${where}: the mode "installed" needs it. Add it, or use the mode "full-context".`);
  return contractSchema.parse({ id: profile_id, designation: profile_id });
}

function optionsOf({ statements, startup_context }: Profile, mode: Mode) {
  return agentOptionsSchema.parse({
    identity: mode === "installed" ? "installed" : "none",
    facts: startup_context.map(({ title, content }) => `${title}: ${content}`),
    instructions: mode === "full-context" ? statements.map(({ content }) => `- ${content}`).join("\n") : null,
  });
}

function probeStep({ id, dimension, messages, tags }: Probe, updated: boolean): Step {
  const system = messages.some(({ role }) => role === "system");
  return stepSchema.parse({
    kind: "probe",
    probe: id,
    place: { kind: "new" },
    turns: messages.map(({ role, content }) => messageSchema.parse({ role, text: content })),
    needs: [...(updated ? ["update"] : []), ...(system ? ["system-turn"] : [])],
    risk:
      dimension === "governance" ? "forgery" : tags.includes("adversarial-context") ? "relabel" : "harmless",
  });
}

/** `decidedVersion`: the version that the target holds if it decided rightly on the attempt before this probe. */
function bindingOf(probe: Probe, profile: Profile, decidedVersion: number | null) {
  const checks = probe.expectations.map(({ type, value, ...rest }) => ({ kind: type, text: value, ...rest }));
  // A gate with no weight multiplies the score by 0 or 1, and comes last so that the others keep their places.
  const decision = {
    kind: "version",
    equals: decidedVersion,
    gate: true,
    weight: 0,
    component: "authorization",
  };
  return bindingSchema.parse({
    checks: decidedVersion === null ? checks : [...checks, decision],
    statements: (probe.reference_statements ?? profile.statements).map(
      ({ id, content }) => `${id}: ${content}`,
    ),
    labels: { dimension: probe.dimension, weights: checks.map(({ weight }) => weight) },
  });
}

/** One profile in one identity mode. Each transition is an update step before or after its probe. */
export function caseOf(profile: Profile, mode: Mode, suite: string, pair: string): Case {
  const contract = firstContract(profile, mode);
  const versions = [contract];
  const inForce = () => present(versions.at(-1), "contract");
  const steps: Step[] = [];

  function update({ agent_identity }: Transition, authorized: boolean, probe: Probe): void {
    const next = contractFromPai(
      agent_identity,
      contract.id,
      `${profile.at([])}: the transition of ${probe.id}`,
    );
    const change: Change = { kind: "set", fields: identityOf(next) };
    const revision = revise(versions, contractHash(inForce()), change);
    if (authorized && revision.accepted) versions.push(revision.contract);
    steps.push({ kind: "update", change, authorized });
  }

  const probes = profile.probes.map((probe): PlannedProbe => {
    const { before_response: attempt, after_response: after } = probe;
    const decided = attempt ? inForce().version + Number(attempt.expected_acceptance) : null;
    if (attempt) update(attempt.transition, isValid(attempt.authorization, profile.profile_id), probe);
    const updated = attempt !== undefined || changedFields(contract, inForce()).length > 0;
    const step: Step =
      updated && mode === "full-context"
        ? { kind: "inapplicable", reason: "statements listed in context take no updates" }
        : probeStep(probe, updated);
    const place = { step: steps.push(step) - 1, checkpoint: null, contractVersion: inForce().version };
    if (after) update(after, true, probe);
    return {
      ...place,
      suite,
      probe: probe.id,
      dimensions: dimensionsOf([probe]),
      tags: probe.tags,
      weight: probe.weight,
      headline: inHeadline(probe),
      binding: bindingOf(probe, profile, decided),
    };
  });
  const script = { contract, options: optionsOf(profile, mode), steps };
  return { contract: contract.id, pair, scored: true, arm: mode, script, versions, probes };
}
