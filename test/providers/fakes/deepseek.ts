import { chat, reasoningIn } from "./chat.js";
import { pairing } from "./openai.js";
import { first, hasBearer, invalid, partsOf, random, refusal } from "./shared.js";

const model = "deepseek-v4-pro";
const bad = (message) => invalid(message, null, "invalid_request_error");
const thinks = (body) => body.thinking?.type !== "disabled" && body.reasoning_effort !== "none";
const assistants = (body) => body.messages.filter(({ role }) => role === "assistant");
const passBack = () => bad("The `reasoning_content` in the thinking mode must be passed back to the API.");

// It has no rule on unknown fields, `max_completion_tokens` among them: no report shows one.
export const deepseek = {
  model,
  secondModel: "deepseek-flash",
  base: "",
  env: ({ baseUrl, key }) => ({ DEEPSEEK_BASE_URL: baseUrl, DEEPSEEK_API_KEY: key }),
  thinks,
  api: chat({
    callId: (index) => `call_0${index}_${random(24)}`,
    dress(message, turn) {
      message.content ??= "";
      return reasoningIn("reasoning_content")(message, turn);
    },
    countUsage: (usage) => ({
      ...usage,
      prompt_cache_hit_tokens: 0,
      prompt_cache_miss_tokens: usage.prompt_tokens,
    }),
    closing: (usage) => ({ usage }),
  }),
  rules: {
    // Wording unconfirmed, for both.
    key: (context) => {
      const message = "Authentication Fails, Your api key is invalid";
      const error = { message, type: "authentication_error", param: null, code: "invalid_request_error" };
      return !hasBearer(context) && refusal(401, message, { error });
    },
    model: ({ known }) => !known && bad("Model Not Exist"),
    // https://github.com/carlrobertoh/ProxyAI/issues/834
    empty: ({ body }) =>
      first(
        assistants(body),
        (message) =>
          message.content == null &&
          !message.tool_calls?.length &&
          bad("Invalid assistant message: content or tool_calls must be set"),
      ),
    // https://github.com/decolua/9router/issues/773
    role: ({ body }) =>
      first(
        body.messages,
        ({ role }, n) =>
          role === "developer" &&
          bad(
            `Failed to deserialize the JSON body into the target type: messages[${n}].role: unknown variant \`developer\``,
          ),
      ),
    // Unconfirmed. It stands for every model that takes no images.
    textOnly: ({ body }) =>
      first(
        body.messages,
        ({ content }, n) =>
          partsOf(content).some(({ type }) => type === "image_url") &&
          bad(
            `Failed to deserialize the JSON body into the target type: messages[${n}]: unknown variant \`image_url\`, expected \`text\``,
          ),
      ),
    // https://github.com/TurixAI/TuriX-CUA/issues/15
    pairing: pairing(bad),
    // Turns that called a tool: https://api-docs.deepseek.com/zh-cn/guides/thinking_mode/
    // Plain turns too, when the request has tools: https://github.com/NousResearch/hermes-agent/pull/15228
    reasoning: ({ body }) =>
      thinks(body) &&
      assistants(body).some(
        (message) => (body.tools?.length || message.tool_calls?.length) && message.reasoning_content == null,
      ) &&
      passBack(),
    // Pro refuses "" and takes " ": https://github.com/NousResearch/hermes-agent/pull/17341
    // "" has also been seen to pass: https://github.com/earendil-works/pi/pull/3659
    emptyReasoning: ({ body }) =>
      thinks(body) &&
      body.model === model &&
      assistants(body).some((message) => message.tool_calls?.length && message.reasoning_content === "") &&
      passBack(),
    // Wording unconfirmed.
    overflow: ({ size, limit }) =>
      size > limit &&
      bad(
        `This model's maximum context length is ${limit} tokens. However, you requested ${size} tokens (${size} in the messages, 0 in the completion). Please reduce the length of the messages or completion.`,
      ),
  },
};
