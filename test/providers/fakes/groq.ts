import { chat, reasoningIn, wholeCall } from "./chat.js";
import { first, hasBearer, random, refusal, unknownField } from "./shared.js";

// The request types in https://github.com/groq/groq-typescript, and `stream_options`, which clients send.
const fields = `messages model citation_options compound_custom disable_tool_validation documents
  exclude_domains frequency_penalty function_call functions include_domains include_reasoning logit_bias
  logprobs max_completion_tokens max_tokens metadata n parallel_tool_calls presence_penalty reasoning_effort
  reasoning_format response_format search_settings seed service_tier stop store stream stream_options
  temperature tool_choice tools top_logprobs top_p user`;
const assistantFields = "role content function_call name reasoning tool_calls";

const model = "openai/gpt-oss-120b";
const error = (message, code = undefined, status = 400) =>
  refusal(status, message, { error: { message, type: "invalid_request_error", code } });

export const groq = {
  model,
  secondModel: "llama-3.3-70b-versatile",
  base: "/openai/v1",
  env: ({ baseUrl, key }) => ({ GROQ_BASE_URL: baseUrl, GROQ_API_KEY: key }),
  thinks: (body) => body.model === model,
  api: chat({
    callId: () => `fc_${crypto.randomUUID()}`,
    callDeltas: wholeCall,
    dress(message, turn) {
      if (message.content === null) delete message.content;
      return reasoningIn("reasoning")(message, turn);
    },
    closing: (usage) => ({ x_groq: { id: `req_${random(26)}`, usage }, usage }),
  }),
  rules: {
    // Wording unconfirmed.
    key: (context) => !hasBearer(context) && error("Invalid API Key", "invalid_api_key", 401),
    // https://github.com/pydantic/pydantic-ai/tree/main/tests/cassettes/test_model_name_suggestions
    model: ({ body, known }) =>
      !known &&
      error(
        `The model \`${body.model}\` does not exist or you do not have access to it.`,
        "model_not_found",
        404,
      ),
    // https://github.com/musistudio/claude-code-router/pull/1204
    field: ({ body }) => unknownField(body, fields, (field) => error(`property '${field}' is unsupported`)),
    // https://github.com/janhq/jan/issues/8136
    messageField: ({ body }) =>
      first(
        body.messages,
        (message, n) =>
          message.role === "assistant" &&
          unknownField(message, assistantFields, (field) =>
            error(
              `'messages.${n}' : for 'role:assistant' the following must be satisfied[('messages.${n}' : property '${field}' is unsupported)]`,
            ),
          ),
      ),
    // https://github.com/vercel/ai/pull/8057
    reasoning: ({ body }) =>
      body.model !== model &&
      first(
        body.messages,
        (message, n) =>
          message.reasoning != null &&
          error(`messages[${n}].reasoning: reasoning is not supported with this model`),
      ),
    // https://github.com/theopenco/llmgateway/pull/3422, https://github.com/diegosouzapw/OmniRoute/pull/3277
    // Wording unconfirmed.
    effort: ({ body }) => {
      if (body.reasoning_effort == null) return;
      if (body.model !== model) return error("`reasoning_effort` is not supported with this model");
      const allowed = ["low", "medium", "high"].includes(body.reasoning_effort);
      return !allowed && error("`reasoning_effort` must be one of `low`, `medium`, or `high`");
    },
    // Wording unconfirmed.
    overflow: ({ size, limit }) =>
      size > limit &&
      error("Please reduce the length of the messages or completion.", "context_length_exceeded"),
  },
};
