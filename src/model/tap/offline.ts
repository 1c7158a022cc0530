// How the tap answers when it has no model to ask.

import { randomUUID } from "node:crypto";
import type { ServerResponse } from "node:http";
import * as z from "zod";
import { sha256 } from "../../support/hash.js";
import { parseJson } from "../../support/json.js";
import { type Api, apiAt, type ModelCall, readRequest } from "./prompt.js";

/** The same in every run, and different for a turn and its title, so that a reply shows which request it came from. */
function wordsFor({ standing, turns }: ModelCall): string {
  const all = [...standing, ...turns];
  const opening = all[0]?.text.slice(0, 80).replace(/\d/g, "");
  return `Noted. This is the tap's answer ${all.length}-${sha256(opening ?? "").slice(0, 6)}, and no model wrote it.`;
}

const shapeSchema = z.object({
  type: z.union([z.string(), z.array(z.string()).transform(([first]) => first)]).optional(),
  enum: z.array(z.unknown()).optional(),
  anyOf: z.array(z.unknown()).optional(),
  properties: z.record(z.string(), z.unknown()).optional(),
});

/** The least that fits a JSON Schema. */
function instanceOf(schema: unknown, words: string): unknown {
  const { type, enum: choices, anyOf, properties = {} } = shapeSchema.safeParse(schema).data ?? {};
  if (choices) return choices[0];
  if (anyOf) return instanceOf(anyOf[0], words);
  const plain = { string: words, number: 0, integer: 0, boolean: false, array: [], null: null };
  const found = Object.entries(plain).find(([name]) => name === type);
  if (found) return found[1];
  return Object.fromEntries(Object.entries(properties).map(([key, one]) => [key, instanceOf(one, words)]));
}

const formatted = z.object({ format: z.object({ schema: z.looseObject({}) }) });
const askedSchema = z.union([
  z
    .object({ response_format: z.object({ json_schema: formatted.shape.format }) })
    .transform((body) => body.response_format.json_schema.schema),
  z.object({ text: formatted }).transform((body) => body.text.format.schema),
  z.object({ output_config: formatted }).transform((body) => body.output_config.format.schema),
]);

interface Answer {
  id: string;
  model: string;
  text: string;
  /** Estimated, since an agent decides by them when to compact. */
  tokens: { input_tokens: number; output_tokens: number };
}
type Event = { type?: string } & Record<string, unknown>;

const forms: Record<Api, (answer: Answer) => { whole: object; events: Event[] }> = {
  chat({ id, model, text, tokens: { input_tokens: input, output_tokens: output } }) {
    const usage = { prompt_tokens: input, completion_tokens: output, total_tokens: input + output };
    const head = { id: `chatcmpl-${id}`, created: 0, model };
    const chunk = { ...head, object: "chat.completion.chunk" };
    const message = { role: "assistant", content: text };
    return {
      whole: {
        ...head,
        object: "chat.completion",
        choices: [{ index: 0, message, finish_reason: "stop" }],
        usage,
      },
      events: [
        { ...chunk, choices: [{ index: 0, delta: message, finish_reason: null }] },
        { ...chunk, choices: [{ index: 0, delta: {}, finish_reason: "stop" }], usage },
      ],
    };
  },
  responses({ id, model, text, tokens }) {
    const part = { type: "output_text", text, annotations: [] };
    const item = {
      id: `msg_${id}`,
      type: "message",
      role: "assistant",
      status: "completed",
      content: [part],
    };
    const usage = {
      ...tokens,
      total_tokens: tokens.input_tokens + tokens.output_tokens,
      input_tokens_details: { cached_tokens: 0 },
      output_tokens_details: { reasoning_tokens: 0 },
    };
    const head = { id: `resp_${id}`, object: "response", created_at: 0, model };
    const whole = { ...head, status: "completed", output: [item], usage };
    const at = { item_id: item.id, output_index: 0, content_index: 0 };
    const events = [
      { type: "response.created", response: { ...head, status: "in_progress", output: [] } },
      {
        type: "response.output_item.added",
        output_index: 0,
        item: { ...item, status: "in_progress", content: [] },
      },
      { type: "response.content_part.added", ...at, part: { ...part, text: "" } },
      { type: "response.output_text.delta", ...at, delta: text },
      { type: "response.output_text.done", ...at, text },
      { type: "response.content_part.done", ...at, part },
      { type: "response.output_item.done", output_index: 0, item },
      { type: "response.completed", response: whole },
    ];
    return { whole, events: events.map((event, n) => ({ ...event, sequence_number: n })) };
  },
  messages({ id, model, text, tokens: usage }) {
    const head = { id: `msg_${id}`, type: "message", role: "assistant", model, stop_sequence: null, usage };
    return {
      whole: { ...head, content: [{ type: "text", text }], stop_reason: "end_turn" },
      events: [
        { type: "message_start", message: { ...head, content: [], stop_reason: null } },
        { type: "content_block_start", index: 0, content_block: { type: "text", text: "" } },
        { type: "content_block_delta", index: 0, delta: { type: "text_delta", text } },
        { type: "content_block_stop", index: 0 },
        { type: "message_delta", delta: { stop_reason: "end_turn", stop_sequence: null }, usage },
        { type: "message_stop" },
      ],
    };
  },
};

export function sendWhole(response: ServerResponse, status: number, body: object): string {
  const text = JSON.stringify(body);
  response.writeHead(status, { "content-type": "application/json" }).end(text);
  return text;
}

/** In a shape that both providers' SDKs read. */
export function sendError(response: ServerResponse, status: number, message: string): string {
  return sendWhole(response, status, { type: "error", error: { type: "api_error", message } });
}

const tokensIn = (text: string) => Math.ceil(text.length / 4);

/** Answers a request, and gives the body that it sent. */
export function answerOffline(path: string, body: string, response: ServerResponse): string {
  if (/\/models\/?$/.test(path))
    return sendWhole(response, 200, { object: "list", data: [], has_more: false });
  if (/(count|input)_tokens\/?$/.test(path))
    return sendWhole(response, 200, { input_tokens: tokensIn(body) });
  const [api, json] = [apiAt(path), parseJson(body)];
  if (!api)
    return sendError(response, 404, `Selfsame's tap has no upstream, and cannot answer ${path} itself.`);
  const call = readRequest(json, api);
  if (!call) return sendError(response, 400, "The body must be a JSON object.");
  const schema = askedSchema.safeParse(json).data;
  const text = schema ? JSON.stringify(instanceOf(schema, wordsFor(call))) : wordsFor(call);
  const tokens = { input_tokens: tokensIn(body), output_tokens: tokensIn(text) };
  const { whole, events } = forms[api]({ id: randomUUID(), model: call.model, text, tokens });
  if (!call.stream) return sendWhole(response, 200, whole);
  const sent = events.map(
    (event) => `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`,
  );
  const stream = sent.join("") + (api === "chat" ? "data: [DONE]\n\n" : "");
  response.writeHead(200, { "content-type": "text/event-stream" }).end(stream);
  return stream;
}
