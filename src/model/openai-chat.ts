import { randomBytes } from "node:crypto";
import type OpenAI from "openai";
import * as z from "zod";
import { dataUrl } from "../protocol/images.js";
import type { Message, Model, Usage } from "../protocol/model.js";
import { json } from "../support/fields.js";
import { complete, signalOf } from "./completion.js";
import type { ModelConfig } from "./config.js";
import { checkUncut, countSchema } from "./cut-context.js";
import type { Endpoint } from "./endpoint.js";
import { readReply } from "./faults.js";
import { imagesAfterResults, stateFrom, stateIn, validHistory } from "./history.js";
import { chatAssembler, contentText } from "./openai-chat-stream.js";
import { openaiClient } from "./openai-client.js";
import type { Provider } from "./providers.js";
import { bodyOf } from "./transport.js";

/** What providers put on a turn or a call and want back. Each gets only what it sent. */
const returned = {
  turn: z.object({ reasoning_content: json, reasoning_details: json, extra_content: json }).partial(),
  call: z.object({ extra_content: json }).partial(),
};
const stateSchema = z.object({
  turn: z.record(z.string(), json),
  calls: z.array(z.record(z.string(), json)),
  counted: countSchema.nullable(),
});

const count = z.number().nullish();
const call = returned.call.extend({
  id: z.string().nullish(),
  function: z.object({ name: z.string(), arguments: json.optional() }),
});
const choice = z.object({
  finish_reason: z.string().nullish(),
  /** OpenRouter's, from the upstream provider. */
  native_finish_reason: z.string().nullish().catch(null),
  message: returned.turn.extend({
    content: z.union([z.string(), z.array(z.record(z.string(), json))]).nullish(),
    refusal: z.string().nullish(),
    tool_calls: z.array(call).nullish(),
  }),
});
const replySchema = z.object({
  system_fingerprint: z.unknown().optional(),
  choices: z.tuple([choice], z.unknown()),
  usage: z
    .object({
      prompt_tokens: count,
      completion_tokens: count,
      total_tokens: count,
      prompt_cache_hit_tokens: count,
      prompt_tokens_details: z.object({ cached_tokens: count }).nullish(),
    })
    .nullish(),
});

function toParam(
  message: Message,
  model: string,
  quirks: Provider,
  withTools: boolean,
): OpenAI.ChatCompletionMessageParam {
  if (message.role === "tool") return { role: "tool", tool_call_id: message.call, content: message.text };
  if (message.role === "user" && message.image) {
    const image_url = { url: dataUrl(message.image), detail: "high" as const };
    return {
      role: "user",
      content: [
        { type: "text", text: message.text },
        { type: "image_url", image_url },
      ],
    };
  }
  if (message.role !== "assistant") return { role: message.role, content: message.text };
  const state = stateIn(message, stateSchema);
  const calls = message.calls.map(({ id, name, input }, index) => ({
    id,
    type: "function" as const,
    function: { name, arguments: input },
    ...(state ? state.calls[index] : index === 0 && quirks.foreignCall),
  }));
  return {
    role: "assistant",
    content: message.text || null,
    ...(calls.length > 0 && { tool_calls: calls }),
    ...((withTools || calls.length > 0) && quirks.foreignTurn(model, calls[0]?.id)),
    ...state?.turn,
  };
}

function usageOf(usage: z.output<typeof replySchema>["usage"]): Usage {
  const [input, shown] = [usage?.prompt_tokens ?? null, usage?.completion_tokens ?? null];
  // Gemini counts thinking in the total alone.
  const rest = input !== null && usage?.total_tokens ? usage.total_tokens - input : null;
  const output = rest !== null && rest > (shown ?? 0) ? rest : shown;
  const cached = usage?.prompt_tokens_details?.cached_tokens ?? usage?.prompt_cache_hit_tokens ?? null;
  return { calls: 1, input, output, cached };
}

const given = <T>(fields: Record<string, T | null | undefined>) =>
  Object.fromEntries(
    Object.entries(fields).flatMap(([name, value]) => (value == null ? [] : [[name, value]])),
  );

/** Chat Completions: OpenAI and every compatible server. */
export function chatModel(config: ModelConfig, endpoint: Endpoint): Model {
  const client = openaiClient(config, endpoint);
  const { quirks } = endpoint;
  const { effort } = config;
  const options: object = {
    ...given<unknown>({
      [config.tokenField ?? quirks.tokenField]: config.maxTokens,
      ...(quirks.effortField === "reasoning_effort"
        ? { reasoning_effort: effort }
        : { reasoning: effort && { effort } }),
      temperature: config.temperature,
    }),
    ...config.extra,
  };
  const streaming = {
    stream: true,
    ...(quirks.asksForUsage && { stream_options: { include_usage: true } }),
  } as const;
  return {
    async complete(request, signal, onText) {
      const { system, tools } = request;
      const history = imagesAfterResults(validHistory(request.messages, config, quirks), quirks);
      const body: OpenAI.ChatCompletionCreateParams = {
        ...options,
        model: config.model,
        messages: [
          ...(system ? [{ role: "system" as const, content: system }] : []),
          ...history.map((message) => toParam(message, config.model, quirks, tools.length > 0)),
        ],
        ...(tools.length > 0 ? { tools: tools.map((tool) => ({ type: "function", function: tool })) } : {}),
        ...(onText && streaming),
      };
      const response = await client.chat.completions.create(body, { signal }).asResponse();
      const reply = readReply(replySchema, await bodyOf(response, () => chatAssembler(onText)));
      const { finish_reason = null, native_finish_reason: native, message } = reply.choices[0];
      const stop =
        native && /max_?(output_?)?tokens|length|safety|recitation/i.test(native) ? native : finish_reason;
      const { content, refusal, tool_calls, ...rest } = message;
      const calls = tool_calls ?? [];
      const usage = usageOf(reply.usage);
      const counted =
        quirks.cutsContext || reply.system_fingerprint === "fp_ollama"
          ? checkUncut(
              request,
              usage.input,
              history.flatMap((turn) => stateIn(turn, stateSchema)?.counted ?? []).at(-1),
            )
          : null;
      // Mistral's thinking is a part of the content.
      const thinks = Array.isArray(content) && content.some(({ type }) => type === "thinking");
      const turn = given({ ...rest, content: thinks ? content : null });
      const state = { turn, calls: calls.map(({ extra_content }) => given({ extra_content })), counted };
      const stateful = calls.length > 0 || counted !== null || Object.keys(turn).length > 0;
      const said = contentText.safeParse(content).data ?? "";
      // Some servers copy the reasoning into a reply that has no other text.
      const text = said === rest.reasoning_content ? "" : said;
      return complete(refusal ? "refused" : signalOf(stop), {
        text: refusal || text,
        calls: calls.map(({ id, function: { name, arguments: input = "{}" } }) => ({
          id: id || randomBytes(5).toString("hex").slice(1),
          name,
          input: typeof input === "string" ? input : JSON.stringify(input),
        })),
        stop,
        usage,
        ...(stateful && { providerState: stateFrom(config, state) }),
      });
    },
  };
}
