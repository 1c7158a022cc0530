// Passes a request to the one upstream, and its answer back as it comes.
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { codeOf, messageOf } from "../../support/errors.js";
import { send } from "../../support/http.js";
import { sendError } from "./offline.js";

/** Each belongs to one connection. */
const hopByHop = /^(host|connection|keep-alive|transfer-encoding|upgrade|te|trailer|expect|proxy-.*)$/;

const endToEnd = (headers: IncomingHttpHeaders) =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !hopByHop.test(name)));

/**
 * An agent is given the tap's address with or without `/v1`, and an upstream may be written either way too.
 * Anthropic's routes always have it; OpenAI's stand under whatever path the upstream has.
 */
export function upstreamUrl(upstream: string, { pathname, search }: URL): URL {
  const url = new URL(upstream);
  const base = url.pathname.replace(/\/+$/, "");
  const under = base !== "" && pathname.startsWith(`${base}/`);
  const route = (under ? pathname.slice(base.length) : pathname).replace(/^(\/v1)+(?=\/)/, "");
  const versioned = route.startsWith("/messages") ? !base.endsWith("/v1") : base === "" && route !== pathname;
  url.pathname = base + (versioned ? "/v1" : "") + route;
  if (search) url.search = search;
  return url;
}

/** `onAnswer` gets the answer before any of it is passed on, to keep a copy. */
export async function forward(
  url: URL,
  request: { method: string | undefined; headers: IncomingHttpHeaders; body: Buffer },
  response: ServerResponse,
  onAnswer: (answer: IncomingMessage) => void,
): Promise<void> {
  const { method, body } = request;
  const hungUp = new AbortController();
  response.once("close", () => response.writableFinished || hungUp.abort());
  const headers = { ...endToEnd(request.headers), ...(body.length > 0 && { "content-length": body.length }) };
  try {
    const answer = await send(url, { method, headers, signal: hungUp.signal }, body);
    onAnswer(answer);
    response.writeHead(answer.statusCode ?? 502, endToEnd(answer.headers)).flushHeaders();
    await pipeline(answer, response);
  } catch (error) {
    // An answer that broke off must not look whole.
    if (response.headersSent) response.destroy();
    else
      sendError(
        response,
        502,
        `Selfsame's tap cannot reach ${url.origin} (${codeOf(error) ?? messageOf(error)}).`,
      );
  }
}
