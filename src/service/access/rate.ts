import { getConnInfo } from "@hono/node-server/conninfo";
import type { Context } from "hono";
import { Refusal } from "../refusal.js";

export const addressOf = (context: Context) => getConnInfo(context).remote.address ?? "";

const windowMs = 60_000;

/** Counts by client within a minute. Its memory ends with each minute. */
export function perMinute(most: number, what: string): (context: Context, client: string) => void {
  let ends = 0;
  const counts = new Map<string, number>();
  return (context, client) => {
    const now = Date.now();
    if (now >= ends) {
      counts.clear();
      ends = now + windowMs;
    }
    const count = (counts.get(client) ?? 0) + 1;
    counts.set(client, count);
    if (count <= most) return;
    const seconds = Math.ceil((ends - now) / 1000);
    context.header("Retry-After", String(seconds));
    throw new Refusal("too-many", `The limit is ${most} ${what} a minute. Try again in ${seconds} s.`);
  };
}
