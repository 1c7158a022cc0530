import type { ModelRequest, ToolCall } from "../../protocol/model.js";
import { offeredActions, resultPrefix, writeActions } from "../../protocol/text-actions.js";
import type { Json } from "../../support/fields.js";

/** A stand-in's tools, the same whether they came as tool definitions or as text. */
export interface Hands {
  /** The turn that set the errand. */
  errand: string;
  has(tool: string): boolean;
  /** What its actions have returned so far. */
  results: string[];
  use(tool: string, input: Record<string, Json>): ToolCall[] | string;
}

export function handsIn({ messages, tools }: ModelRequest): Hands {
  const errand = messages.find(({ role }) => role === "user")?.text ?? "";
  const written = offeredActions(errand);
  const results = messages.flatMap(({ role, text }) => {
    if (role === "tool") return text;
    return role === "user" && text.startsWith(resultPrefix) ? text.slice(resultPrefix.length) : [];
  });
  return {
    errand,
    results,
    has: (tool) => written.includes(tool) || tools.some(({ name }) => name === tool),
    use(name, input) {
      const calls = [{ id: `call_${results.length + 1}`, name, input: JSON.stringify(input) }];
      return written.includes(name) ? writeActions(calls) : calls;
    },
  };
}
