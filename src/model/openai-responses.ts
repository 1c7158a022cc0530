import type OpenAI from "openai";
import * as z from "zod";
import { complete } from "./completion.js";
import type { ModelConfig } from "./config.js";
import type { Endpoint } from "./endpoint.js";
import { readReply } from "./faults.js";
import type { Message, Model } from "./model.js";
import { ModelError } from "./model-error.js";
import { openaiClient } from "./openai-client.js";

const count = z.number().nullish();
const part = z.object({ type: z.string(), text: z.string().nullish(), refusal: z.string().nullish() });
const messageItem = z.object({
  type: z.literal("message"),
  phase: z.string().nullish(),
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

function toItems(message: Message): OpenAI.Responses.ResponseInputItem[] {
  if (message.role === "tool")
    return [{ type: "function_call_output", call_id: message.call, output: message.text }];
  const calls = message.role === "assistant" ? message.calls : [];
  return [
    ...(message.text || calls.length === 0 ? [{ role: message.role, content: message.text }] : []),
    ...calls.map(({ id, name, input }) => ({
      type: "function_call" as const,
      call_id: id,
      name,
      arguments: input,
    })),
  ];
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
  return {
    async complete({ system, messages, tools }, signal) {
      const body: OpenAI.Responses.ResponseCreateParamsNonStreaming = {
        ...options,
        model: config.model,
        store: false,
        ...(system ? { instructions: system } : {}),
        input: messages.flatMap(toItems),
        ...(tools.length > 0
          ? { tools: tools.map((tool) => ({ type: "function", strict: false, ...tool })) }
          : {}),
      };
      // Read as it came: the SDK's own reading trips over a 200 that holds an error and no output.
      const response = await client.responses.create(body, { signal }).asResponse();
      const {
        status = null,
        incomplete_details,
        output,
        usage,
      } = readReply(replySchema, await response.json());
      if (status !== null && status !== "completed" && status !== "incomplete") {
        throw new ModelError("transient", `The response's status is ${status}.`);
      }
      const parts = output.flatMap((item) =>
        item.type === "message" && item.phase !== "commentary" ? item.content : [],
      );
      const stop = incomplete_details?.reason ?? status;
      const refused = stop === "content_filter" || parts.some(({ type }) => type === "refusal");
      return complete(refused ? "refused" : status === "incomplete" ? "truncated" : "answered", {
        text: parts.map(({ text, refusal }) => text ?? refusal ?? "").join(""),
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
      });
    },
  };
}
