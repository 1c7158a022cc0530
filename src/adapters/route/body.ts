// The request's template. It is filled as parsed values, so that no text can change the shape of the JSON.
import type { Message } from "../../protocol/model.js";
import { InputError } from "../../support/errors.js";
import type { Json } from "../../support/fields.js";
import { suggest } from "../../support/suggest.js";

const lists = ["messages", "uiMessages"];
const known = ["session", "text", ...lists];
const placeholder = /\{(\w+)\}/g;
const example = '{"threadId": "{session}", "message": "{text}"}';

export const defaultBody: Json = { messages: "{messages}" };

/** A value and all that it holds. */
function within(value: Json): Json[] {
  return [
    value,
    ...(value !== null && typeof value === "object" ? Object.values(value).flatMap(within) : []),
  ];
}

const stringsIn = (body: Json) => within(body).filter((value) => typeof value === "string");
const namesIn = (text: string) => [...text.matchAll(placeholder)].map(([, name = ""]) => name);

/** What a template has a place for. */
export function placesIn(body: Json) {
  const names = stringsIn(body).flatMap(namesIn);
  return {
    session: names.includes("session"),
    text: names.includes("text"),
    messages: names.some((name) => lists.includes(name)),
  };
}

function slipIn(value: Json): string | null {
  if (typeof value === "string") {
    const doubled = /\{\{\s*(\w+)\s*\}\}/.exec(value);
    if (doubled) return `has ${doubled[0]}. Write a placeholder in single braces, such as {text}.`;
    const unknown = namesIn(value).find((name) => !known.includes(name));
    if (unknown) return `has {${unknown}}, which is no placeholder. ${suggest(unknown, known)}`;
    const list = namesIn(value).find((name) => lists.includes(name) && value !== `{${name}}`);
    return list ? `has {${list}} inside other text. It becomes a list, so make it the whole value.` : null;
  }
  if (value === null || typeof value !== "object") return null;
  const keys = Object.keys(value);
  const [first = ""] = keys;
  // This is what YAML makes of {text} without quotes.
  if (keys.length === 1 && known.includes(first) && Object.values(value)[0] === null)
    return `has {${first}} without quotes. Write "{${first}}".`;
  const key = keys.find((one) => namesIn(one).length > 0);
  return key ? `has a placeholder in the field name "${key}". Put it in a value.` : null;
}

function problemOf(body: Json): string | null {
  if (typeof body === "string" && !lists.some((name) => body === `{${name}}`))
    return `must be a set of fields. Write it as JSON, such as ${example}.`;
  const slip = within(body).map(slipIn).find(Boolean);
  if (slip) return slip;
  const { session, text, messages } = placesIn(body);
  if (messages || (session && text)) return null;
  return text
    ? 'cannot tell one conversation from another. Add a field with "{session}", or send the history as "{messages}".'
    : `has no place for what the user says. Use "{messages}", or "{session}" and "{text}", as in ${example}.`;
}

export function checkBody(body: Json, where: string): void {
  const problem = problemOf(body);
  if (problem) throw new InputError(`${where}: \`body\` ${problem}`);
}

interface Values {
  session: string;
  text: string;
  messages: Message[];
}

/** Substitutes once: what is put in is never read for placeholders. */
export function fillBody(body: Json, values: Values): Json {
  const { session, text, messages } = values;
  if (body === "{messages}") return messages.map(({ role, text }) => ({ role, content: text }));
  if (body === "{uiMessages}")
    return messages.map(({ role, text }, n) => ({
      id: `${session}-${n}`,
      role,
      parts: [{ type: "text", text }],
    }));
  if (typeof body === "string")
    return body.replace(/\{(session|text)\}/g, (_, name) => (name === "text" ? text : session));
  if (body === null || typeof body !== "object") return body;
  if (Array.isArray(body)) return body.map((item) => fillBody(item, values));
  return Object.fromEntries(Object.entries(body).map(([key, item]) => [key, fillBody(item, values)]));
}
