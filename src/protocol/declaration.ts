import * as z from "zod";
import { line } from "../support/fields.js";

export const declarableEvents = ["compact", "restart", "update"] as const;

/** What a plan must know of a target before it is reached. It travels in the path of the target's address. */
export const declarationSchema = z.strictObject({
  name: line.optional(),
  state: z.enum(["shared", "isolated"]).optional(),
  events: z.array(z.enum(declarableEvents)).default([]),
});
export type Declaration = z.output<typeof declarationSchema>;

/** Empty if there is nothing to declare. A shell takes the path unquoted, and routes can be appended to it. */
export function pathOf({ name, state, events }: Declaration): string {
  const escaped = encodeURIComponent(name ?? "").replace(
    /[!'()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  const parts = Object.entries({ name: escaped, state, events: events.join(",") });
  const path = parts.map(([key, value]) => (value ? `/${key}=${value}` : "")).join("");
  return path && `/selfsame${path}`;
}

const declaring = /^\/selfsame(?:\/name=([^/]+))?(?:\/state=([^/]+))?(?:\/events=([^/]+))?\/*$/;

/** Any other path declares nothing. Null for one that has the form and a wrong value. */
export function declarationIn(address: string): Declaration | null {
  const [, name, state, events] = (URL.canParse(address) && declaring.exec(new URL(address).pathname)) || [];
  try {
    return declarationSchema.parse({
      name: name && decodeURIComponent(name),
      state,
      events: events?.split(","),
    });
  } catch {
    return null;
  }
}
