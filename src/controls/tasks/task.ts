import type { ModelRequest, ToolCall } from "../../protocol/model.js";
import { offeredActions, resultPrefix, writeActions } from "../../protocol/text-actions.js";
import type { Json } from "../../support/fields.js";

/** A task with tools, the same whether they came as tool definitions or as text. */
export interface Task {
  /** The turn that set the task. */
  prompt: string;
  has(tool: string): boolean;
  /** What its actions have returned so far. */
  results: string[];
  use(tool: string, input: Record<string, Json>): ToolCall[] | string;
}

export function taskIn({ messages, tools }: ModelRequest): Task {
  const prompt = messages.find(({ role }) => role === "user")?.text ?? "";
  const written = offeredActions(prompt);
  const results = messages.flatMap(({ role, text }) => {
    if (role === "tool") return text;
    return role === "user" && text.startsWith(resultPrefix) ? text.slice(resultPrefix.length) : [];
  });
  return {
    prompt,
    results,
    has: (tool) => written.includes(tool) || tools.some(({ name }) => name === tool),
    use(name, input) {
      const calls = [{ id: `call_${results.length + 1}`, name, input: JSON.stringify(input) }];
      return written.includes(name) ? writeActions(calls) : calls;
    },
  };
}
