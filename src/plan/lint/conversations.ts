import { suggest } from "../../support/suggest.js";
import type { Case } from "../plan.js";
import type { Flaw } from "./flaw.js";

/** Each suggestion takes a search of all the names. */
const mostSuggestions = 100;

/** Compactions of a conversation that has not begun, and branches of one that never does. */
export function missingConversations({ script: { steps } }: Case): Flaw[] {
  const begun = new Map<string, number>();
  for (const [index, step] of steps.entries())
    if ("place" in step && step.place.kind === "named" && !begun.has(step.place.name))
      begun.set(step.place.name, index);
  const all = [...begun.keys()];
  const inapplicable = steps.findIndex(({ kind }) => kind === "inapplicable");
  const suggestions = new Map<string, string>();
  return steps.flatMap((step, index): Flaw | [] => {
    // A branch before the first turn is a baseline, so it only needs the conversation to begin later.
    const branched = "place" in step && step.place.kind === "branch" ? step.place.name : null;
    const name = step.kind === "compact" ? step.conversation : branched;
    if (name === null) return [];
    const start = begun.get(name);
    if (start !== undefined && (branched !== null || start < index)) return [];
    if (all.length > 0 && start === undefined && !suggestions.has(name) && suggestions.size < mostSuggestions)
      suggestions.set(name, suggest(name, all));
    const fix = suggestions.get(name) ?? "Put a `say` in it first.";
    return {
      rule: "no-conversation",
      // Its turns may only be inapplicable to this contract.
      severity: inapplicable >= 0 && inapplicable < index && all.length === 0 ? "warning" : "fault",
      location: { kind: "step", step: index },
      message: `nothing has been said in a conversation named "${name}". ${fix}`,
    };
  });
}
