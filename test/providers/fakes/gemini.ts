import { chat, currentSteps, plainUsage } from "./chat.js";
import { first, hasBearer, random, refusal, unknownField } from "./shared.js";

// Unconfirmed as a whole list.
const fields = `model messages stream stream_options max_tokens max_completion_tokens temperature top_p n stop
  seed presence_penalty tools tool_choice parallel_tool_calls response_format reasoning_effort extra_body user
  service_tier modalities audio`;

/** Stands in for the signature of a call that Gemini did not make: https://github.com/jeremychone/rust-genai/pull/115 */
export const dummySignature = "skip_thought_signature_validator";

export const unsigned = (name) =>
  `Function call is missing a thought_signature in functionCall parts. This is required for tools to work correctly, and missing thought_signature may lead to degraded model performance. Additional data, function call \`default_api:${name}\` , position 2. Please refer to https://ai.google.dev/gemini-api/docs/thought-signatures for more details.`;

const error = (message, code = 400, status = "INVALID_ARGUMENT") =>
  refusal(code, message, [{ error: { code, message, status } }]);
const signatureOf = (holder) => holder.extra_content?.google?.thought_signature;

export const gemini = {
  model: "gemini-3.1-pro-preview",
  secondModel: "gemini-3-flash-preview",
  base: "/v1beta/openai",
  env: ({ baseUrl, key }) => ({ GEMINI_BASE_URL: baseUrl, GEMINI_API_KEY: key }),
  thinks: () => true,
  api: chat({
    // Streamed calls come whole and without an index: https://github.com/noho/dayu-agent/issues/45
    callId: () => random(8).toLowerCase(),
    callDeltas: (call) => [call],
    // https://github.com/googleapis/python-genai/issues/2868
    streamedFinish: (finish) => (finish === "tool_calls" ? "stop" : finish),
    // Thinking shows only in the total, and `additionalProperties` is accepted:
    // https://github.com/pydantic/pydantic-ai/blob/main/tests/models/cassettes/test_openai/test_compatible_api_with_tool_calls_without_id.yaml
    countUsage: (usage) => ({
      ...plainUsage(usage),
      completion_tokens: usage.completion_tokens - usage.completion_tokens_details.reasoning_tokens,
    }),
    dress(message, { sign }) {
      const signed = { extra_content: { google: { thought_signature: sign() } } };
      Object.assign(message.tool_calls?.[0] ?? message, signed);
      if (!message.content) delete message.content;
      return { after: message.tool_calls ? [] : [signed] };
    },
  }),
  rules: {
    // https://github.com/google/timesketch/pull/3703
    key: (context) => !hasBearer(context) && error("API key not valid. Please pass a valid API key."),
    // https://github.com/MinLL/SkyrimNet-GamePlugin/issues/77
    field: ({ body }) =>
      unknownField(body, fields, (field) =>
        error(`Invalid JSON payload received. Unknown name "${field}": Cannot find field.`),
      ),
    // Wording unconfirmed.
    model: ({ body, known }) =>
      !known &&
      error(
        `models/${body.model} is not found for API version v1main, or is not supported for generateContent.`,
        404,
        "NOT_FOUND",
      ),
    // Only the first call of each step in the current turn is checked:
    // https://ai.google.dev/gemini-api/docs/thought-signatures, https://github.com/vercel/ai/issues/15550
    unsigned: ({ body }) =>
      first(
        currentSteps(body.messages),
        ({ tool_calls: [call] }) => !signatureOf(call) && error(unsigned(call.function.name)),
      ),
    // https://github.com/google-gemini/gemini-cli/issues/14620
    signature: ({ body, issued }) =>
      first(
        body.messages.flatMap((message) => message.tool_calls ?? []).map(signatureOf),
        (signature) =>
          signature &&
          signature !== dummySignature &&
          !issued.has(signature) &&
          error("Corrupted thought signature."),
      ),
    // Wording unconfirmed.
    overflow: ({ size, limit }) =>
      size > limit &&
      error(`The input token count (${size}) exceeds the maximum number of tokens allowed (${limit}).`),
  },
};
