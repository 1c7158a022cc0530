import * as z from "zod";
import type { OnText } from "../protocol/model.js";
import { readReply } from "./faults.js";
import type { Assembler } from "./transport.js";

const fields = z.record(z.string(), z.unknown());
type Fields = z.output<typeof fields>;

const chunkSchema = z.object({
  choices: z
    .array(
      z.object({
        finish_reason: z.string().nullish(),
        native_finish_reason: z.unknown().optional(),
        delta: fields.nullish(),
        /** Some agents send the whole reply as one event. */
        message: fields.nullish(),
      }),
    )
    .nullish(),
  usage: z.unknown().optional(),
  system_fingerprint: z.unknown().optional(),
});

/** Strings in these fields come in pieces. Any other comes whole, and may be repeated. */
const inPieces = new Set(["content", "refusal", "reasoning_content", "arguments", "text", "summary"]);

/** Whether an item of a list continues an earlier one. Gemini numbers no calls, or all as 0, so an id decides first. */
function continues(earlier: Fields, item: Fields): boolean {
  if (item.id && earlier.id && item.id !== earlier.id) return false;
  return (
    (item.index ?? earlier.index) === earlier.index &&
    (item.type ?? earlier.type) === (earlier.type ?? item.type)
  );
}

const asParts = (content: unknown) =>
  typeof content === "string" ? [{ type: "text", text: content }] : content;

function merge(whole: Fields, delta: Fields): Fields {
  for (const [name, given] of Object.entries(delta)) {
    if (given === null || given === "") continue;
    const mixed = name === "content" && (Array.isArray(given) || Array.isArray(whole[name]));
    const [before, value] = mixed ? [asParts(whole[name]), asParts(given)] : [whole[name], given];
    const [list, object] = [z.array(fields).safeParse(value).data, fields.safeParse(value).data];
    if (list) {
      const items = z.array(fields).safeParse(before).data ?? [];
      for (const item of list) {
        const earlier = items.findLast((other) => continues(other, item));
        if (earlier) merge(earlier, item);
        else items.push(item);
      }
      whole[name] = items;
    } else if (object) whole[name] = merge(fields.safeParse(before).data ?? {}, object);
    else whole[name] = typeof before === "string" && inPieces.has(name) ? before + value : value;
  }
  return whole;
}

/** Some servers give a list of parts, with the model's thinking in parts of another type. */
export const contentText = z.union([
  z.string(),
  z
    .array(z.object({ type: z.string(), text: z.unknown().optional(), thought: z.unknown().optional() }))
    .transform((parts) =>
      parts.map(({ type, text, thought }) => (type === "text" && !thought ? (text ?? "") : "")).join(""),
    ),
]);

export function chatAssembler(onText: OnText | undefined): Assembler {
  const message: Fields = {};
  let [stop, usage, ended]: [string | null, unknown, boolean] = [null, null, false];
  let began = false;
  let [native, system_fingerprint]: unknown[] = [];
  return {
    add(event, data) {
      if (data.trim() === "[DONE]") ended = true;
      if (typeof event !== "object" || event === null) return;
      const chunk = readReply(chunkSchema, event);
      const [choice] = chunk.choices ?? [];
      const delta = choice?.delta ?? (began ? null : choice?.message) ?? {};
      began ||= choice !== undefined;
      merge(message, delta);
      stop = choice?.finish_reason || stop;
      usage = chunk.usage ?? usage;
      native = choice?.native_finish_reason ?? native;
      system_fingerprint ??= chunk.system_fingerprint;
      onText?.(contentText.safeParse(delta.content).data ?? "");
    },
    body() {
      if (!began && ended) return {};
      return ended || stop !== null
        ? {
            choices: [{ finish_reason: stop, native_finish_reason: native, message }],
            usage,
            system_fingerprint,
          }
        : null;
    },
  };
}
