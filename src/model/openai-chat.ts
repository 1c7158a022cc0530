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
const call = z.object({ id: z.string(), function: z.object({ name: z.string(), arguments: z.string() }) });
/** Some compatible servers give a list of parts, with the model's thinking in parts of another type. */
const parts = z
  .array(z.object({ type: z.string(), text: z.string().optional() }))
  .transform((all) => all.map(({ type, text = "" }) => (type === "text" ? text : "")).join(""));
const choice = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({
    content: z.union([z.string(), parts]).nullish(),
    refusal: z.string().nullish(),
    tool_calls: z.array(call).nullish(),
  }),
});
const replySchema = z.object({
  choices: z.tuple([choice], z.unknown()),
  usage: z
    .object({
      prompt_tokens: count,
      completion_tokens: count,
      prompt_tokens_details: z.object({ cached_tokens: count }).nullish(),
    })
    .nullish(),
});

function toParam(message: Message): OpenAI.ChatCompletionMessageParam {
  if (message.role === "tool") return { role: "tool", tool_call_id: message.call, content: message.text };
  if (message.role !== "assistant" || message.calls.length === 0)
    return { role: message.role, content: message.text };
  return {
    role: "assistant",
    content: message.text || null,
    tool_calls: message.calls.map(({ id, name, input }) => ({
      id,
      type: "function",
      function: { name, arguments: input },
    })),
  };
}

/** Chat Completions: OpenAI, Ollama and any compatible server. */
export function chatModel(config: ModelConfig, endpoint: Endpoint): Model {
  const client = openaiClient(config, endpoint);
  const tokenField =
    config.tokenField ?? (config.provider === "ollama" ? "max_tokens" : "max_completion_tokens");
  const options: object = {
    ...(config.maxTokens === null ? {} : { [tokenField]: config.maxTokens }),
    ...(config.effort === null ? {} : { reasoning_effort: config.effort }),
    ...(config.temperature === null ? {} : { temperature: config.temperature }),
    ...config.extra,
  };
  return {
    async complete({ system, messages, tools }, signal) {
      const body: OpenAI.ChatCompletionCreateParamsNonStreaming = {
        ...options,
        model: config.model,
        messages: [
          ...(system ? [{ role: "system" as const, content: system }] : []),
          ...messages.map(toParam),
        ],
        ...(tools.length > 0 ? { tools: tools.map((tool) => ({ type: "function", function: tool })) } : {}),
      };
      const { choices, usage } = readReply(
        replySchema,
        await client.chat.completions.create(body, { signal }),
      );
      const { finish_reason: stop = null, message } = choices[0];
      if (stop === "error")
        throw new ModelError("transient", "The provider failed in the middle of its reply.");
      const refused = Boolean(message.refusal) || stop === "content_filter";
      return complete(refused ? "refused" : stop === "length" ? "truncated" : "answered", {
        text: message.refusal || (message.content ?? ""),
        calls: (message.tool_calls ?? []).map(({ id, function: f }) => ({
          id,
          name: f.name,
          input: f.arguments,
        })),
        stop,
        usage: {
          calls: 1,
          input: usage?.prompt_tokens ?? null,
          output: usage?.completion_tokens ?? null,
          cached: usage?.prompt_tokens_details?.cached_tokens ?? null,
        },
      });
    },
  };
}
