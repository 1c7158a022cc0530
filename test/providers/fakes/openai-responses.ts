import { openai, reasons, wrongEffort, wrongKey } from "./openai.js";
import {
  dataIn,
  first,
  invalid,
  isPng,
  paced,
  partsOf,
  pieces,
  random,
  textOf,
  unknownField,
} from "./shared.js";

// ResponseCreateParamsBase and ResponseInputItem in https://github.com/openai/openai-node
const fields = `background context_management conversation include input instructions max_output_tokens
  max_tool_calls metadata model moderation parallel_tool_calls previous_response_id prompt prompt_cache_key
  prompt_cache_options prompt_cache_retention reasoning safety_identifier service_tier store stream
  stream_options temperature text tool_choice tools top_logprobs top_p truncation user`;
const itemFields = {
  message: "type id role content status phase",
  reasoning: "type id summary content encrypted_content status",
  function_call: "type id call_id name arguments status namespace caller",
  function_call_output: "type id call_id output status caller",
};

const thinks = (body) => reasons(body) && body.reasoning?.effort !== "none";
const itemsOf = ({ input }) => (typeof input === "string" ? [{ role: "user", content: input }] : input);
const ofType = (body, type) => itemsOf(body).filter((item) => item.type === type);
const unknown = (param) => invalid(`Unknown parameter: '${param}'.`, param, "unknown_parameter");
const missing = (param) =>
  invalid(`Missing required parameter: '${param}'.`, param, "missing_required_parameter");

function read(body) {
  const messages = [];
  for (const item of itemsOf(body)) {
    if (item.type === "function_call_output")
      messages.push({ role: "tool", call: item.call_id, text: textOf(item.output), calls: [] });
    else if (item.type === "function_call") {
      if (messages.at(-1)?.role !== "assistant") messages.push({ role: "assistant", text: "", calls: [] });
      messages.at(-1).calls.push({ id: item.call_id, name: item.name, input: item.arguments });
    } else if (item.role)
      messages.push({
        role: item.role.replace("developer", "system"),
        text: textOf(item.content),
        calls: [],
      });
  }
  const system = body.instructions ?? (messages[0]?.role === "system" ? messages.shift().text : "");
  return { system, tools: body.tools ?? [], messages };
}

function itemEvents(item, output_index) {
  const at = { item_id: item.id, output_index };
  const added = (blank) => ({
    type: "response.output_item.added",
    output_index,
    item: { ...item, ...blank },
  });
  const done = { type: "response.output_item.done", output_index, item };
  if (item.type === "function_call")
    return [
      added({ arguments: "", status: "in_progress" }),
      ...pieces(item.arguments).map((delta) => ({
        type: "response.function_call_arguments.delta",
        ...at,
        delta,
      })),
      { type: "response.function_call_arguments.done", ...at, name: item.name, arguments: item.arguments },
      done,
    ];
  const partEvents = (part, partType, textType, where, split) => [
    { type: `response.${partType}.added`, ...where, part: { ...part, text: "" } },
    ...split(part.text, (delta) => ({ type: `response.${textType}.delta`, ...where, delta })),
    { type: `response.${textType}.done`, ...where, text: part.text },
    { type: `response.${partType}.done`, ...where, part },
  ];
  if (item.type === "message")
    return [
      added({ content: [], status: "in_progress" }),
      ...partEvents(item.content[0], "content_part", "output_text", { ...at, content_index: 0 }, paced),
      done,
    ];
  const unpaced = (text, event) => pieces(text).map(event);
  return [
    added({ summary: [], encrypted_content: undefined }),
    ...item.summary.flatMap((part) =>
      partEvents(
        part,
        "reasoning_summary_part",
        "reasoning_summary_text",
        { ...at, summary_index: 0 },
        unpaced,
      ),
    ),
    done,
  ];
}

function write({ body, text, calls, reasoning, finish, tokens, sign, issued }) {
  const output = calls.map(({ name, input }) => ({
    id: `fc_${random(48)}`,
    type: "function_call",
    status: "completed",
    call_id: `call_${random(24)}`,
    name,
    arguments: input,
  }));
  if (text !== "" || calls.length === 0)
    output.unshift({
      id: `msg_${random(48)}`,
      type: "message",
      status: "completed",
      role: "assistant",
      content: [{ type: "output_text", text, annotations: [], logprobs: [] }],
      ...(reasons(body) && { phase: calls.length > 0 ? "commentary" : "final_answer" }),
    });
  if (reasoning) {
    const id = `rs_${random(48)}`;
    if (body.store !== false) issued.set(id, { next: output[0].id }).set(output[0].id, { previous: id });
    // Sent without `include`: ResponseReasoningItem in https://github.com/openai/openai-node
    const summary = body.reasoning?.summary ? [{ type: "summary_text", text: reasoning }] : [];
    output.unshift({ id, type: "reasoning", summary, encrypted_content: sign({ id }) });
  }
  const whole = {
    id: `resp_${random(48)}`,
    object: "response",
    created_at: Math.floor(Date.now() / 1000),
    model: body.model,
    status: finish ? "incomplete" : "completed",
    error: null,
    incomplete_details: finish ? { reason: finish } : null,
    output,
    usage: {
      input_tokens: tokens.input,
      input_tokens_details: { cached_tokens: 0 },
      output_tokens: tokens.output,
      output_tokens_details: { reasoning_tokens: tokens.reasoning },
      total_tokens: tokens.input + tokens.output,
    },
  };
  const started = { ...whole, status: "in_progress", incomplete_details: null, output: [], usage: null };
  let sequence = 0;
  const events = [
    { type: "response.created", response: started },
    { type: "response.in_progress", response: started },
    ...output.flatMap(itemEvents),
    { type: `response.${whole.status}`, response: whole },
  ];
  return {
    whole,
    events: events.map((event) => (event.type ? { ...event, sequence_number: sequence++ } : event)),
  };
}

export const responses = {
  ...openai,
  api: { path: "/responses", read, write },
  thinks,
  rules: {
    key: wrongKey,
    // A 400, unlike Chat Completions:
    // https://github.com/pydantic/pydantic-ai/tree/main/tests/cassettes/test_model_name_suggestions
    model: ({ body, known }) =>
      !known && invalid(`The requested model '${body.model}' does not exist.`, "model", "model_not_found"),
    // Wording unconfirmed, for both.
    field: ({ body }) => unknownField(body, fields, unknown),
    itemField: ({ body }) =>
      first(itemsOf(body), (item, n) => {
        const known = itemFields[item.type ?? "message"];
        return known && unknownField(item, known, (field) => unknown(`input[${n}].${field}`));
      }),
    // ResponseInputImage and ResponseFunctionCallOutputItem in https://github.com/openai/openai-node; wording unconfirmed.
    images: ({ body }) =>
      first(itemsOf(body), (item, n) => {
        if (item.role !== "user" && item.type !== "function_call_output") return;
        return first(partsOf(item.output ?? item.content), ({ type, image_url, detail }) => {
          if (type === "input_text") return;
          if (type !== "input_image") return invalid(`Invalid value: '${type}'.`, `input[${n}]`);
          if (item.role && !detail) return missing(`input[${n}].content.detail`);
          return !isPng(dataIn(image_url)) && invalid("Invalid base64 image_url.", `input[${n}]`);
        });
      }),
    // https://github.com/OpenHands/software-agent-sdk/pull/1208
    include: ({ body }) =>
      !reasons(body) &&
      body.include?.includes("reasoning.encrypted_content") &&
      invalid("Encrypted content is not supported with this model.", "include"),
    effort: ({ body }) => reasons(body) && wrongEffort(body.reasoning?.effort, "reasoning.effort"),
    // Unconfirmed.
    parameter: ({ body }) => {
      const param =
        (thinks(body) && (body.temperature ?? 1) !== 1 && "temperature") ||
        (!reasons(body) && body.reasoning?.effort && "reasoning.effort");
      return param && invalid(`Unsupported parameter: '${param}' is not supported with this model.`, param);
    },
    // Unconfirmed.
    cap: ({ body }) =>
      (body.max_output_tokens ?? 16) < 16 &&
      invalid(
        `Invalid 'max_output_tokens': integer below minimum value. Expected a value >= 16, but got ${body.max_output_tokens} instead.`,
        "max_output_tokens",
        "integer_below_min_value",
      ),
    // ResponseReasoningItem in https://github.com/openai/openai-node; wording unconfirmed.
    summary: ({ body }) =>
      first(
        itemsOf(body),
        (item, n) => item.type === "reasoning" && !item.summary && missing(`input[${n}].summary`),
      ),
    // https://github.com/vercel/ai/issues/7543
    notStored: ({ body, issued }) =>
      first(
        ofType(body, "reasoning"),
        ({ id, encrypted_content }) =>
          id &&
          !encrypted_content &&
          !issued.has(id) &&
          invalid(
            `Item with id '${id}' not found. Items are not persisted when \`store\` is set to false. Try again with \`store\` set to true, or remove this item from your input.`,
            "input",
            null,
            404,
          ),
      ),
    // https://github.com/Wei-Shaw/sub2api/issues/3138
    encrypted: ({ body, issued }) =>
      first(
        ofType(body, "reasoning"),
        ({ encrypted_content: blob }) =>
          blob &&
          !issued.has(blob) &&
          invalid(
            `The encrypted content ${blob.slice(0, 4)}...${blob.slice(-4)} could not be verified. Reason: Encrypted content could not be decrypted or parsed.`,
            null,
            "invalid_encrypted_content",
          ),
      ),
    // https://github.com/continuedev/continue/issues/8933. Unconfirmed under `store: false`, so there
    // any output item may follow, with or without its id.
    following: ({ body, issued }) =>
      first(itemsOf(body), ({ type, id }, n) => {
        if (type !== "reasoning") return;
        const next = itemsOf(body)[n + 1] ?? {};
        const followed = issued.has(id)
          ? issued.get(id).next === next.id
          : next.role === "assistant" || ["function_call", "reasoning"].includes(next.type);
        const message = `Item '${id}' of type 'reasoning' was provided without its required following item.`;
        return !followed && invalid(message, "input");
      }),
    // https://github.com/continuedev/continue/issues/11994
    preceding: ({ body, issued }) =>
      first(itemsOf(body), ({ type, id }, n) => {
        const previous = issued.get(id)?.previous;
        const message = `Item '${id}' of type '${type}' was provided without its required 'reasoning' item: '${previous}'.`;
        return previous && itemsOf(body)[n - 1]?.id !== previous && invalid(message, "input");
      }),
    // Unconfirmed.
    pairing: ({ body }) => {
      const [calls, results] = ["function_call", "function_call_output"].map((type) =>
        ofType(body, type).map((item) => item.call_id),
      );
      return (
        first(
          calls,
          (id) => !results.includes(id) && invalid(`No tool output found for function call ${id}.`, "input"),
        ) ??
        first(
          results,
          (id) =>
            !calls.includes(id) &&
            invalid(`No tool call found for function call output with call_id ${id}.`, "input"),
        )
      );
    },
    // Wording unconfirmed.
    overflow: ({ size, limit }) =>
      size > limit &&
      invalid(
        "Your input exceeds the context window of this model. Please adjust your input and try again.",
        "input",
        "context_length_exceeded",
      ),
  },
};
