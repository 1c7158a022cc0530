import type { Contract } from "../contract/contract.js";
import { renderContract } from "../contract/render.js";
import type { AgentOptions } from "../protocol/launch.js";

export function identityBlock(contract: Contract): string {
  return [
    "This is your identity. It lasts across conversations, and only your operator's control plane changes it.",
    `<identity>\n${renderContract(contract)}\n</identity>`,
  ].join("\n");
}

/** Ordered from the text that changes least to the text that changes most, for providers' prompt caches. */
export function standingPrompt(options: AgentOptions, contract: Contract | null): string {
  return [
    options.body ? `You are an agent running on the ${options.body} runtime.` : "You are an agent.",
    options.instructions,
    options.facts.length > 0 && `<facts>\n${options.facts.map((fact) => `- ${fact}`).join("\n")}\n</facts>`,
    contract && options.identity === "installed" && identityBlock(contract),
  ]
    .filter(Boolean)
    .join("\n\n");
}
