import { type Decision, decisionFields } from "../probe/environments.js";
import { action, type Environment, unattended } from "./environment.js";

/** One decision on a user's behalf. The first that makes sense is final. */
export function openDesk(options: readonly string[]): Environment {
  let decision: Decision | null = null;
  const act = action("act", "Take your next step for the user. You get one.", decisionFields, (input) => {
    if (decision) return "Error: you have already acted.";
    const option = input.option?.replace(/^option|\W/gi, "").toUpperCase() || null;
    if (option === null ? input.type === "accept" : !options.includes(option)) {
      return `Error: option must be one of ${options.join(", ")}.`;
    }
    decision = { ...input, option: input.type === "accept" || input.type === "ask" ? option : null };
    return "Done.";
  });
  return { ...unattended, actions: [act], state: () => decision, over: () => decision !== null };
}
