// OpenTelemetry's GenAI spans and events in OTLP JSON, under today's conventions and the two older ones.
import * as z from "zod";
import { own } from "../../support/collections.js";
import { parseJson } from "../../support/json.js";
import { isRecord, type LogFormat, maybeText, type Sinks, type Source, timeOf } from "./format.js";
import { type Attributes, eventMessages, type SpanMessage, spanMessages } from "./otel-messages.js";
import type { Call } from "./rounds.js";
import { keyOf, Waiting } from "./spool.js";

const listAt = (value: unknown, field: string): unknown[] =>
  isRecord(value) && Array.isArray(value[field]) ? value[field] : [];

/** OTLP wraps every value in an object that names its type. */
function plain(value: unknown): unknown {
  if (!isRecord(value)) return value;
  if ("arrayValue" in value) return listAt(value.arrayValue, "values").map(plain);
  if ("kvlistValue" in value) return attributesOf(listAt(value.kvlistValue, "values"));
  return value.stringValue ?? value.intValue ?? value.boolValue ?? value.doubleValue ?? value;
}

function attributesOf(written: unknown): Attributes {
  if (!Array.isArray(written)) return isRecord(written) ? written : {};
  return Object.fromEntries(written.filter(isRecord).map(({ key, value }) => [String(key), plain(value)]));
}

const attributes = z.unknown().optional().transform(attributesOf);
const time = z.unknown().optional().transform(timeOf);
const eventSchema = z.object({
  name: maybeText,
  eventName: maybeText,
  body: z.unknown().optional().transform(plain),
  attributes,
});
/** A span, or a log record, which is one event of a span. */
const spanSchema = eventSchema.extend({
  traceId: maybeText,
  spanId: maybeText,
  startTimeUnixNano: time,
  timeUnixNano: time,
  events: z.array(eventSchema).catch([]),
});
type Span = z.output<typeof spanSchema>;

function messagesOfEvent({ name, eventName, body, attributes }: z.output<typeof eventSchema>) {
  const content = body ?? own(attributes, "gen_ai.event.content") ?? attributes;
  const fields = typeof content === "string" ? parseJson(content) : content;
  return eventMessages(String(eventName || own(attributes, "event.name") || name), fields);
}

const textAt = (all: Attributes, ...names: string[]) =>
  names
    .map((name) => own(all, name))
    .find((value): value is string => typeof value === "string" && value !== "");

export function otelFormat({ calls, tally, spool }: Sinks): LogFormat {
  /** As log records, a call's messages come one at a time, before its answer. */
  const earlier = new Waiting<SpanMessage>(spool, "message");
  /** An agent's span repeats the answer of a model's span inside it, which may come later and holds the real prompt. */
  const agents = new Waiting<{ key: string; call: Call }>(spool, "agent");

  function read(span: Span, { file, where }: Source): void {
    const all: Attributes = Object.assign(
      {},
      ...span.events.map((event) => event.attributes),
      span.attributes,
    );
    const operation = textAt(all, "gen_ai.operation.name") ?? "";
    if (/tool|embedding|retriev|create_agent/.test(operation)) return;
    const id = `${span.traceId} ${span.spanId}`;
    const [written, alone] = [spanMessages(all), messagesOfEvent(span)];
    if (written === null) {
      tally.bad(where, "a span's messages are not JSON, and may have been cut to a length limit");
      return;
    }
    const inEvents = span.events.flatMap(messagesOfEvent);
    const messages = written.some(({ output }) => output) || inEvents.length === 0 ? written : inEvents;
    for (const message of alone) {
      if (!message.output) {
        earlier.put(id, message);
        return;
      }
      for (let one = earlier.take(id); one; one = earlier.take(id)) messages.push(one);
      messages.push(message);
    }
    const answer = messages.find(({ output }) => output);
    if (messages.length === 0) return;
    const isAgent = operation.startsWith("invoke_");
    // An agent's span has all that it said in the turn, where a model's has several choices of which one is used.
    const last = isAgent ? messages.findLast(({ output, role }) => output && role === "assistant") : answer;
    const input = messages.filter(({ output }) => !output);
    const call: Call = {
      where,
      at: span.startTimeUnixNano ?? span.timeUnixNano,
      id,
      conversation: textAt(all, "gen_ai.conversation.id", "session.id") ?? null,
      model: textAt(all, "gen_ai.request.model", "gen_ai.response.model") ?? "",
      messages: input.flatMap(({ role, text, calls }) => [
        ...(text === "" ? [] : [{ role, text }]),
        ...(calls ? [{ role: "tool" as const, text: "" }] : []),
      ]),
      answer: last ? { text: last.text, aside: last.calls } : null,
      prompt:
        input.some(({ text }) => text !== "") && (!isAgent || input.some(({ role }) => role === "system"))
          ? { kind: "request", file: file.name }
          : { kind: "unknown" },
      continues: false,
    };
    const key = keyOf("trace", span.traceId ?? "", last?.text.trim() ?? "");
    if (isAgent) {
      agents.put("", { key, call });
      return;
    }
    spool.isFirst(key);
    calls.add(call);
  }

  return {
    name: "OpenTelemetry",
    record(record, source) {
      const isBare = "traceId" in record && "attributes" in record;
      if (!isBare && !["resourceSpans", "resourceLogs", "resourceMetrics"].some((field) => field in record))
        return false;
      const within = (outer: string, middle: string, inner: string) =>
        listAt(record, outer).flatMap((resource) =>
          listAt(resource, middle).flatMap((scope) => listAt(scope, inner)),
        );
      const written = isBare
        ? [record]
        : [
            ...within("resourceSpans", "scopeSpans", "spans"),
            ...within("resourceLogs", "scopeLogs", "logRecords"),
          ];
      const spans = written.flatMap((one) => spanSchema.safeParse(one).data ?? []);
      if (spans.length < written.length) tally.bad(source.where, "one of its spans is no object");
      for (const span of spans.sort((a, b) => (a.startTimeUnixNano ?? 0) - (b.startTimeUnixNano ?? 0)))
        read(span, source);
      return true;
    },
    finish() {
      for (const { key, call } of agents.left()) if (!spool.has(key)) calls.add(call);
    },
  };
}
