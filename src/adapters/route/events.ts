// Cuts a response's body into events, however it is framed. Routes often mislabel a body, so its start counts too.
import { createParser } from "eventsource-parser";
import { parseJson } from "../../support/json.js";

export interface RouteEvent {
  /** The name of a server-sent event, or "". */
  name: string;
  raw: string;
  /** Undefined if it is not JSON. */
  data: unknown;
}

export type Framed =
  | { kind: "text" }
  | { kind: "page" }
  /** It stops in the middle of an event or a value. */
  | { kind: "cut" }
  | { kind: "json" | "stream"; events: RouteEvent[] };

export const done = "[DONE]";

const eventOf = (raw: string, name = ""): RouteEvent => ({ name, raw, data: parseJson(raw) });
const linesOf = (body: string) => body.split(/\r?\n/).filter((line) => line.trim() !== "");
const isObject = (value: unknown) => value !== null && typeof value === "object";

function serverSent(body: string): Framed {
  const events: RouteEvent[] = [];
  const parser = createParser({ onEvent: ({ event, data }) => events.push(eventOf(data, event)) });
  parser.feed(body);
  if (/(\r\n\r\n|\n\n|\r\r)$/.test(body) || linesOf(body).at(-1)?.startsWith(":"))
    return { kind: "stream", events };
  // Some routes leave out the last blank line. That event counts if it is plainly whole.
  const before = events.length;
  parser.feed("\n\n");
  const last = events[before];
  const whole = last ? isObject(last.data) || last.raw === done : /(\r?\n){2}\s*$/.test(body);
  return whole ? { kind: "stream", events } : { kind: "cut" };
}

/** A line of the AI SDK's older data stream, as the event that took its place in the UI message stream. */
function dataPart(line: string): RouteEvent {
  const value = line[1] === ":" ? parseJson(line.slice(2)) : undefined;
  const parts: Record<string, object> = {
    "0": { type: "text-delta", delta: value },
    "3": { type: "error", errorText: value },
    f: { type: "start-step" },
    d: { ...Object(value), type: "finish" },
  };
  const data = value === undefined ? undefined : (parts[line.charAt(0)] ?? { type: "data-part" });
  return { name: "", raw: line, data };
}

function byLine(events: RouteEvent[]): Framed {
  const whole = events.every(({ data, raw }) => data !== undefined || raw === done);
  return whole ? { kind: "stream", events } : { kind: "cut" };
}

export function frame(body: string, contentType: string): Framed {
  if (/^\s*<(!doctype|html|head|body)\b/i.test(body)) return { kind: "page" };
  const lines = linesOf(body);
  const [first = ""] = lines;
  if (/^[0-9a-k]:["[{]/.test(first)) return byLine(lines.map(dataPart));
  const whole = eventOf(body);
  const labelled = /event-stream/i.test(contentType);
  if ((labelled || /^(data|event|id|retry|):/.test(first)) && /^data:/m.test(body)) return serverSent(body);
  if (/nd-?json|json-?l/i.test(contentType)) return byLine(lines.map((line) => eventOf(line)));
  const json = /json/i.test(contentType);
  if (isObject(whole.data) || (json && whole.data !== undefined)) return { kind: "json", events: [whole] };
  if (first.startsWith("{") && isObject(parseJson(first))) return byLine(lines.map((line) => eventOf(line)));
  if (json || /^\s*\{\s*"/.test(body)) return { kind: "cut" };
  // Heartbeats alone are no text.
  return labelled && lines.every((line) => /^(event|id|retry|):/.test(line))
    ? { kind: "cut" }
    : { kind: "text" };
}
