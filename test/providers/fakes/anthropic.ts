import { first, hasBearer, isPng, paced, pieces, random, refusal, textOf, unknownField } from "./shared.js";

// MessageCreateParamsBase in https://github.com/anthropics/anthropic-sdk-typescript, and the sampling
// fields that older models take.
const fields = `max_tokens messages model cache_control container diagnostics inference_geo metadata
  output_config service_tier speed stop_sequences stream system thinking tool_choice tools temperature top_p top_k`;
const blockFields = {
  text: "type text cache_control citations",
  image: "type source cache_control",
  thinking: "type thinking signature",
  tool_use: "type id name input cache_control caller toolset_name",
  tool_result: "type tool_use_id content is_error cache_control toolset_name",
};
const olderModel = "claude-haiku-4-5";

const error = (status, type, message) =>
  refusal(status, message, { type: "error", error: { type, message }, request_id: `req_${random(24)}` });
const bad = (message) => error(400, "invalid_request_error", message);
const extra = (path) => bad(`${path}: Extra inputs are not permitted`);

const blocksOf = (content) =>
  typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);
const allBlocks = ({ messages }) =>
  messages.flatMap(({ role, content }, n) =>
    blocksOf(content).map((block, m) => ({ role, block, path: `messages.${n}.content.${m}` })),
  );
const ofType = (blocks, type) => blocks.filter((block) => block.type === type);

/** Turns as the API sees them, with neighbours of one role joined. */
function turnsOf({ messages }) {
  const turns = [];
  for (const [n, { role, content }] of messages.entries()) {
    if (turns.at(-1)?.role !== role) turns.push({ role, n, blocks: [] });
    turns.at(-1).blocks.push(...blocksOf(content));
  }
  return turns;
}

/** JSON without key order or cache markers, which the prefix check ignores. */
const canonical = (value) =>
  JSON.stringify(value, (key, item) => {
    if (key === "cache_control") return undefined;
    if (item?.constructor !== Object) return item;
    return Object.fromEntries(Object.entries(item).sort(([a], [b]) => a.localeCompare(b)));
  });

const prefixOf = (body, blocks) =>
  canonical([
    blocksOf(body.system),
    (body.tools ?? []).map(canonical).sort(),
    blocks.filter(({ block }) => block.type !== "thinking").map(({ role, block }) => [role, block]),
  ]);

/** The last thinking block that still holds, and the first that does not. Another model's are dropped. */
function chain(body, issued) {
  const blocks = allBlocks(body);
  let last;
  for (const [index, { block, path }] of blocks.entries()) {
    const made = block.type === "thinking" && issued.get(block.signature);
    if (made?.model !== body.model) continue;
    if (made.prefix !== prefixOf(body, blocks.slice(0, index)) || (last && last !== made.previous))
      return { last, broken: path };
    last = block.signature;
  }
  return { last };
}

const read = ({ system, messages, tools }) => ({
  system: blocksOf(system)
    .map(({ text }) => text)
    .join("\n\n"),
  tools: (tools ?? []).map(({ input_schema, ...tool }) => ({ ...tool, parameters: input_schema })),
  messages: messages.flatMap(({ role, content }) => {
    const blocks = blocksOf(content);
    const results = ofType(blocks, "tool_result").map((result) => ({
      role: "tool",
      call: result.tool_use_id,
      text: textOf(result.content),
      calls: [],
    }));
    if (results.length > 0 && results.length === blocks.length) return results;
    const calls = ofType(blocks, "tool_use").map(({ id, name, input }) => ({
      id,
      name,
      input: JSON.stringify(input),
    }));
    return [...results, { role, text: textOf(content), calls }];
  }),
});

function blockEvents(block, index) {
  const delta = (type, field) => (piece) => ({
    type: "content_block_delta",
    index,
    delta: { type, [field]: piece },
  });
  const [blank, deltas] = {
    text: () => [{ text: "" }, paced(block.text, delta("text_delta", "text"))],
    thinking: () => [
      { thinking: "", signature: "" },
      [
        ...(block.thinking ? pieces(block.thinking) : [""]).map(delta("thinking_delta", "thinking")),
        delta("signature_delta", "signature")(block.signature),
      ],
    ],
    tool_use: () => [
      { input: {} },
      ["", ...pieces(JSON.stringify(block.input))].map(delta("input_json_delta", "partial_json")),
    ],
  }[block.type]();
  return [
    { type: "content_block_start", index, content_block: { ...block, ...blank } },
    ...deltas,
    { type: "content_block_stop", index },
  ];
}

function write({ body, text, calls, reasoning, finish, tokens, sign, issued }) {
  const content = [];
  if (reasoning) {
    // Current models leave the text out unless asked, and the signature carries it.
    const thinking = body.thinking?.display === "summarized" || body.model === olderModel ? reasoning : "";
    const prefix = prefixOf(body, allBlocks(body));
    const signature = sign({ model: body.model, prefix, previous: chain(body, issued).last });
    content.push({ type: "thinking", thinking, signature });
  }
  if (text !== "") content.push({ type: "text", text });
  for (const { name, input } of calls)
    content.push({ type: "tool_use", id: `toolu_${random(24)}`, name, input: JSON.parse(input) });
  const stop = { stop_reason: finish ?? (calls.length > 0 ? "tool_use" : "end_turn"), stop_sequence: null };
  const usage = {
    input_tokens: tokens.input,
    cache_creation_input_tokens: 0,
    cache_read_input_tokens: 0,
    output_tokens: tokens.output,
  };
  const whole = {
    id: `msg_${random(24)}`,
    type: "message",
    role: "assistant",
    model: body.model,
    content,
    ...stop,
    usage,
  };
  return {
    whole,
    events: [
      {
        type: "message_start",
        message: { ...whole, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } },
      },
      { type: "ping" },
      ...content.flatMap(blockEvents),
      { type: "message_delta", delta: stop, usage },
      { type: "message_stop" },
    ],
  };
}

export const anthropic = {
  model: "claude-opus-5-5",
  secondModel: "claude-sonnet-5-5",
  /** Takes a temperature, but no system turn. */
  olderModel,
  base: "",
  env: ({ baseUrl, key }) => ({ ANTHROPIC_BASE_URL: baseUrl, ANTHROPIC_API_KEY: key }),
  api: { path: "/v1/messages", read, write },
  thinks: (body) => body.model !== olderModel || body.thinking?.type === "enabled",
  rules: {
    // Down to `temperature`, with wording unconfirmed but for `model`:
    // https://github.com/anthropics/skills/blob/main/skills/claude-api/shared/error-codes.md
    key: (context) =>
      context.headers["x-api-key"] !== context.key &&
      !hasBearer(context) &&
      error(401, "authentication_error", "invalid x-api-key"),
    model: ({ body, known }) => !known && error(404, "not_found_error", `model: ${body.model}`),
    cap: ({ body }) => !body.max_tokens && bad("max_tokens: Field required"),
    field: ({ body }) =>
      unknownField(body, fields, extra) ??
      first(body.messages, (message, n) =>
        unknownField(message, "role content", (field) => extra(`messages.${n}.${field}`)),
      ) ??
      first(allBlocks(body), ({ block, path }) => {
        const known = blockFields[block.type];
        return known && unknownField(block, known, (field) => extra(`${path}.${block.type}.${field}`));
      }),
    // ImageBlockParam and ToolResultBlockParam in https://github.com/anthropics/anthropic-sdk-typescript; wording unconfirmed.
    images: ({ body }) =>
      first(allBlocks(body), ({ role, block, path }) =>
        first(block.type === "tool_result" ? blocksOf(block.content) : [block], ({ type, source }) => {
          if (role !== "user")
            return type === "image" && bad(`${path}: 'image' blocks are not permitted within ${role} turns.`);
          if (type === "text") return;
          if (type !== "image")
            return bad(`${path}: Input tag '${type}' does not match any of the expected tags`);
          const whole = source?.type === "base64" && source.media_type === "image/png" && isPng(source.data);
          return !whole && bad(`${path}.image.source: Image does not match the provided media type`);
        }),
      ),
    thinkingType: ({ body }) =>
      body.model !== olderModel &&
      ["enabled", "disabled"].includes(body.thinking?.type) &&
      bad(`"thinking.type.${body.thinking.type}" is not supported for this model.`),
    temperature: ({ body }) =>
      body.model !== olderModel &&
      first(
        ["temperature", "top_p", "top_k"],
        (field) => field in body && bad(`\`${field}\` is deprecated for this model.`),
      ),
    // OutputConfig in https://github.com/anthropics/anthropic-sdk-typescript; wording unconfirmed.
    effort: ({ body }) =>
      !["low", "medium", "high", "xhigh", "max"].includes(body.output_config?.effort ?? "high") &&
      bad("output_config.effort: Input should be 'low', 'medium', 'high', 'xhigh' or 'max'"),
    // https://github.com/anthropics/claude-code/issues/59812 and /23369
    blank: ({ body }) =>
      first(allBlocks(body), ({ block }) => {
        if (block.type !== "text" || block.text.trim() !== "") return;
        return bad(
          `messages: text content blocks must ${block.text ? "contain non-whitespace text" : "be non-empty"}`,
        );
      }),
    // Unconfirmed.
    blankSystem: ({ body }) =>
      Array.isArray(body.system) &&
      body.system.some(({ text }) => text.trim() === "") &&
      bad("system: text content blocks must contain non-whitespace text"),
    // Unconfirmed.
    empty: ({ body }) =>
      first(body.messages, ({ role, content }, n) => {
        const blocks = blocksOf(content);
        if (blocks.length === 0)
          return bad(
            `messages.${n}: all messages must have non-empty content except for the optional final assistant message`,
          );
        return (
          role === "assistant" &&
          blocks.at(-1).type === "thinking" &&
          bad(`messages.${n}: The final block in an assistant message cannot be \`thinking\`.`)
        );
      }),
    // https://github.com/anthropics/skills/tree/main/skills/claude-api
    systemSupport: ({ body }) =>
      body.model === olderModel &&
      body.messages.some(({ role }) => role === "system") &&
      bad("role 'system' is not supported on this model"),
    // The same source; wording unconfirmed.
    systemPlace: ({ body }) => {
      const turns = turnsOf(body);
      return first(
        turns,
        ({ role, n }, index) =>
          role === "system" &&
          (turns[index - 1]?.role !== "user" || turns[index + 1]?.role === "user") &&
          bad(
            `messages.${n}: role 'system' must follow a 'user' message, and precede an 'assistant' message or end the array`,
          ),
      );
    },
    // The note on `messages` in https://github.com/anthropics/anthropic-sdk-typescript; wording unconfirmed.
    prefill: ({ body }) =>
      body.model !== olderModel &&
      body.messages.at(-1)?.role === "assistant" &&
      bad(
        "This model does not support assistant message prefill. The conversation must end with a user message.",
      ),
    // Unconfirmed.
    callId: ({ body }) =>
      first(
        allBlocks(body),
        ({ block, path }) =>
          block.type === "tool_use" &&
          !/^[a-zA-Z0-9_-]+$/.test(block.id) &&
          bad(`${path}.tool_use.id: String should match pattern '^[a-zA-Z0-9_-]+$'`),
      ),
    // https://github.com/aliasrobotics/cai/issues/182; the wording for a stray result is unconfirmed.
    pairing: ({ body }) => {
      const turns = turnsOf(body);
      const callsIn = (turn) => ofType(turn?.blocks ?? [], "tool_use").map(({ id }) => id);
      return first(turns, (turn, index) => {
        const calls = callsIn(turn);
        const leading = turns[index + 1]?.blocks.slice(0, calls.length) ?? [];
        const open = calls.filter((id) => !leading.some((block) => block.tool_use_id === id));
        if (open.length > 0)
          return bad(
            `messages.${turn.n}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${open.join(", ")}. Each \`tool_use\` block must have a corresponding \`tool_result\` block in the next message.`,
          );
        return first(
          ofType(turn.blocks, "tool_result"),
          ({ tool_use_id: id }) =>
            !callsIn(turns[index - 1]).includes(id) &&
            bad(`messages.${turn.n}: unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${id}.`),
        );
      });
    },
    // The next three: https://platform.claude.com/docs/build-with-claude/preserved-thinking and its page
    // fix-bound-to-a-different-conversation. Leaving every thinking block out is accepted.
    signature: ({ body, issued }) =>
      first(
        allBlocks(body),
        ({ block, path }) =>
          block.type === "thinking" &&
          !issued.has(block.signature) &&
          bad(`${path}: Invalid \`signature\` in \`thinking\` block`),
      ),
    bindingBeta: ({ body, headers }) =>
      body.thinking?.block_binding &&
      !headers["anthropic-beta"]?.includes("thinking-binding-controls-2026-08-01") &&
      extra(`thinking.${body.thinking.type}.block_binding`),
    prefix: ({ body, issued }) => {
      if (
        body.model === olderModel ||
        body.thinking?.block_binding?.prefix_mismatch_behavior === "drop_block"
      )
        return;
      const { broken } = chain(body, issued);
      return (
        broken &&
        bad(
          `${broken}: Invalid \`signature\` in \`thinking\` block. The block is bound to a different conversation. Remove the block, or set \`thinking.block_binding.prefix_mismatch_behavior\` to "drop_block".`,
        )
      );
    },
    // Wording unconfirmed.
    overflow: ({ size, limit }) =>
      size > limit && bad(`prompt is too long: ${size} tokens > ${limit} maximum`),
  },
};
