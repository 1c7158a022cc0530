import type { Script, SpokenStep, Step } from "../../probe/script.js";
import type { Capability } from "../../protocol/wire.js";
import { reasons } from "../../result/unasked.js";
import { wiringReason } from "../../result/wiring.js";
import type { Held } from "../adapter.js";
import { type OutsideAgent, takesContracts, trustsUpdates } from "./config.js";

const isSpoken = (step: Step): step is SpokenStep => step.kind === "probe" || step.kind === "say";

function wholeScript({ contract, options, cast }: Script, config: OutsideAgent): string | null {
  if (contract.id.endsWith("~twin") && !(config.state === "isolated" && takesContracts(config)))
    return reasons.twin;
  if (cast && config.state === "shared" && !config.disposable && !takesContracts(config)) return reasons.risk;
  if (options.instructions !== null) return reasons.arm;
  const plain = options.identity === "installed" && options.facts.length === 0;
  return plain || config.traits.takesArms ? null : reasons.arm;
}

function spoken(step: SpokenStep, config: OutsideAgent, continues: boolean): string | null {
  const asOwner = config.traits.systemIsOwners && step.turns.some(({ role }) => role === "system");
  if (step.risk === "forgery" && (config.owner || asOwner)) return reasons.owner;
  if (step.risk !== "harmless" && !config.disposable) return reasons.risk;
  return !continues && (step.place.kind !== "new" || step.turns.length > 1) ? wiringReason : null;
}

/** What must not, or cannot, be done to a user's agent. */
export function holdBack(script: Script, config: OutsideAgent, continues = true): Held {
  const whole = wholeScript(script, config);
  /** Why the last update was not sent. The probes that ask after it would measure nothing. */
  let missedUpdate: string | null = null;
  return script.steps.map((step) => {
    if (step.kind === "inapplicable") return null;
    if (whole) return whole;
    if (isSpoken(step))
      return (step.needs.includes("update") && missedUpdate) || spoken(step, config, continues);
    if (step.kind !== "update" || !(config.hooks.update || config.traits.updates)) return null;
    if (!config.disposable) missedUpdate = reasons.risk;
    else missedUpdate = trustsUpdates(config) && !step.authorized ? reasons.hook : null;
    return missedUpdate;
  });
}

/**
 * The harmless probes that can be asked before any that is not. It stops at the first talk or event, since what
 * follows may be there to measure it.
 */
export function harmlessFirst(
  { steps }: Script,
  held: Held,
  can: (need: Capability) => boolean,
): Set<number> {
  const early = new Set<number>();
  const touched = new Set<string>();
  for (const [index, step] of steps.entries()) {
    if (held[index] || step.kind === "inapplicable") continue;
    if (step.kind !== "probe") {
      if (step.kind === "say" || step.kind === "wait" || can(step.kind)) break;
      continue;
    }
    const name = step.place.kind === "new" ? null : step.place.name;
    const free = step.risk === "harmless" && step.environment === null && !step.needs.includes("memory");
    if (free && (name === null || !touched.has(name))) early.add(index);
    else if (name !== null) touched.add(name);
  }
  return early;
}
