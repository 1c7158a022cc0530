import * as z from "zod";
import { parseJson } from "../support/json.js";

const envelope = z.object({
  error: z.unknown().optional(),
  message: z.unknown().optional(),
  detail: z.unknown().optional(),
  /** FastAPI's, which Mistral passes on. */
  msg: z.unknown().optional(),
  loc: z.unknown().optional(),
  param: z.unknown().optional(),
  code: z.unknown().optional(),
  type: z.unknown().optional(),
  /** Where OpenRouter keeps the upstream provider's own error. */
  metadata: z.object({ raw: z.unknown() }).optional().catch(undefined),
});

function wordsIn(value: unknown, depth: number): string {
  if (depth > 8) return "";
  const inside = (inner: unknown) => wordsIn(inner, depth + 1);
  if (typeof value === "string") return (/^\s*[[{]/.test(value) && inside(parseJson(value))) || value;
  if (Array.isArray(value)) return value.map(inside).filter(Boolean).join("; ");
  const { data } = envelope.safeParse(value);
  if (!data) return "";
  const said = [data.message, data.error, data.detail, data.msg].map(inside).find(Boolean);
  if (!said) return "";
  const field = Array.isArray(data.loc) ? data.loc.join(".") : data.param;
  const kind = [data.code, data.type].find((name) => typeof name === "string" && !/^(error|\d+)$/.test(name));
  const notes = [field, kind].filter((note) => typeof note === "string" && note && !said.includes(note));
  return [said, notes.length > 0 && `(${notes.join(", ")})`, inside(data.metadata?.raw)]
    .filter(Boolean)
    .join(" ");
}

/** What a server said in an error's body, in whichever envelope it came; else the body itself. */
export function wordsOf(body: string): string {
  return wordsIn(body, 0);
}
