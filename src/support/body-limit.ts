import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";

/** Throws `refusal()` for a body over the limit, whether or not the request states its length. */
export function boundedBody(maxSize: number, refusal: () => Error): MiddlewareHandler {
  const limit = bodyLimit({ maxSize, onError: () => Promise.reject(refusal()) });
  return (context, next) => {
    const { url, method, headers, body, signal } = context.req.raw;
    // Hono copies a request of unstated length, and Node's Request cannot copy the server's stand-in for one.
    if (body) context.req.raw = new Request(url, { method, headers, body, signal, duplex: "half" });
    return limit(context, next);
  };
}
