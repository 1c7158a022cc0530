// What events say of themselves: that they are no part of the reply, that it failed, or that it is over.
import { wordsOf } from "../../model/error-body.js";
import { done, type RouteEvent } from "./events.js";
import { at, stringsAt } from "./path.js";

const aside =
  /reason|think|thought|analysis|tool|function|status|progress|source|metadata|debug|heartbeat|^data-|^(ping|log|user|human|system|developer)$/i;
const failing = /error|fail|abort|cancel|exception/i;

const labelsIn = (value: unknown) => stringsAt(value, ["type", "event", "kind", "role", "channel"]);
const labelsOf = ({ name, data }: RouteEvent) => [name, ...labelsIn(data)];

export const typeOf = ({ name, data }: RouteEvent) => stringsAt(data, ["type", "event", "kind"])[0] ?? name;

/** Whether a value is marked as reasoning, a tool's work or someone else's words. */
export function isAside(value: unknown): boolean {
  return at(value, "thought") === true || labelsIn(value).some((label) => aside.test(label));
}

export const isAsideEvent = ({ name, data }: RouteEvent) => aside.test(name) || isAside(data);

function holdsSomething(value: unknown): boolean {
  return typeof value === "object" ? value !== null && Object.keys(value).length > 0 : Boolean(value);
}

function fails(event: RouteEvent): boolean {
  const { data } = event;
  // An agent goes on after one of its tools has failed.
  if (labelsOf(event).some((label) => /tool|function|^data-/i.test(label))) return false;
  return (
    [...labelsOf(event), ...stringsAt(data, ["status"])].some((label) => failing.test(label)) ||
    ["error", "errors", "errorText", "is_error", "isError"].some((field) =>
      holdsSomething(at(data, field)),
    ) ||
    ["code", "status", "statusCode"].some((field) =>
      /^[45]\d\d$/.test(JSON.stringify(at(data, field)) ?? ""),
    ) ||
    ["ok", "success"].some((field) => at(data, field) === false) ||
    (data === undefined && /^\s*(\[error\]|error:)/i.test(event.raw))
  );
}

/** What the first error event says; null if there is none. */
export function failureIn(events: RouteEvent[]): string | null {
  const event = events.find(fails);
  return event ? (stringsAt(event.data, ["errorText"])[0] ?? wordsOf(event.raw)) : null;
}

const stopPaths = [
  ...["finishReason", "finish_reason", "choices.0.finish_reason", "stop_reason", "delta.stop_reason"],
  ...["done_reason", "response.incomplete_details.reason"],
];

/** Why the model stopped, if the route passes that on. */
export function stopIn(events: RouteEvent[]): string | null {
  return events.flatMap(({ data }) => stringsAt(data, stopPaths)).at(-1) ?? null;
}

/** A stream that has an event of the first type is not over until one of the second. */
const brackets: [RegExp, RegExp][] = [
  [/^(start|start-step)$/, /^(finish|done|end|stop|completed?|final|\[DONE\])$/],
  [/^text-start$/, /^(text-end|finish)$/],
  [/^message_start$/, /^message_(stop|end)$/],
  [/^response\.created$/, /^response\.(completed|incomplete)$/],
  [/^RUN_STARTED$/, /^RUN_FINISHED$/],
];

/** Whether a stream of a kind that marks its end lacks that mark. */
export function unfinished(events: RouteEvent[]): boolean {
  const types = events.map((event) => (event.raw === done ? done : typeOf(event)));
  const last = (type: RegExp) => types.findLastIndex((one) => type.test(one));
  const values = (path: string) =>
    events.map(({ data }) => at(data, path)).filter((one) => one !== undefined);
  return (
    brackets.some(([opens, closes]) => last(opens) > last(closes)) ||
    values("done").at(-1) === false ||
    (values("choices.0.delta").length > 0 && stopIn(events) === null && !types.includes(done))
  );
}
