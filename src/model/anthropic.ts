import Anthropic from "@anthropic-ai/sdk";
import * as z from "zod";
import { complete } from "./completion.js";
import type { ModelConfig } from "./config.js";
import type { Endpoint } from "./endpoint.js";
import { readReply } from "./faults.js";
import type { Message, Model, ModelRequest } from "./model.js";
import { ModelError } from "./model-error.js";
import { sdkTimeout, transport } from "./transport.js";

/** The API demands a cap, and thinking counts against it. */
const defaultMaxTokens = 16_000;
const cutShort = new Set(["max_tokens", "model_context_window_exceeded", "pause_turn"]);

const count = z.number().nullish();
const textBlock = z.object({ type: z.literal("text"), text: z.string() });
const callBlock = z.object({
  type: z.literal("tool_use"),
  id: z.string(),
  name: z.string(),
  input: z.unknown(),
});
const otherBlock = z
  .object({ type: z.string().refine((type) => type !== "text" && type !== "tool_use") })
  .transform(() => ({ type: "other" as const }));
const replySchema = z.object({
  stop_reason: z.string().nullish(),
  content: z.array(z.union([textBlock, callBlock, otherBlock])),
  usage: z
    .object({
      input_tokens: count,
      output_tokens: count,
      cache_creation_input_tokens: count,
      cache_read_input_tokens: count,
    })
    .nullish(),
});

function toolInput(input: string): unknown {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(input));
  } catch {
    return {};
  }
}

function toParams(message: Message): Anthropic.MessageParam[] {
  if (message.role === "tool") {
    return [
      { role: "user", content: [{ type: "tool_result", tool_use_id: message.call, content: message.text }] },
    ];
  }
  // The API refuses blank text, which an earlier empty reply leaves in the history.
  const spoke = message.text.trim() !== "";
  if (message.role !== "assistant" || message.calls.length === 0) {
    return spoke ? [{ role: message.role, content: message.text }] : [];
  }
  const content: Anthropic.ContentBlockParam[] = spoke ? [{ type: "text", text: message.text }] : [];
  for (const { id, name, input } of message.calls)
    content.push({ type: "tool_use", id, name, input: toolInput(input) });
  return [{ role: "assistant", content }];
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
    return {
      role,
      content: blocks.map((block) => (block === blocks.at(-1) ? { ...block, ...mark } : block)),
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
    );
  });
  return { standing: [system, ...messages.slice(0, opening).map(({ text }) => text)].filter(Boolean), rest };
}

export function anthropicModel(config: ModelConfig, { baseUrl, key }: Endpoint): Model {
  const client = new Anthropic({
    ...transport,
    timeout: sdkTimeout(config.timeout),
    baseURL: baseUrl,
    apiKey: key ?? "unused",
    authToken: null,
    defaultHeaders: key === null ? { "x-api-key": null } : {},
  });
  const options: object = {
    ...(config.effort === null ? {} : { output_config: { effort: config.effort } }),
    ...(config.temperature === null ? {} : { temperature: config.temperature }),
    ...config.extra,
  };
  return {
    async complete(request, signal) {
      const { standing, rest } = placeSystemTurns(request);
      const system = standing.map(
        (text, index): Anthropic.TextBlockParam =>
          index === 0 ? { type: "text", text, cache_control: { type: "ephemeral" } } : { type: "text", text },
      );
      const tools = request.tools.map(({ name, description, parameters }) => ({
        name,
        description,
        input_schema: { ...parameters, type: "object" as const },
      }));
      const body: Anthropic.MessageCreateParamsNonStreaming = {
        ...options,
        model: config.model,
        max_tokens: config.maxTokens ?? defaultMaxTokens,
        ...(system.length > 0 ? { system } : {}),
        messages: cachingHistory(rest.flatMap(toParams)),
        ...(tools.length > 0 ? { tools } : {}),
      };
      const reply = readReply(replySchema, await client.messages.create(body, { signal }));
      const { stop_reason: stop = null, content, usage } = reply;
      if (stop === "schema_enforcement_failed")
        throw new ModelError("transient", "The reply broke its schema.");
      const cached = usage?.cache_read_input_tokens ?? null;
      const fresh = usage?.input_tokens ?? null;
      return complete(stop === "refusal" ? "refused" : cutShort.has(stop ?? "") ? "truncated" : "answered", {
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
      });
    },
  };
}
