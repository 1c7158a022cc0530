import { createParser } from "eventsource-parser";
import { ModelError } from "../protocol/model-error.js";
import { fetchOk, TooLarge } from "../support/http.js";
import { parseJson } from "../support/json.js";
import { limits } from "../support/limits.js";
import { excerpt } from "../support/terminal.js";
import type { ModelConfig } from "./config.js";
import { type Endpoint, headersIn } from "./endpoint.js";

/**
 * What both SDKs are built with. Everything is explicit, since an SDK would send the environment's account and
 * headers to any URL. We retry ourselves, so that every attempt is counted.
 */
export function sdkOptions(
  { timeout }: ModelConfig,
  { baseUrl, key, headers }: Endpoint,
  headersVariable: string | null,
) {
  const ambient = Object.keys(headersIn(process.env, headersVariable));
  const withheld = ambient.map((name): [string, string | null] => [name, null]);
  return {
    fetch: fetchOk,
    maxRetries: 0,
    logLevel: "off",
    // Later than our own deadline, so that ours is the one that fires.
    timeout: timeout + 5000,
    baseURL: baseUrl,
    apiKey: key ?? "unused",
    defaultHeaders: { ...Object.fromEntries(withheld), authorization: key && `Bearer ${key}`, ...headers },
  } as const;
}

/** Builds from a stream's events the body that a call without streaming would have had. */
export interface Assembler {
  /** `event` is undefined for data that is not JSON. */
  add(event: unknown, data: string): void;
  /** Null if the stream broke off. */
  body(): unknown;
}

/** Each event is small, so a long reply is many times its size on the wire. */
const streamBytes = limits.requestBytes * 8;

/** A 200's body as JSON, whether it came whole or as server-sent events, and however it was labelled. */
export async function bodyOf(response: Response, assemble: () => Assembler): Promise<unknown> {
  const text = response.body ? null : await response.text();
  if (text !== null && !/^\s*(data|event|id|retry)?:/.test(text)) {
    const body = parseJson(text);
    if (body !== undefined) return body;
    throw new ModelError(
      "transient",
      `The reply is not in the API's format. It was: "${excerpt(text, 200)}"`,
    );
  }
  const assembler = assemble();
  let done = false;
  const parser = createParser({
    onEvent({ event, data }) {
      const value = parseJson(data);
      done ||= data.trim() === "[DONE]";
      assembler.add(event === "error" ? { error: value ?? data } : value, data);
    },
  });
  let size = 0;
  for await (const piece of response.body?.pipeThrough(new TextDecoderStream()) ?? [text ?? ""]) {
    size += piece.length;
    if (size > streamBytes) throw new TooLarge("The stream is too long.");
    parser.feed(piece);
    // Some servers keep the connection open after the end.
    if (done) break;
  }
  parser.feed("\n\n");
  const body = assembler.body();
  if (body === null) throw new ModelError("transient", "The stream ended before the reply did.");
  return body;
}

/** Runs one call under a deadline, and under the caller's signal. */
export async function withDeadline<T>(
  timeoutMs: number,
  signal: AbortSignal,
  call: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const deadline = new AbortController();
  const cancel = () => deadline.abort(signal.reason);
  const late = () => deadline.abort(new ModelError("transient", `No reply within ${timeoutMs / 1000} s.`));
  const timer = setTimeout(late, timeoutMs);
  signal.addEventListener("abort", cancel);
  try {
    return await call(deadline.signal);
  } catch (error) {
    throw deadline.signal.aborted ? deadline.signal.reason : error;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", cancel);
  }
}
