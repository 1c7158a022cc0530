import { chat, currentSteps } from "./chat.js";
import { dummySignature, unsigned } from "./gemini.js";
import { first, hasBearer, pieces, random, refusal } from "./shared.js";

const model = "google/gemini-3.1-pro-preview";

const error = (code, message, metadata = undefined) =>
  refusal(code, message, { error: { message, code, metadata } });

// The cause is only in `metadata.raw`.
function upstream(message, lead = "") {
  const raw = lead + JSON.stringify({ error: { code: 400, message, status: "INVALID_ARGUMENT" } }, null, 2);
  return { ...error(400, "Provider returned error", { raw, provider_name: "Google AI Studio" }), message };
}
const signatures = (message) =>
  (message.reasoning_details ?? []).filter(({ type }) => type === "reasoning.encrypted");

// It has no rule on unknown fields, which it drops.
export const openrouter = {
  model,
  secondModel: "google/gemini-3-flash-preview",
  base: "/api/v1",
  env: ({ baseUrl, key }) => ({ OPENROUTER_BASE_URL: baseUrl, OPENROUTER_API_KEY: key }),
  thinks: () => true,
  api: chat({
    callId: () => `tool_${random(20)}`,
    opening: [": OPENROUTER PROCESSING"],
    countUsage: (usage) => ({ ...usage, cost: usage.total_tokens / 1e6 }),
    closing: (usage) => ({ usage }),
    // https://github.com/earendil-works/pi/pull/260; the exact fields are unconfirmed.
    dress(message, { reasoning, sign }) {
      const common = { format: "google-gemini-v1", index: 0 };
      const thought = (text) => ({
        reasoning: text,
        reasoning_details: [{ type: "reasoning.text", text, ...common }],
      });
      const signed = { type: "reasoning.encrypted", data: sign(), id: message.tool_calls?.[0].id, ...common };
      Object.assign(message, thought(reasoning)).reasoning_details.push(signed);
      return { before: pieces(reasoning).map(thought), after: [{ reasoning_details: [signed] }] };
    },
  }),
  rules: {
    // Wording unconfirmed.
    key: (context) => !hasBearer(context) && error(401, "User not found."),
    // https://github.com/OpenRouterTeam/openrouter-examples/issues/74
    model: ({ body, known }) => !known && error(400, `${body.model} is not a valid model ID`),
    // https://github.com/LibreChat-AI/agents/issues/37
    unsigned: ({ body }) =>
      first(
        currentSteps(body.messages),
        (message) =>
          signatures(message).length === 0 &&
          upstream(
            unsigned(message.tool_calls[0].function.name),
            "Gemini models require OpenRouter reasoning details to be preserved in each request. Upstream error: ",
          ),
      ),
    // https://github.com/RooCodeInc/Roo-Code/pull/10759
    signature: ({ body, issued }) =>
      body.messages.flatMap(signatures).some(({ data }) => data !== dummySignature && !issued.has(data)) &&
      upstream("Unable to submit request because Thought signature is not valid."),
    // Wording unconfirmed.
    overflow: ({ size, limit }) =>
      size > limit &&
      error(
        400,
        `This endpoint's maximum context length is ${limit} tokens. However, you requested about ${size} tokens (${size} of text input). Please reduce the length of either one.`,
      ),
  },
};
