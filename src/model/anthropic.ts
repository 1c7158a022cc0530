import Anthropic from "@anthropic-ai/sdk";
import * as z from "zod";
import { imageOf } from "../protocol/images.js";
import type { Message, Model, ModelRequest } from "../protocol/model.js";
import { ModelError } from "../protocol/model-error.js";
import { json } from "../support/fields.js";
import { parseJson } from "../support/json.js";
import { messagesAssembler } from "./anthropic-stream.js";
import { complete, signalOf } from "./completion.js";
import type { ModelConfig } from "./config.js";
import type { Endpoint } from "./endpoint.js";
import { readReply } from "./faults.js";
import { stateFrom, stateIn, validHistory } from "./history.js";
import { providers } from "./providers.js";
import { bodyOf, sdkOptions } from "./transport.js";

/** The API demands a cap, and thinking counts against it. */
const defaultMaxTokens = 16_000;

const count = z.number().nullish();
const textBlock = z.object({ type: z.literal("text"), text: z.string() });
const callBlock = z.object({
  type: z.literal("tool_use"),
  id: z.string(),
  name: z.string(),
  input: json,
});
const thinkingBlock = z.discriminatedUnion("type", [
  z.object({ type: z.literal("thinking"), thinking: z.string().default(""), signature: z.string() }),
  z.object({ type: z.literal("redacted_thinking"), data: z.string() }),
]);
/** A turn with thinking goes back block for block, since their order is signed too. */
const stateSchema = z.array(z.union([textBlock, callBlock, thinkingBlock]));
const otherBlock = z
  .object({ type: z.string().refine((type) => type !== "text" && type !== "tool_use") })
  .transform(() => ({ type: "other" as const }));
const replySchema = z.object({
  stop_reason: z.string().nullish(),
  content: z.array(z.union([textBlock, callBlock, thinkingBlock, otherBlock])),
  usage: z
    .object({
      input_tokens: count,
      output_tokens: count,
      cache_creation_input_tokens: count,
      cache_read_input_tokens: count,
    })
    .nullish(),
});

function blocksOf(message: Message): Anthropic.ContentBlockParam[] {
  const image = imageOf(message);
  const pictured: (Anthropic.TextBlockParam | Anthropic.ImageBlockParam)[] | undefined = image && [
    { type: "text", text: message.text },
    { type: "image", source: { type: "base64", media_type: image.type, data: image.data } },
  ];
  if (message.role === "tool")
    return [{ type: "tool_result", tool_use_id: message.call, content: pictured ?? message.text }];
  if (pictured) return pictured;
  const calls = message.role === "assistant" ? message.calls : [];
  return (
    stateIn(message, stateSchema) ?? [
      ...(message.text === "" ? [] : [{ type: "text" as const, text: message.text }]),
      ...calls.map(({ id, name, input }) => ({
        type: "tool_use" as const,
        id,
        name,
        input: parseJson(input),
      })),
    ]
  );
}

/** The results of one turn's calls go in one user turn. */
function toParams(messages: Message[]): Anthropic.MessageParam[] {
  const params: Anthropic.MessageParam[] = [];
  let results: Anthropic.ContentBlockParam[] = [];
  for (const [index, message] of messages.entries()) {
    const blocks = blocksOf(message);
    const plain = blocks.length === 1 && blocks[0]?.type === "text";
    if (message.role === "system") params.push({ role: "system", content: message.text });
    else if (message.role !== "tool")
      params.push({ role: message.role, content: plain ? message.text : blocks });
    else if (messages[index - 1]?.role === "tool") results.push(...blocks);
    else {
      results = blocks;
      params.push({ role: "user", content: results });
    }
  }
  return params;
}

/** About 1,024 tokens, the least that any model caches. Writing to the cache costs extra, so less is not marked. */
const cacheableCharacters = 4096;

/** Marks a long history twice: at its end for the next turn, and one turn before for other branches of it. */
function cachingHistory(messages: Anthropic.MessageParam[]): Anthropic.MessageParam[] {
  if (JSON.stringify(messages.slice(0, -1)).length < cacheableCharacters) return messages;
  return messages.map((message, index) => {
    const { role, content } = message;
    if (index < messages.length - 2 || role === "system") return message;
    const blocks: Anthropic.ContentBlockParam[] =
      typeof content === "string" ? [{ type: "text", text: content }] : content;
    const mark = { cache_control: { type: "ephemeral" } } as const;
    const last = blocks.findLast(({ type }) => !type.includes("thinking"));
    return {
      role,
      content: blocks.map((block) => (block === last ? { ...block, ...mark } : block)),
    };
  });
}

/**
 * System turns that open a conversation join the standing prompt, where they keep their role. A later one must
 * follow a user turn and precede a reply. Sent as a user turn, it would make a real update look like a forged one.
 */
function placeSystemTurns({ system, messages }: ModelRequest): { standing: string[]; rest: Message[] } {
  const opening = Math.max(
    0,
    messages.findIndex(({ role }) => role !== "system"),
  );
  const rest = messages.slice(opening);
  rest.forEach(({ role }, index) => {
    if (role !== "system") return;
    if (rest[index - 1]?.role === "user" && (rest[index + 1]?.role ?? "assistant") === "assistant") return;
    throw new ModelError(
      "unsupported",
      "The Messages API takes a system turn only first, or straight after a user turn.",
      null,
      { fate: "unsent", mend: null },
    );
  });
  return { standing: [system, ...messages.slice(0, opening).map(({ text }) => text)].filter(Boolean), rest };
}

export function anthropicModel(config: ModelConfig, endpoint: Endpoint): Model {
  const client = new Anthropic({
    ...sdkOptions(config, endpoint, providers.anthropic.headersVariable),
    authToken: null,
  });
  const options: object = {
    ...(config.effort === null ? {} : { output_config: { effort: config.effort } }),
    ...(config.temperature === null ? {} : { temperature: config.temperature }),
    ...config.extra,
  };
  return {
    async complete(request, signal, onText) {
      const messages = validHistory(request.messages, config, endpoint.quirks);
      const { standing, rest } = placeSystemTurns({ ...request, messages });
      const system = standing.map(
        (text, index): Anthropic.TextBlockParam =>
          index === 0 ? { type: "text", text, cache_control: { type: "ephemeral" } } : { type: "text", text },
      );
      const tools = request.tools.map(({ name, description, parameters }) => ({
        name,
        description,
        input_schema: { ...parameters, type: "object" as const },
      }));
      const body: Anthropic.MessageCreateParams = {
        ...options,
        model: config.model,
        max_tokens: config.maxTokens ?? defaultMaxTokens,
        ...(system.length > 0 ? { system } : {}),
        messages: cachingHistory(toParams(rest)),
        ...(tools.length > 0 ? { tools } : {}),
        ...(onText && { stream: true }),
      };
      const response = await client.messages.create(body, { signal }).asResponse();
      const reply = readReply(replySchema, await bodyOf(response, () => messagesAssembler(onText)));
      const { stop_reason: stop = null, content, usage } = reply;
      const kept = content.filter(
        (block) => block.type !== "other" && (block.type !== "text" || block.text.trim()),
      );
      const thinks = kept.some(({ type }) => type.includes("thinking"));
      const cached = usage?.cache_read_input_tokens ?? null;
      const fresh = usage?.input_tokens ?? null;
      return complete(signalOf(stop), {
        text: content.map((block) => (block.type === "text" ? block.text : "")).join(""),
        calls: content.flatMap((block) =>
          block.type === "tool_use"
            ? { id: block.id, name: block.name, input: JSON.stringify(block.input) }
            : [],
        ),
        stop,
        usage: {
          calls: 1,
          input: fresh === null ? null : fresh + (cached ?? 0) + (usage?.cache_creation_input_tokens ?? 0),
          output: usage?.output_tokens ?? null,
          cached,
        },
        ...(thinks && { providerState: stateFrom(config, kept) }),
      });
    },
  };
}
