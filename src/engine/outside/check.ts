import { type OutsideConfig, takesContracts } from "../../adapters/outside/config.js";
import { checkVariables } from "../../adapters/outside/secrets.js";
import { identityOf } from "../../contract/contract.js";
import type { Plan } from "../../plan/plan.js";
import { distinct } from "../../support/collections.js";
import { InputError } from "../../support/errors.js";
import { canonical } from "../../support/hash.js";

export function outsideTargets({ targets }: Plan): OutsideConfig[] {
  return targets.filter((target) => target.kind === "outside");
}

/** Finds what no run of this plan could get past, before anything is stored or called. */
export function checkOutside(plan: Plan): void {
  const scripts = plan.cases
    .map(({ script }) => script)
    .filter(({ contract }) => !contract.id.endsWith("~twin"));
  const contracts = distinct(scripts.map(({ contract }) => canonical(identityOf(contract))));
  for (const target of outsideTargets(plan)) {
    checkVariables(target);
    // An agent that cannot be installed at all is given each part to play with its probes.
    const playsParts =
      scripts.every(({ cast }) => cast) && !target.hooks.install && target.reach.adapter !== "http";
    if (contracts.length === 1 || takesContracts(target) || playsParts) continue;
    throw new InputError(
      `The agent at ${target.name} has one identity, and the campaign has ${contracts.length} contracts. ` +
        "Name its own with --contract, or give it `state: isolated` and an `install` hook.",
    );
  }
}
