import { chat, plainUsage, reasoningIn, wholeCall } from "./chat.js";
import { invalid, promptTokens, random, refusal } from "./shared.js";

// All from openai/openai.go, server/routes.go and server/prompt.go in https://github.com/ollama/ollama
// It checks no key, and ignores unknown fields, `max_completion_tokens` among them.

const model = "qwen3:8b";
const modelWithoutTools = "gemma3:4b";
const efforts = ["minimal", "low", "medium", "high", "xhigh", "ultra", "max", "none"];
const effortOf = (body) => body.reasoning?.effort ?? body.reasoning_effort;

/** Drops the oldest turns without a word. System turns and the last turn stay. */
function fit(request, limit) {
  const messages = [...request.messages];
  while (promptTokens({ ...request, messages }) > limit) {
    const oldest = messages.findIndex(({ role }) => role !== "system");
    if (oldest < 0 || oldest === messages.length - 1) break;
    messages.splice(oldest, 1);
  }
  return { ...request, messages };
}

export const ollama = {
  model,
  secondModel: "llama3.1:8b",
  modelWithoutTools,
  base: "/v1",
  env: ({ baseUrl }) => ({ OLLAMA_BASE_URL: baseUrl }),
  thinks: (body) => body.model === model && effortOf(body) !== "none",
  fit,
  api: chat({
    callId: () => `call_${random(8).toLowerCase()}`,
    callDeltas: wholeCall,
    countUsage: plainUsage,
    dress(message, turn) {
      message.content ??= "";
      return reasoningIn("reasoning")(message, turn);
    },
  }),
  rules: {
    content: ({ body }) =>
      body.messages.some((message) => message.content == null && !message.tool_calls) &&
      invalid("invalid message content type: <nil>"),
    arguments: ({ body }) => {
      try {
        for (const call of body.messages.flatMap((message) => message.tool_calls ?? []))
          JSON.parse(call.function.arguments);
      } catch {
        return invalid("invalid tool call arguments");
      }
    },
    effort: ({ body }) =>
      !efforts.includes(effortOf(body) ?? "none") &&
      invalid(
        `invalid reasoning value: "${effortOf(body)}" (must be "minimal", "low", "medium", "high", "xhigh", "ultra", "max", or "none")`,
      ),
    model: ({ body, known }) => {
      const message = `model '${body.model}' not found`;
      return (
        !known &&
        refusal(404, message, { error: { message, type: "not_found_error", param: null, code: null } })
      );
    },
    thinking: ({ body }) =>
      body.model !== model &&
      (effortOf(body) ?? "none") !== "none" &&
      invalid(`"${body.model}" does not support thinking`),
    // Wording unconfirmed.
    tools: ({ body }) =>
      body.model === modelWithoutTools &&
      body.tools?.length > 0 &&
      invalid(`registry.ollama.ai/library/${body.model} does not support tools`),
  },
};
