import { dataIn, first, invalid, isPng, paced, partsOf, pieces, random, textOf } from "./shared.js";

const isSystem = (message) => ["system", "developer"].includes(message?.role);

function read({ messages, tools }) {
  const start = isSystem(messages[0]) ? 1 : 0;
  return {
    system: start ? textOf(messages[0].content) : "",
    tools: (tools ?? []).map((tool) => tool.function),
    messages: messages.slice(start).map((message) => ({
      role: isSystem(message) ? "system" : message.role,
      text: textOf(message.content),
      call: message.tool_call_id,
      calls: (message.tool_calls ?? []).map(({ id, function: f }) => ({
        id,
        name: f.name,
        input: f.arguments,
      })),
    })),
  };
}

const splitCall = ({ function: f, ...call }, index) => [
  { index, ...call, function: { name: f.name, arguments: "" } },
  ...pieces(f.arguments).map((piece) => ({ index, function: { arguments: piece } })),
];

export const wholeCall = (call, index) => [{ index, ...call }];

/**
 * Chat Completions, in a provider's dialect. `dress(message, turn)` adds the provider's own fields to
 * a reply, and returns the deltas that carry them `before` and `after` the answer in a stream.
 */
export function chat({
  callId = () => `call_${random(24)}`,
  dress = () => ({}),
  callDeltas = splitCall,
  countUsage = (usage) => usage,
  streamedFinish = (finish) => finish,
  // Fields of the finishing chunk. Without them, usage has a chunk of its own, on request.
  closing = null,
  opening = [],
} = {}) {
  function write(turn) {
    const { body, text, calls, tokens } = turn;
    const message = { role: "assistant", content: text === "" && calls.length > 0 ? null : text };
    if (calls.length > 0)
      message.tool_calls = calls.map(({ name, input }, index) => ({
        id: callId(index),
        type: "function",
        function: { name, arguments: input },
      }));
    const { before = [], after = [] } = dress(message, turn) ?? {};
    const finish = turn.finish ?? (calls.length > 0 ? "tool_calls" : "stop");
    const usage = countUsage({
      prompt_tokens: tokens.input,
      completion_tokens: tokens.output,
      total_tokens: tokens.input + tokens.output,
      prompt_tokens_details: { cached_tokens: 0 },
      completion_tokens_details: { reasoning_tokens: tokens.reasoning },
    });
    const head = { id: `chatcmpl-${random(24)}`, created: Math.floor(Date.now() / 1000), model: body.model };
    const chunkHead = { ...head, object: "chat.completion.chunk" };
    const chunk = (delta, finish_reason = null) => ({
      ...chunkHead,
      choices: [{ index: 0, delta, finish_reason }],
    });
    return {
      whole: {
        ...head,
        object: "chat.completion",
        choices: [{ index: 0, message, finish_reason: finish }],
        usage,
      },
      events: [
        ...opening,
        chunk({ role: "assistant", content: "" }),
        ...before.map((delta) => chunk(delta)),
        ...paced(text, (content) => chunk({ content })),
        ...(message.tool_calls ?? []).flatMap(callDeltas).map((call) => chunk({ tool_calls: [call] })),
        ...after.map((delta) => chunk(delta)),
        { ...chunk({}, streamedFinish(finish)), ...closing?.(usage) },
        ...(!closing && body.stream_options?.include_usage ? [{ ...chunkHead, choices: [], usage }] : []),
        "data: [DONE]",
      ],
    };
  }
  return { path: "/chat/completions", read, write, rules: { images } };
}

/** Dresses a reply whose reasoning is plain text in `field`. */
export const reasoningIn =
  (field) =>
  (message, { reasoning }) => {
    if (!reasoning) return;
    message[field] = reasoning;
    return { before: pieces(reasoning).map((piece) => ({ [field]: piece })) };
  };

// Only ChatCompletionUserMessageParam has ChatCompletionContentPartImage, in https://github.com/openai/openai-node.
// Wording unconfirmed. The servers that copy the API are held to the same.
export const images = ({ body }) =>
  first(body.messages, ({ role, content }, n) =>
    first(partsOf(content), ({ type, image_url }) => {
      if (type === "text" || type === "thinking") return;
      if (type !== "image_url") return invalid(`Invalid value: '${type}'.`, `messages[${n}].content`);
      if (role !== "user")
        return invalid(`Image URLs are only allowed for messages with role 'user'.`, `messages[${n}]`);
      return !isPng(dataIn(image_url?.url)) && invalid("Invalid base64 image_url.", null, "invalid_base64");
    }),
  );

export const plainUsage = ({ prompt_tokens, completion_tokens, total_tokens }) => ({
  prompt_tokens,
  completion_tokens,
  total_tokens,
});

/** Refuses the first call with no result straight after it, or result with no call. */
export function unpaired(messages, noResult, noCall) {
  let open = [];
  return first([...messages, {}], (message, index) => {
    if (message.role === "tool") {
      if (!open.includes(message.tool_call_id)) return noCall(index);
      open.splice(open.indexOf(message.tool_call_id), 1);
    } else if (open.length > 0) return noResult(open);
    else open = (message.tool_calls ?? []).map(({ id }) => id);
  });
}

/** The assistant turns that called a tool since the user last spoke. */
export const currentSteps = (messages) =>
  messages
    .slice(messages.findLastIndex(({ role }) => role === "user") + 1)
    .filter((m) => m.tool_calls?.length);
