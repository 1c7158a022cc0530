import { randomUUID } from "node:crypto";
import type { Completion } from "../../model/model.js";

function partsOf(model: string, { outcome, text, calls, usage: { input, output } }: Completion) {
  const stopped = calls.length > 0 ? "tool_calls" : "stop";
  return {
    head: { id: `chatcmpl-${randomUUID()}`, created: Math.floor(Date.now() / 1000), model },
    content: text === "" && calls.length > 0 ? null : text,
    calls: calls.map(({ id, name, input }) => ({
      id,
      type: "function",
      function: { name, arguments: input },
    })),
    finish: outcome === "truncated" ? "length" : outcome === "refused" ? "content_filter" : stopped,
    // Counts that the provider did not give are left out, not made up.
    usage:
      input === null || output === null
        ? undefined
        : { prompt_tokens: input, completion_tokens: output, total_tokens: input + output },
  };
}

export function chatReply(model: string, completion: Completion): object {
  const { head, content, calls, finish, usage } = partsOf(model, completion);
  const message = {
    role: "assistant",
    content,
    refusal: null,
    ...(calls.length > 0 && { tool_calls: calls }),
  };
  const choices = [{ index: 0, message, logprobs: null, finish_reason: finish }];
  return { ...head, object: "chat.completion", choices, usage };
}

/** The same reply as server-sent events. It is sent once the turn is over, so a failure keeps its HTTP status. */
export function chatEvents(model: string, completion: Completion, withUsage: boolean): string {
  const { head, content, calls, finish, usage } = partsOf(model, completion);
  const choice = (delta: object, reason: string | null = null) => ({
    choices: [{ index: 0, delta, finish_reason: reason }],
  });
  const chunks = [
    choice({ role: "assistant", content: "" }),
    ...(content ? [choice({ content })] : []),
    ...calls.map((call, index) => choice({ tool_calls: [{ index, ...call }] })),
    choice({}, finish),
    ...(withUsage && usage ? [{ choices: [], usage }] : []),
  ];
  return [
    ...chunks.map((chunk) => JSON.stringify({ ...head, object: "chat.completion.chunk", ...chunk })),
    "[DONE]",
  ]
    .map((data) => `data: ${data}\n\n`)
    .join("");
}
