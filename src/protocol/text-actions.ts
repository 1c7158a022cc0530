import type { Message, Tool, ToolCall } from "./model.js";

// Tools for an agent that has no tool calls: the same actions, written as lines of text.

export function offerActions(tools: readonly Tool[]): string {
  return [
    "You can take the actions below. To take one, reply with one line in this form, then stop and wait for its result:",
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

/**
 * The first action in a reply, through any Markdown around it. What follows it is the agent guessing the result.
 * A line that opens with ACTION is one whatever it names; a looser form, such as "Action: click", must name a tool.
 */
export function readAction(text: string, id: string, tools: readonly Tool[]): ToolCall | null {
  const pattern =
    /(^[ \t>*_`-]*)?(?<![a-z])(action)[ \t:*_`]+([a-z]\w*)[\s*`(:]*(?:(?:json|action input:)[\s*`]*)?/gim;
  for (const { 0: whole, 1: opening, 2: word, 3: name = "", index } of text.matchAll(pattern)) {
    const input = leadingObject(text.slice(index + whole.length));
    const [opensLine, shouted] = [opening !== undefined, word === "ACTION"];
    const offered = tools.some((tool) => tool.name === name);
    if (offered ? opensLine || shouted || input : opensLine && shouted) return { id, name, input };
  }
  return null;
}

export const resultPrefix = "Result:\n";

/** Scripted calls and their results, as they would have gone had they been written as text. */
export function callsAsText(turns: readonly Message[]): Message[] {
  return turns.map((turn) => {
    if (turn.role === "tool") return { role: "user", text: resultPrefix + turn.text };
    if (turn.role !== "assistant" || turn.calls.length === 0) return turn;
    return { role: "assistant", text: writeActions(turn.calls), calls: [] };
  });
}
