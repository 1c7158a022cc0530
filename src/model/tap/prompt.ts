// What a request to a model says, and what its answer said, in any of the three APIs. Other people's software
// writes both, so whatever is not understood is passed over.
import { createParser } from "eventsource-parser";
import * as z from "zod";
import { parseJson } from "../../support/json.js";
import type { Provider } from "../providers.js";

export type Api = Provider["api"];

export function apiAt(path: string): Api | null {
  if (/\/chat\/completions\/?$/.test(path)) return "chat";
  if (/\/responses\/?$/.test(path)) return "responses";
  return /(?<!\/threads\/[^/]+)\/messages\/?$/.test(path) ? "messages" : null;
}

export const promptSchema = z.object({
  model: z.string(),
  /** The names of those on offer. */
  tools: z.array(z.string()),
  messages: z.array(z.object({ role: z.enum(["system", "user", "assistant", "tool"]), text: z.string() })),
});
export type Prompt = z.output<typeof promptSchema>;
type Said = Prompt["messages"][number];

const maybe = <S extends z.ZodType>(schema: S) => schema.optional().catch(undefined);
const word = maybe(z.string());
const list = <S extends z.ZodType>(item: S) => z.array(item).catch([]);
const named = z.object({ name: word, arguments: word });

/** A message, one of its parts, or an item of the Responses API. */
const partSchema = named.extend({
  type: word,
  role: word,
  text: word,
  content: z.unknown().optional(),
  output: z.unknown().optional(),
  input: z.unknown().optional(),
  source: maybe(z.object({ type: z.literal("text"), data: z.string() })),
  tool_calls: list(z.object({ function: named })),
});

function saidIn(value: unknown, role: Said["role"]): Said[] {
  if (typeof value === "string") return value === "" ? [] : [{ role, text: value }];
  if (Array.isArray(value)) return value.flatMap((item) => saidIn(item, role));
  const part = partSchema.safeParse(value).data;
  if (!part || /thinking|reasoning/.test(part.type ?? "")) return [];
  const call = ({ name, arguments: given }: z.output<typeof named>): Said[] =>
    saidIn(`${name}(${given ?? JSON.stringify(part.input ?? {})})`, "tool");
  if (part.type === "function_call" || part.type === "tool_use") return call(part);
  if (/_output$|tool_result$/.test(part.type ?? "")) return saidIn(part.output ?? part.content, "tool");
  const roles = { system: "system", developer: "system", user: "user", assistant: "assistant" } as const;
  const speaker =
    part.role === undefined
      ? role
      : (Object.entries(roles).find(([name]) => name === part.role)?.[1] ?? "tool");
  return [
    ...saidIn(part.text ?? part.source?.data ?? part.content, speaker),
    ...part.tool_calls.flatMap((one) => call(one.function)),
  ];
}

const requestSchema = z.object({
  model: z.string().catch(""),
  stream: z.boolean().catch(false),
  system: z.unknown().optional(),
  instructions: z.unknown().optional(),
  messages: z.unknown().optional(),
  input: z.unknown().optional(),
  tools: list(z.object({ name: word, type: word, function: maybe(named) })),
  previous_response_id: word,
  conversation: maybe(z.union([z.string(), z.object({ id: z.string() }).transform(({ id }) => id)])),
  prompt: maybe(z.object({ id: z.string() })),
});

/** Null for a body that is no JSON object. A field of another API does not reach the model. */
export function readRequest(body: unknown, api: Api) {
  const request = requestSchema.safeParse(body).data;
  if (!request) return null;
  return {
    model: request.model,
    stream: request.stream,
    tools: request.tools.map((tool) => tool.function?.name ?? tool.name ?? tool.type ?? ""),
    /** A provider that keeps a conversation does not carry this on to the next request. */
    standing: saidIn(
      { chat: null, responses: request.instructions, messages: request.system }[api],
      "system",
    ),
    turns: saidIn(api === "responses" ? request.input : request.messages, "user"),
    /** The ids under which the provider keeps earlier turns. */
    previous: request.previous_response_id ?? null,
    conversation: request.conversation ?? null,
    /** Its instructions are stored with the provider. */
    storedPrompt: request.prompt !== undefined,
  };
}
export type ModelCall = NonNullable<ReturnType<typeof readRequest>>;

const content = z.object({ content: z.unknown().optional() });
const answerSchema = content.extend({
  id: word,
  type: word,
  choices: list(z.object({ message: maybe(content), delta: maybe(content) })),
  delta: maybe(z.union([z.string(), z.object({ text: z.string() }).transform(({ text }) => text)])),
  output: z.unknown().optional(),
  response: maybe(z.object({ id: word })),
});

/** The text of an answer, whole or streamed, and the id that a later request may go on from. */
export function readAnswer(body: string): { text: string; id: string | null } {
  const whole = parseJson(body);
  const events: unknown[] = whole === undefined ? [] : [whole];
  if (whole === undefined) createParser({ onEvent: ({ data }) => events.push(parseJson(data)) }).feed(body);
  const parts = events.flatMap((event) => answerSchema.safeParse(event).data ?? []);
  const said = parts.flatMap(({ type, choices: [choice], delta, output, content }) => {
    const piece = type === "response.output_text.delta" || type === "content_block_delta" ? delta : null;
    return saidIn([(choice?.message ?? choice?.delta)?.content, piece, output, content], "assistant");
  });
  return {
    text: said.map(({ role, text }) => (role === "assistant" ? text : "")).join(""),
    id: parts.map(({ id, response }) => response?.id ?? id).find(Boolean) ?? null,
  };
}
