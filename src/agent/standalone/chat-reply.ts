import { randomUUID } from "node:crypto";
import type { Completion } from "../../protocol/model.js";

export const headOf = (model: string) => ({
  id: `chatcmpl-${randomUUID()}`,
  created: Math.floor(Date.now() / 1000),
  model,
});

export function partsOf({ outcome, text, calls, usage: { input, output } }: Completion) {
  const stopped = calls.length > 0 ? "tool_calls" : "stop";
  return {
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
  const { content, calls, finish, usage } = partsOf(completion);
  const message = {
    role: "assistant",
    content,
    refusal: null,
    ...(calls.length > 0 && { tool_calls: calls }),
  };
  const choices = [{ index: 0, message, logprobs: null, finish_reason: finish }];
  return { ...headOf(model), object: "chat.completion", choices, usage };
}
