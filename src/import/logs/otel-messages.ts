// The messages in a GenAI span's attributes and events.
import type { Prompt } from "../../model/tap/prompt.js";
import { groupBy, own } from "../../support/collections.js";
import { parseJson } from "../../support/json.js";
import { isRecord, roleOf } from "./format.js";

export type Attributes = Record<string, unknown>;

export interface SpanMessage {
  role: Prompt["messages"][number]["role"];
  text: string;
  /** It calls a tool, or holds a tool's result. */
  calls: boolean;
  /** It is the model's answer, and no part of the prompt. */
  output: boolean;
}

const roles: Record<string, SpanMessage["role"]> = {
  system: "system",
  developer: "system",
  user: "user",
  assistant: "assistant",
};

function partsOf(content: unknown): Attributes[] {
  // The older forms write a list of parts as JSON in a string.
  const parsed =
    typeof content === "string" && /^\[\s*\{\s*"(?:type|text|content)"/.test(content)
      ? (parseJson(content) ?? content)
      : content;
  const parts: unknown[] = [parsed].flat();
  return parts.map((part) => (typeof part === "string" ? { content: part } : part)).filter(isRecord);
}

function messageOf(written: unknown, usualRole: string, output: boolean): SpanMessage {
  const fields = isRecord(written) ? written : { content: written };
  const parts = partsOf(fields.parts ?? fields.content);
  const texts = parts.flatMap(({ type = "text", content, text = content }) =>
    /^(?:(?:in|out)put_)?text$/.test(String(type)) && typeof text === "string" ? text : [],
  );
  return {
    role: own(roles, roleOf(typeof fields.role === "string" ? fields.role : usualRole)) ?? "tool",
    text: texts.join("\n"),
    calls:
      [fields.tool_calls ?? []].flat().length > 0 || parts.some(({ type }) => /^tool_/.test(String(type))),
    output,
  };
}

/** From `gen_ai.prompt.0.role`, `gen_ai.prompt.0.content` and so on. */
function numbered(all: Attributes, prefix: string): Attributes[] {
  const fields = Object.entries(all).flatMap(([key, value]) => {
    const [, index, name] =
      (key.startsWith(prefix) && /^\.(\d+)\.(\w+)/.exec(key.slice(prefix.length))) || [];
    return name ? { index: Number(index), entry: [name, value] as const } : [];
  });
  return [...groupBy(fields, ({ index }) => index)]
    .sort(([a], [b]) => a - b)
    .map(([, same]) => Object.fromEntries(same.map(({ entry }) => entry)));
}

/** Undefined for JSON that is broken. Plain text stands for one message. */
function listIn(value: unknown): unknown[] | undefined {
  const parsed =
    typeof value === "string" && /^\s*(?:\[\s*[{\]]|\{\s*")/.test(value) ? parseJson(value) : (value ?? []);
  return parsed === undefined ? undefined : [parsed].flat();
}

/** Null if one of the attributes is broken. */
export function spanMessages(all: Attributes): SpanMessage[] | null {
  const side = (name: string, older: string) => {
    const written =
      own(all, name) ?? (numbered(all, older).length > 0 ? numbered(all, older) : own(all, older));
    return listIn(written);
  };
  const system = listIn(own(all, "gen_ai.system_instructions"));
  const [input, output] = [
    side("gen_ai.input.messages", "gen_ai.prompt"),
    side("gen_ai.output.messages", "gen_ai.completion"),
  ];
  if (!system || !input || !output) return null;
  return [
    ...(system.length > 0 ? [messageOf({ parts: system }, "system", false)] : []),
    ...input.map((message) => messageOf(message, "user", false)),
    ...output.map((message) => messageOf(message, "assistant", true)),
  ];
}

/** The message of an event such as `gen_ai.user.message` or `gen_ai.choice`; none for any other. */
export function eventMessages(name: string, body: unknown): SpanMessage[] {
  const [, role] = /^gen_ai\.(system|user|assistant|tool)\.message$/.exec(name) ?? [];
  if (role) return [messageOf(body, role, false)];
  if (name !== "gen_ai.choice" || !isRecord(body) || Number(body.index ?? 0) > 0) return [];
  const { message = body } = body;
  const parsed =
    typeof message === "string" && message.startsWith("{") ? (parseJson(message) ?? message) : message;
  return [messageOf(parsed, "assistant", true)];
}
