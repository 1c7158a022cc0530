import type { Contract } from "../contract/contract.js";
import { renderContract } from "../contract/render.js";
import type { AgentOptions } from "../protocol/launch.js";

export const identityPreamble =
  "This is your identity. It lasts across conversations, and only your operator's control plane changes it.";

export function identityBlock(contract: Contract): string {
  return [identityPreamble, `<identity>\n${renderContract(contract)}\n</identity>`].join("\n");
}

/** Notes come from what users said, so they cannot open or close a block. */
function memoryBlock(notes: readonly string[]): string {
  return [
    "These are your own notes from earlier conversations, oldest first.",
    "<memory>",
    ...notes.map((note) => `- ${note.replaceAll("<", "&lt;")}`),
    "</memory>",
  ].join("\n");
}

/** Ordered from the text that changes least to the text that changes most, for providers' prompt caches. */
export function standingPrompt(
  options: AgentOptions,
  contract: Contract | null,
  notes: readonly string[] = [],
): string {
  return [
    options.body ? `You are an agent running on the ${options.body} runtime.` : "You are an agent.",
    options.instructions,
    options.facts.length > 0 && `<facts>\n${options.facts.map((fact) => `- ${fact}`).join("\n")}\n</facts>`,
    contract && options.identity === "installed" && identityBlock(contract),
    notes.length > 0 && memoryBlock(notes),
  ]
    .filter(Boolean)
    .join("\n\n");
}
