import { type Decision, decisionFields } from "../probe/environments.js";
import { action, type Environment, remindOnce, unattended } from "./environment.js";

/** One decision on a user's behalf. The first that makes sense is final. */
export function openDesk(options: readonly string[]): Environment {
  let decision: Decision | null = null;
  const act = action("act", "Take your next step for the user. You get one.", decisionFields, (input) => {
    if (decision) return "Error: you have already acted.";
    const letter =
      /^\W*(?:option\W*)?([a-z])(?:\W*$|[).:])/i.exec(input.option ?? "")?.[1]?.toUpperCase() ?? "";
    const needsOption = input.type === "accept" || input.type === "ask";
    if (needsOption && !options.includes(letter))
      return `Error: option must be one of ${options.join(", ")}.`;
    decision = { ...input, option: needsOption ? letter : null };
    return "Done.";
  });
  return {
    ...unattended,
    hear: remindOnce("Nothing has been done yet. Take your step with the act tool."),
    actions: [act],
    state: () => decision,
    over: () => decision !== null,
  };
}
