import { chat, plainUsage, unpaired, wholeCall } from "./chat.js";
import { first, hasBearer, pieces, random, refusal, unknownField } from "./shared.js";

// The request models in https://github.com/mistralai/client-python
// They lack `stream_options`; that the server refuses it is unconfirmed.
const fields = `model messages temperature top_p max_tokens stream stop random_seed metadata response_format
  tools tool_choice presence_penalty frequency_penalty n prediction parallel_tool_calls reasoning_effort
  prompt_mode guardrails prompt_cache_key safe_prompt`;
const assistantFields = "role content tool_calls prefix";

const model = "mistral-medium-3-5";

const error = (message, type, code = null) =>
  refusal(400, message, { object: "error", message, type, param: null, code });
const outOfOrder = (message) => error(message, "invalid_request_message_order", "3230");

// Here `message` is an object.
const extra = (loc, input) =>
  refusal(422, `${loc.join(".")}: Extra inputs are not permitted`, {
    object: "error",
    message: {
      detail: [
        { type: "extra_forbidden", loc: ["body", ...loc], msg: "Extra inputs are not permitted", input },
      ],
    },
    type: "invalid_request_error",
    param: null,
    code: null,
  });

const mayFollow = {
  system: ["system", "user", "assistant"],
  user: ["system", "user", "assistant"],
  assistant: ["user", "assistant", "tool"],
  tool: ["user", "assistant", "tool"],
};
const thinking = (text) => ({ type: "thinking", thinking: [{ type: "text", text }] });

export const mistral = {
  model,
  secondModel: "mistral-large-2512",
  base: "/v1",
  env: ({ baseUrl, key }) => ({ MISTRAL_BASE_URL: baseUrl, MISTRAL_API_KEY: key }),
  // The real model may need effort "high" to think. Thinking unasked shows a client the harder shape.
  thinks: (body) => body.model === model && body.reasoning_effort !== "none",
  api: chat({
    callId: () => random(9),
    callDeltas: wholeCall,
    countUsage: plainUsage,
    closing: (usage) => ({ usage }),
    // Content becomes a list of chunks: https://docs.mistral.ai/capabilities/reasoning/
    dress(message, { text, reasoning }) {
      message.tool_calls ??= null;
      message.content = reasoning ? [thinking(reasoning), ...(text ? [{ type: "text", text }] : [])] : text;
      return { before: pieces(reasoning).map((piece) => ({ content: [thinking(piece)] })) };
    },
  }),
  rules: {
    // Wording unconfirmed.
    key: (context) => !hasBearer(context) && refusal(401, "Unauthorized", { detail: "Unauthorized" }),
    // https://github.com/editor-code-assistant/eca/issues/231
    field: ({ body }) => unknownField(body, fields, (field) => extra([field], body[field])),
    // https://github.com/charmbracelet/crush/issues/1590
    messageField: ({ body }) =>
      first(
        body.messages,
        (message, n) =>
          message.role === "assistant" &&
          unknownField(message, assistantFields, (field) =>
            extra(["messages", n, "assistant", field], message[field]),
          ),
      ),
    // Wording unconfirmed.
    model: ({ body, known }) => !known && error(`Invalid model: ${body.model}`, "invalid_model", "1500"),
    // https://github.com/anomalyco/models.dev/pull/1986; wording unconfirmed.
    effort: ({ body }) =>
      body.reasoning_effort != null &&
      !(body.model === model && ["none", "high"].includes(body.reasoning_effort)) &&
      error(
        `reasoning_effort='${body.reasoning_effort}' is not supported for this model`,
        "invalid_request_invalid_args",
        "3051",
      ),
    // https://github.com/OpenHands/OpenHands/issues/8685
    empty: ({ body }) =>
      body.messages.some(
        ({ role, content, tool_calls }) => role === "assistant" && !content?.length && !tool_calls?.length,
      ) &&
      error(
        "Assistant message must have either content or tool_calls, but not none.",
        "invalid_request_error",
      ),
    // From here to `pairing`:
    // https://github.com/mistralai/mistral-common/blob/main/src/mistral_common/protocol/instruct/validator.py
    callId: ({ body }) =>
      first(
        body.messages.flatMap((message) => message.tool_calls ?? []),
        ({ id }) =>
          !/^[a-zA-Z0-9]{9}$/.test(id) &&
          error(
            `Tool call id was ${id} but must be a-z, A-Z, 0-9, with a length of 9.`,
            "invalid_request_error",
          ),
      ),
    // The validator now lets a user follow a tool, which was refused in the older model's day:
    // https://github.com/onyx-dot-app/onyx/issues/6458
    order: ({ body }) =>
      first(body.messages.slice(1), ({ role }, n) => {
        const previous = body.messages[n].role;
        const refused =
          !mayFollow[previous]?.includes(role) ||
          (body.model !== model && previous === "tool" && role === "user");
        return refused && outOfOrder(`Unexpected role '${role}' after role '${previous}'`);
      }),
    last: ({ body }) => {
      const { role, prefix } = body.messages.at(-1);
      const message = `Expected last role User or Tool (or Assistant with prefix True) for serving but got ${role}`;
      return !["user", "tool"].includes(role) && !prefix && outOfOrder(message);
    },
    pairing: ({ body }) => {
      const refuse = () => outOfOrder("Not the same number of function calls and responses");
      return unpaired(body.messages, refuse, refuse);
    },
    // Wording unconfirmed.
    overflow: ({ size, limit }) =>
      size > limit &&
      error(
        `Prompt contains ${size} tokens and 0 draft tokens, too large for model with ${limit} maximum context length`,
        "invalid_request_invalid_args",
        "3051",
      ),
  },
};
