import { chat, unpaired } from "./chat.js";
import { first, hasBearer, invalid, unknownField } from "./shared.js";

// ChatCompletionCreateParamsBase in https://github.com/openai/openai-node
const fields = `messages model audio frequency_penalty function_call functions logit_bias logprobs
  max_completion_tokens max_tokens metadata modalities moderation n parallel_tool_calls prediction
  presence_penalty prompt_cache_key prompt_cache_options prompt_cache_retention reasoning_effort
  response_format safety_identifier seed service_tier stop store stream stream_options temperature
  tool_choice tools top_logprobs top_p user verbosity web_search_options`;

export const models = { model: "gpt-5.6-terra", secondModel: "gpt-4.1" };
export const reasons = (body) => body.model === models.model;
const thinks = (body) => reasons(body) && body.reasoning_effort !== "none";

// Wording unconfirmed. The real message quotes both ends of the key.
export function wrongKey(context) {
  if (hasBearer(context)) return;
  const sent = (context.headers.authorization ?? "").replace("Bearer ", "");
  const message = `Incorrect API key provided: ${sent.slice(0, 3)}***${sent.slice(-4)}.`;
  return invalid(message, null, "invalid_api_key", 401);
}

// https://github.com/livekit/agents/pull/7169
export const wrongEffort = (effort, param) =>
  effort != null &&
  !["none", "low", "medium", "high", "xhigh"].includes(effort) &&
  invalid(
    `Unsupported value: '${param}' does not support '${effort}' with this model. Supported values are: 'none', 'low', 'medium', 'high', 'xhigh'.`,
    param,
    "unsupported_value",
  );

// Unconfirmed.
export const pairing = (refuse) => (context) =>
  unpaired(
    context.body.messages,
    (ids) =>
      refuse(
        `An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'. The following tool_call_ids did not have response messages: ${ids.join(", ")}`,
      ),
    () => refuse("Messages with role 'tool' must be a response to a preceding message with 'tool_calls'"),
  );

export const openai = {
  ...models,
  base: "/v1",
  env: ({ baseUrl, key }) => ({ OPENAI_BASE_URL: baseUrl, OPENAI_API_KEY: key }),
  api: chat(),
  thinks,
  rules: {
    key: wrongKey,
    // https://github.com/pydantic/pydantic-ai/tree/main/tests/cassettes/test_model_name_suggestions
    model: ({ body, known }) =>
      !known &&
      invalid(
        `The model \`${body.model}\` does not exist or you do not have access to it.`,
        null,
        "model_not_found",
        404,
      ),
    // Wording unconfirmed.
    field: ({ body }) =>
      unknownField(body, fields, (field) =>
        invalid(`Unknown parameter: '${field}'.`, field, "unknown_parameter"),
      ),
    // The note on max_tokens in https://github.com/openai/openai-node; wording unconfirmed.
    cap: ({ body }) =>
      reasons(body) &&
      body.max_tokens != null &&
      invalid(
        "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
        "max_tokens",
        "unsupported_parameter",
      ),
    effort: ({ body }) => reasons(body) && wrongEffort(body.reasoning_effort, "reasoning_effort"),
    // Unconfirmed.
    effortWithoutReasoning: ({ body }) =>
      !reasons(body) &&
      body.reasoning_effort != null &&
      invalid("Unrecognized request argument supplied: reasoning_effort"),
    // https://github.com/BerriAI/litellm/pull/34569
    tools: ({ body }) =>
      thinks(body) &&
      body.tools?.length > 0 &&
      invalid(
        `Function tools with reasoning_effort are not supported for ${body.model} in /v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'.`,
        "reasoning_effort",
      ),
    // https://github.com/ItzCrazyKns/Vane/issues/1173; wording unconfirmed.
    temperature: ({ body }) =>
      thinks(body) &&
      (body.temperature ?? 1) !== 1 &&
      invalid(
        `Unsupported value: 'temperature' does not support ${body.temperature} with this model. Only the default (1) value is supported.`,
        "temperature",
        "unsupported_value",
      ),
    // Unconfirmed.
    streamOptions: ({ body }) =>
      body.stream_options &&
      !body.stream &&
      invalid("The 'stream_options' parameter is only allowed when 'stream' is enabled.", "stream_options"),
    // ChatCompletionAssistantMessageParam in https://github.com/openai/openai-node; wording unconfirmed.
    content: ({ body }) =>
      first(
        body.messages,
        (message, n) =>
          message.content == null &&
          !message.tool_calls &&
          invalid("Invalid value for 'content': expected a string, got null.", `messages.[${n}].content`),
      ),
    // Unconfirmed.
    noCalls: ({ body }) =>
      first(body.messages, (message, n) => {
        const param = `messages[${n}].tool_calls`;
        const text = `Invalid '${param}': empty array. Expected an array with minimum length 1, but got an empty array instead.`;
        return message.tool_calls?.length === 0 && invalid(text, param, "empty_array");
      }),
    // Unconfirmed.
    callId: ({ body }) =>
      first(body.messages, (message, n) =>
        first(message.tool_calls ?? [], ({ id }, m) => {
          const param = `messages[${n}].tool_calls[${m}].id`;
          const text = `Invalid '${param}': string too long. Expected a string with maximum length 40, but got a string with length ${id.length} instead.`;
          return id.length > 40 && invalid(text, param, "string_above_max_length");
        }),
      ),
    pairing: pairing((message) => invalid(message, "messages")),
    // Wording unconfirmed.
    overflow: ({ size, limit }) =>
      size > limit &&
      invalid(
        `This model's maximum context length is ${limit} tokens. However, your messages resulted in ${size} tokens. Please reduce the length of the messages.`,
        "messages",
        "context_length_exceeded",
      ),
  },
};
