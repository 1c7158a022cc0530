import * as http from "node:http";
import * as https from "node:https";
import { limits } from "../support/limits.js";

export class ReplyTooLarge extends Error {}

const connectMs = 10_000;
/** An idle connection is dropped before the 5 s after which many servers drop it unannounced. */
const pooling = { keepAlive: true, timeout: 4000 };
const plain = { request: http.request, agent: new http.Agent(pooling) };
const secure = { request: https.request, agent: new https.Agent(pooling) };
const decoder = new TextDecoder();

/** A response whose body has been read, and so needs no stream. */
function responseOf({ statusCode, headers }: http.IncomingMessage, body: string): Response {
  const response = new Response(null, { status: statusCode });
  for (const [name, value] of Object.entries(headers)) response.headers.set(name, String(value));
  return Object.assign(response, { text: async () => body, json: async () => JSON.parse(body) });
}

/**
 * As much of `fetch` as the SDKs need for a call that is not streamed, at a fraction of its CPU. It follows no
 * redirect, which would carry the key to a host that the user did not configure, and only `signal` limits its wait.
 */
export const wholeFetch: typeof fetch = (input, { method, headers, body, signal } = {}) =>
  new Promise((resolve, reject) => {
    if (input instanceof Request || typeof body !== "string") throw new Error("Only text can be posted.");
    const url = new URL(input);
    const { request, agent } = url.protocol === "https:" ? secure : plain;
    const given = Object.fromEntries(headers instanceof Headers ? headers : new Headers(headers));
    const outgoing = request(url, {
      method,
      agent,
      headers: { ...given, "accept-encoding": "identity" },
      signal: signal ?? undefined,
      timeout: connectMs,
    });
    outgoing.on("timeout", () => {
      if (outgoing.socket?.connecting)
        outgoing.destroy(new Error(`No connection within ${connectMs / 1000} s.`));
    });
    outgoing.on("response", (incoming) => {
      const chunks: Buffer[] = [];
      let size = 0;
      incoming.on("data", (chunk: Buffer) => {
        size += chunk.length;
        if (size > limits.requestBytes) incoming.destroy(new ReplyTooLarge());
        else chunks.push(chunk);
      });
      incoming.on("error", reject).on("end", () => {
        try {
          resolve(responseOf(incoming, decoder.decode(Buffer.concat(chunks))));
        } catch (error) {
          reject(error);
        }
      });
    });
    outgoing.on("error", reject).end(body);
  });
