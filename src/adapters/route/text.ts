// Finds the agent's own words among the events. Where two readings are possible it takes neither.
import { distinct } from "../../support/collections.js";
import { done, type RouteEvent } from "./events.js";
import { along, at, itself } from "./path.js";
import { isAside, isAsideEvent, typeOf } from "./signs.js";

const piecePaths = ["delta", "textDelta", "choices.0.delta.content", "delta.text", "delta.content", "token"];
const wholePaths = [
  ...["reply", "answer", "response", "output", "output_text", "text", "content", "message"],
  ...["message.content", "choices.0.message.content", "parts"],
];

/** Text, or a list of parts of which some are text. */
function textAt(data: unknown, path: string): string | null {
  const met = along(data, path);
  if (met.some(isAside)) return null;
  const found = met.at(-1);
  if (typeof found === "string") return found;
  const parts = Array.isArray(found) ? found.filter((part) => !isAside(part)) : [];
  const texts = parts.map((part) => at(part, "text")).filter((text) => typeof text === "string");
  return texts.length > 0 ? texts.join("\n\n") : null;
}

function pieceIn({ data, raw }: RouteEvent, path: string): string | null {
  if (path !== itself) return textAt(data, path);
  if (raw === done || (typeof data === "object" && raw.includes("{"))) return null;
  return typeof data === "string" ? data : raw;
}

/** Of several types of event that have text, the one that is the reply. */
function replyType(types: string[]): string | undefined {
  const fitting = [
    /^/,
    /^text-delta$/,
    /delta|token|chunk/i,
    /^(|text|content|message|answer|reply|response)$/i,
  ]
    .map((pattern) => types.filter((type) => pattern.test(type)))
    .find((found) => found.length === 1);
  return fitting?.[0];
}

/** Some routes send all the text so far in each event, or all of it again in the last. */
function joined(all: string[]): string {
  const pieces = all.filter((piece) => piece !== "");
  const [last = "", earlier] = [pieces.at(-1), pieces.slice(0, -1)];
  const grows = last !== pieces[0] && earlier.every((piece, n) => pieces[n + 1]?.startsWith(piece));
  return earlier.length > 1 && (grows || earlier.join("") === last) ? last : pieces.join("");
}

function textBy(events: RouteEvent[], path: string): string | null {
  const pieces = events.map((event) => (isAsideEvent(event) ? null : pieceIn(event, path)));
  const types = events.map(typeOf);
  const bearing = (wanted: (piece: string) => boolean) =>
    distinct(types.filter((_, n) => typeof pieces[n] === "string" && wanted(pieces[n])));
  const full = bearing((piece) => piece !== "");
  if (full.length === 0) return bearing(() => true).length > 0 ? "" : null;
  const type = replyType(full);
  if (type === undefined) return null;
  // What is said before and after a tool call comes as two parts, with no space between them.
  const parts: string[][] = [[]];
  for (const [n, piece] of pieces.entries()) {
    if (/^(text-start|start-step)$/.test(types[n] ?? "")) parts.push([]);
    if (piece !== null && types[n] === type) parts.at(-1)?.push(piece);
  }
  return parts
    .map((part) => (type === "text-delta" ? part.join("") : joined(part)))
    .filter(Boolean)
    .join("\n\n");
}

/** Null if the path finds nothing, or if there is none and no one field is plainly the reply. */
export function textIn(events: RouteEvent[], path: string | null, streamed: boolean): string | null {
  if (path !== null) return textBy(events, path);
  for (const paths of streamed ? [piecePaths, wholePaths] : [wholePaths]) {
    const found = distinct(paths.flatMap((one) => textBy(events, one) ?? []));
    const full = found.filter((text) => text !== "");
    // An empty `reply` beside a `message` of "ok" is two readings too.
    if (found.length > 0)
      return found.length === 1 || (paths === piecePaths && full.length === 1) ? full.join("") : null;
  }
  return null;
}
