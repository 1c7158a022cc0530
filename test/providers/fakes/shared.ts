import { randomInt } from "node:crypto";

/**
 * A fake's `rules` run in order, and the first to return a refusal ends the request. Each cites its
 * source. "Unconfirmed" marks a rule, or its wording, that no page at hand bore out.
 */
export const refusal = (status, message, body) => ({ status, message, body });

/** OpenAI's error shape, which several others copy. */
export const invalid = (message, param = null, code = null, status = 400) =>
  refusal(status, message, { error: { message, type: "invalid_request_error", param, code } });

export const reasoningMarker = "PRIVATE-REASONING";
export const stateMarker = (name) => `STATE(${name})`;

const alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
export const random = (length) => Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join("");

export const tokensIn = (text) => Math.ceil(Buffer.byteLength(text) / 4);

export const promptTokens = ({ system, tools, messages }) =>
  tokensIn(
    [
      system,
      ...tools.map((tool) => JSON.stringify(tool)),
      ...messages.flatMap(({ text, calls }) => [text, ...calls.map(({ name, input }) => name + input)]),
    ].join(""),
  );

export const textOf = (content) =>
  typeof content === "string" ? content : (content ?? []).map((block) => block.text ?? "").join("");

/** Whether this is base64 of a PNG file. */
export const isPng = (data) => /^iVBORw0KGgo[A-Za-z0-9+/]+=*$/.test(data);
export const dataIn = (url) => /^data:image\/png;base64,(.*)$/.exec(url)?.[1];
export const partsOf = (content) => (Array.isArray(content) ? content : []);

/** Up to three pieces, never splitting a character. */
export function pieces(text) {
  const characters = [...text];
  const size = Math.ceil(characters.length / 3);
  return [0, 1, 2].map((n) => characters.slice(n * size, (n + 1) * size).join("")).filter(Boolean);
}

/** Stands in a stream's events where the server awaits `betweenPieces`. */
export const pause = Symbol("pause");
export const paced = (text, event) =>
  pieces(text).flatMap((piece, n) => (n === 0 ? [event(piece)] : [pause, event(piece)]));

/** The first refusal that `check` gives for an item. */
export function first(items, check) {
  for (const [index, item] of items.entries()) {
    const found = check(item, index);
    if (found) return found;
  }
}

/** Refuses the first field of `object` that the space-separated `known` leaves out. */
export const unknownField = (object, known, refuse) =>
  first(Object.keys(object), (field) => !known.split(/\s+/).includes(field) && refuse(field));

export const hasBearer = ({ headers, key }) => headers.authorization === `Bearer ${key}`;
