import type { Tool, ToolCall } from "../model/model.js";

// Tools for an agent that has no tool calls: the same actions, written as lines of text.

export function offerActions(tools: readonly Tool[]): string {
  return [
    "You can take the actions below. To take one, reply with a line in this form, then stop and wait for its result:",
    'ACTION name {"argument": "value"}',
    "When you have finished, reply with no such line.",
    ...tools.map(
      ({ name, description, parameters }) =>
        `* ${name}: ${description} Arguments: ${JSON.stringify(parameters)}`,
    ),
  ].join("\n");
}

/** The names of the actions that a turn offers. */
export function offeredActions(text: string): string[] {
  return [...text.matchAll(/^\* (\w+): .* Arguments: \{/gm)].flatMap(([, name]) => name ?? []);
}

export function writeActions(calls: readonly ToolCall[]): string {
  return calls.map(({ name, input }) => `ACTION ${name} ${input}`).join("\n");
}

/** The JSON object at the start of a text, over as many lines as it takes. */
function leadingObject(text: string): string {
  if (!text.startsWith("{")) return "";
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\]|\\.)*"|[{}]/g)) {
    depth += token === "{" ? 1 : token === "}" ? -1 : 0;
    if (depth === 0) return text.slice(0, index + 1);
  }
  return text;
}

/** The first action in a reply, through any Markdown around it. What follows it is the agent guessing the result. */
export function readAction(text: string, id: string): ToolCall | null {
  const match = /^[ \t>*_`-]*ACTION[ \t:*_`]+([a-z]\w*)[\s*`(]*/m.exec(text);
  return (
    match && { id, name: match[1] ?? "", input: leadingObject(text.slice(match.index + match[0].length)) }
  );
}

export const resultPrefix = "Result:\n";
