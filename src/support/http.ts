// Every request that Selfsame sends. It follows no redirect, which would carry a key to a host that the user did not
// configure, and only its signal limits the wait for a reply: Node's own fetch gives up after 300 s, and knows no proxy.
import * as http from "node:http";
import { limits } from "./limits.js";
import { proxyFor } from "./proxy.js";

export class TooLarge extends Error {}

const connectMs = 10_000;
/** An idle connection is dropped before the 5 s after which many servers drop it unannounced. */
const pooling = { keepAlive: true, timeout: 4000 };
const agents = new Map<string, Promise<http.Agent>>();

async function newAgent(secure: boolean, proxy: string | null): Promise<http.Agent> {
  if (proxy === null) return new (secure ? await import("node:https") : http).Agent(pooling);
  return secure
    ? new (await import("https-proxy-agent")).HttpsProxyAgent(proxy, { keepAlive: true })
    : new (await import("http-proxy-agent")).HttpProxyAgent(proxy, { keepAlive: true });
}

function agentFor(url: URL): Promise<http.Agent> {
  const proxy = proxyFor(url, process.env);
  const key = `${url.protocol}${proxy}`;
  const agent = agents.get(key) ?? newAgent(url.protocol === "https:", proxy);
  agents.set(key, agent);
  return agent;
}

/** Resolves when the response's headers have come. */
export async function send(
  url: URL,
  options: http.RequestOptions,
  body: string | Buffer | undefined,
): Promise<http.IncomingMessage> {
  const agent = options.agent ?? (await agentFor(url));
  const { request } = url.protocol === "https:" ? await import("node:https") : http;
  return new Promise((resolve, reject) => {
    const outgoing = request(url, { ...options, agent, timeout: connectMs }, resolve);
    outgoing.on("timeout", () => {
      if (!outgoing.socket?.connecting) return;
      const message = `No connection within ${connectMs / 1000} s.`;
      outgoing.destroy(Object.assign(new Error(message), { code: "EHOSTUNREACH" }));
    });
    outgoing.on("error", reject).end(body);
  });
}

const decoder = new TextDecoder();

/** Reads a body as text, and stops as soon as it is over the limit. */
export function readText(message: http.IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    message.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= limits.requestBytes) return void chunks.push(chunk);
      reject(new TooLarge(`The body is over the limit of ${limits.requestBytes / 2 ** 20} MiB.`));
      message.destroy();
    });
    message.on("error", reject).on("end", () => resolve(decoder.decode(Buffer.concat(chunks))));
  });
}

/** Node's own adapters throw, where nothing can catch it, if a reader cancels just as the body ends. */
function streamOf(message: http.IncomingMessage): ReadableStream<Uint8Array> {
  const chunks = message[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: () => void message.destroy(),
  });
}

/**
 * `fetch`, for the SDKs. Only server-sent events get a `body` stream. Any other body is read whole, for `text` and
 * `json`, which spares each call the cost of a web stream.
 */
export const httpFetch: typeof fetch = async (input, { method, headers, body, signal } = {}) => {
  if (input instanceof Request || (body != null && typeof body !== "string"))
    throw new Error("Only text can be posted.");
  const given = Object.fromEntries(headers instanceof Headers ? headers : new Headers(headers));
  const options = {
    method,
    headers: { ...given, "accept-encoding": "identity" },
    signal: signal ?? undefined,
  };
  const incoming = await send(new URL(input), options, body ?? undefined);
  const streams = incoming.statusCode === 200 && /event-stream/i.test(incoming.headers["content-type"] ?? "");
  const text = streams ? null : await readText(incoming);
  const response = new Response(streams ? streamOf(incoming) : null, { status: incoming.statusCode });
  for (const [name, value] of Object.entries(incoming.headers)) response.headers.set(name, String(value));
  if (text === null) return response;
  return Object.assign(response, { text: async () => text, json: async () => JSON.parse(text) });
};

/** A response that is no success, with all that it said. The SDKs keep only the part that OpenAI would have sent. */
export class HttpFault extends Error {
  constructor(
    readonly status: number,
    readonly body: string,
    readonly headers: Headers | null = null,
  ) {
    super(`HTTP ${status}`);
  }
}

/** The same `fetch`, rejecting with an `HttpFault` where the status is no success. */
export const fetchOk: typeof fetch = async (input, init) => {
  const response = await httpFetch(input, init);
  if (response.ok) return response;
  throw new HttpFault(response.status, await response.text(), response.headers);
};

/** The codes of a request that surely never arrived. */
export const neverConnected = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH)$/;
export const untrusted = /CERT|UNABLE_TO_VERIFY/;
export const trustAdvice =
  "If your network signs its own certificates, set NODE_EXTRA_CA_CERTS to its root certificate's file.";
