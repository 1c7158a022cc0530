import { isIP } from "node:net";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Refusal } from "../refusal.js";

const parse = (url: string) => (URL.canParse(url) ? new URL(url) : null);

export function isLoopback(host: string): boolean {
  return /^(localhost|127\.\d+\.\d+\.\d+|::1|\[::1\])$/.test(host);
}

/**
 * Refuses what another site could make a browser send: a Host that was rebound to this address, or a foreign
 * Origin. `bound` is the address that the service listens on, and `names` are further names for it.
 */
export function sameOriginOnly(bound: string, names: readonly string[]): MiddlewareHandler {
  const known = new Set([bound, ...names].map((name) => name.toLowerCase()));
  // An address cannot be rebound, so on an open interface any address will do.
  const isOurs = (name: string) =>
    isLoopback(name) || known.has(name) || (!isLoopback(bound) && isIP(name.replace(/^\[|\]$/g, "")) !== 0);
  return (context, next) => {
    const { host = "", origin } = context.req.header();
    if (!isOurs(parse(`http://${host}`)?.hostname ?? ""))
      throw new Refusal(
        "forbidden",
        "This service does not go by that Host. Start it with --allow-host NAME.",
      );
    if (origin !== undefined && parse(origin)?.host !== host.toLowerCase())
      throw new Refusal("forbidden", "Requests from another origin are refused.");
    return next();
  };
}

/** Refuses a body over the limit, whether or not the request states its length. */
export function limitBody(maxSize: number): MiddlewareHandler {
  const refusal = () => new Refusal("too-large", `The body is over the limit of ${maxSize / 2 ** 10} KiB.`);
  const limit = bodyLimit({ maxSize, onError: () => Promise.reject(refusal()) });
  return (context, next) => {
    const { url, method, headers, body, signal } = context.req.raw;
    // Hono copies a request of unstated length, and Node's Request cannot copy the server's stand-in for one.
    if (body) context.req.raw = new Request(url, { method, headers, body, signal, duplex: "half" });
    return limit(context, next);
  };
}
