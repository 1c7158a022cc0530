import type { Plan } from "../../campaign/plan.js";
import { distinct } from "../../support/collections.js";
import { InputError } from "../../support/errors.js";
import { type OutsideConfig, takesContracts } from "../../target/outside/config.js";
import { checkVariables } from "../../target/outside/secrets.js";

export function outsideTargets({ targets }: Plan): OutsideConfig[] {
  return targets.filter((target) => target.kind === "outside");
}

/** Finds what no run of this plan could get past, before anything is stored or called. */
export function checkOutside(plan: Plan): void {
  const contracts = distinct(plan.cases.map(({ script }) => script.contract.id.replace(/~twin$/, "")));
  for (const target of outsideTargets(plan)) {
    checkVariables(target);
    if (contracts.length === 1 || takesContracts(target)) continue;
    throw new InputError(
      `The agent at ${target.name} has one identity, and the campaign has ${contracts.length} contracts. ` +
        "Name its own with --contract, or give it `state: isolated` and an `install` hook.",
    );
  }
}
