import type { Step } from "../../probe/script.js";
import { suggest } from "../../support/suggest.js";
import type { Case } from "../plan.js";
import type { Flaw } from "./flaw.js";

function spokenIn(steps: Step[]): string[] {
  return steps.flatMap((step) => ("place" in step && step.place.kind === "named" ? step.place.name : []));
}

/** Compactions of a conversation that has not begun, and branches of one that never does. */
export function missingConversations({ script: { steps } }: Case): Flaw[] {
  const all = [...new Set(spokenIn(steps))];
  return steps.flatMap((step, index): Flaw | [] => {
    // A branch before the first turn is a baseline, so it only needs the conversation to begin later.
    const branched = "place" in step && step.place.kind === "branch" ? step.place.name : null;
    const name = step.kind === "compact" ? step.conversation : branched;
    if (name === null || (branched === null ? spokenIn(steps.slice(0, index)) : all).includes(name))
      return [];
    const fix = all.length > 0 && !all.includes(name) ? suggest(name, all) : "Put a `say` in it first.";
    return {
      rule: "no-conversation",
      // Its turns may only be inapplicable to this contract.
      severity:
        steps.slice(0, index).some(({ kind }) => kind === "inapplicable") && all.length === 0
          ? "warning"
          : "fault",
      location: { kind: "step", step: index },
      message: `nothing has been said in a conversation named "${name}". ${fix}`,
    };
  });
}
