import type OpenAI from "openai";
import * as z from "zod";
import { dataUrl, imageOf } from "../protocol/images.js";
import type { Message, Model, OnText } from "../protocol/model.js";
import { ModelError } from "../protocol/model-error.js";
import { rootCause } from "../support/errors.js";
import { json } from "../support/fields.js";
import { HttpFault } from "../support/http.js";
import { complete } from "./completion.js";
import type { ModelConfig } from "./config.js";
import type { Endpoint } from "./endpoint.js";
import { readReply } from "./faults.js";
import { stateFrom, stateIn, validHistory } from "./history.js";
import { openaiClient } from "./openai-client.js";
import { type Assembler, bodyOf } from "./transport.js";

const count = z.number().nullish();
const part = z.object({ type: z.string(), text: z.string().nullish(), refusal: z.string().nullish() });
const messageItem = z.object({
  type: z.literal("message"),
  phase: z.string().nullish(),
  status: z.string().nullish(),
  content: z.array(part),
});
const callItem = z.object({
  type: z.literal("function_call"),
  call_id: z.string(),
  name: z.string(),
  arguments: z.string(),
});
const otherItem = z
  .object({ type: z.string().refine((type) => type !== "message" && type !== "function_call") })
  .transform(() => ({ type: "other" as const }));
const replySchema = z.object({
  status: z.string().nullish(),
  incomplete_details: z.object({ reason: z.string().nullish() }).nullish(),
  output: z.array(z.union([messageItem, callItem, otherItem])),
  usage: z
    .object({
      input_tokens: count,
      output_tokens: count,
      input_tokens_details: z.object({ cached_tokens: count }).nullish(),
    })
    .nullish(),
});

/** A turn's output items, as they came. */
const stateSchema = z.array(z.record(z.string(), json));
type Items = z.output<typeof stateSchema>;

/** Nothing is stored at the provider, so reasoning that came without its content cannot go back, nor the ids that need it. */
function returnable(items: Items): Items {
  const hollow = ({ type, encrypted_content, content }: Items[number]) =>
    type === "reasoning" && !encrypted_content && !(Array.isArray(content) && content.length > 0);
  const whole = items.some(hollow)
    ? items.filter((item) => !hollow(item)).map(({ id: _id, ...item }) => item)
    : items;
  return whole.map((item) => (item.type === "message" ? { role: "assistant", ...item } : item));
}

function contentOf(message: Message): string | OpenAI.Responses.ResponseInputContent[] {
  const image = imageOf(message);
  if (!image) return message.text;
  return [
    { type: "input_text", text: message.text },
    { type: "input_image", image_url: dataUrl(image), detail: "high" },
  ];
}

function toItems(message: Message): object[] {
  if (message.role === "tool")
    return [{ type: "function_call_output", call_id: message.call, output: contentOf(message) }];
  const calls = message.role === "assistant" ? message.calls : [];
  return (
    stateIn(message, stateSchema) ?? [
      ...(message.text ? [{ role: message.role, content: contentOf(message) }] : []),
      ...calls.map(({ id, name, input }) => ({ type: "function_call", call_id: id, name, arguments: input })),
    ]
  );
}

const eventSchema = z.object({
  type: z.string(),
  delta: z.unknown().optional(),
  item: z.object({ phase: z.string().nullish() }).optional(),
  response: z.unknown().optional(),
});

/** The last event holds the whole response. */
function responsesAssembler(onText: OnText | undefined): Assembler {
  let [body, commentary]: [unknown, boolean] = [null, false];
  return {
    add(given) {
      if (given === undefined) return;
      const { type, delta, item, response } = readReply(eventSchema, given);
      if (type === "response.output_item.added") commentary = item?.phase === "commentary";
      if (type === "response.output_text.delta" && !commentary && typeof delta === "string") onText?.(delta);
      if (/^response\.(completed|incomplete|failed)$/.test(type)) body = response;
    },
    body: () => body,
  };
}

function refusesInclude(error: unknown): boolean {
  const cause = rootCause(error);
  return (
    cause instanceof HttpFault &&
    cause.status === 400 &&
    /["'`]include\b|encrypted content is not/i.test(cause.body)
  );
}

/** The Responses API, used without its stored state: `instructions` would not carry over, and they hold the identity. */
export function responsesModel(config: ModelConfig, endpoint: Endpoint): Model {
  const client = openaiClient(config, endpoint);
  const options: object = {
    ...(config.maxTokens === null ? {} : { max_output_tokens: config.maxTokens }),
    ...(config.effort === null ? {} : { reasoning: { effort: config.effort } }),
    ...(config.temperature === null ? {} : { temperature: config.temperature }),
    ...config.extra,
  };
  // Some servers give reasoning back only when asked, and some models that do not reason refuse to be asked.
  let asksForReasoning = true;

  async function post(body: OpenAI.Responses.ResponseCreateParams, signal: AbortSignal): Promise<Response> {
    const asks = asksForReasoning && body.tools !== undefined;
    try {
      const asking = asks ? { include: ["reasoning.encrypted_content" as const], ...body } : body;
      // Read as it came: the SDK's own reading trips over a 200 that holds an error and no output.
      return await client.responses.create(asking, { signal }).asResponse();
    } catch (error) {
      if (!asks || !refusesInclude(error)) throw error;
      asksForReasoning = false;
      return post(body, signal);
    }
  }

  return {
    async complete({ system, messages, tools }, signal, onText) {
      const input = validHistory(messages, config, endpoint.quirks).flatMap(toItems);
      const request: OpenAI.Responses.ResponseCreateParams = {
        ...options,
        model: config.model,
        store: false,
        ...(system ? { instructions: system } : {}),
        input: input as OpenAI.Responses.ResponseInput,
        ...(tools.length > 0
          ? { tools: tools.map((tool) => ({ type: "function", strict: false, ...tool })) }
          : {}),
        ...(onText && { stream: true }),
      };
      const body = await bodyOf(await post(request, signal), () => responsesAssembler(onText));
      const { status = null, incomplete_details, output, usage } = readReply(replySchema, body);
      if (status !== null && status !== "completed" && status !== "incomplete") {
        throw new ModelError("transient", `The response's status is ${status}.`);
      }
      const said = output.flatMap((item) =>
        item.type === "message" && item.phase !== "commentary" ? [item.content] : [],
      );
      const cut =
        status === "incomplete" ||
        output.some((item) => item.type === "message" && item.status === "incomplete");
      const stop = incomplete_details?.reason ?? (cut ? "incomplete" : status);
      const refused = stop === "content_filter" || said.flat().some(({ type }) => type === "refusal");
      const stateful = output.some(
        (item) => item.type === "other" || (item.type === "message" && item.phase),
      );
      return complete(refused ? "refused" : cut ? "truncated" : "answered", {
        text: said
          .flat()
          .map(({ type, text, refusal }) => (type === "reasoning_text" ? "" : (text ?? refusal ?? "")))
          .join(""),
        calls: output.flatMap((item) =>
          item.type === "function_call" ? { id: item.call_id, name: item.name, input: item.arguments } : [],
        ),
        stop,
        usage: {
          calls: 1,
          input: usage?.input_tokens ?? null,
          output: usage?.output_tokens ?? null,
          cached: usage?.input_tokens_details?.cached_tokens ?? null,
        },
        ...(stateful && {
          providerState: stateFrom(config, returnable(z.object({ output: stateSchema }).parse(body).output)),
        }),
      });
    },
  };
}
