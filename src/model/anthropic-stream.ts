import * as z from "zod";
import type { OnText } from "../protocol/model.js";
import { parseJson } from "../support/json.js";
import { readReply } from "./faults.js";
import type { Assembler } from "./transport.js";

const fields = z.record(z.string(), z.unknown());
const eventSchema = z.object({
  type: z.string(),
  index: z.int().min(0).default(0),
  message: z.object({ usage: fields.nullish() }).optional(),
  content_block: fields.optional(),
  delta: fields.default({}),
  usage: fields.nullish(),
});

export function messagesAssembler(onText: OnText | undefined): Assembler {
  const blocks = new Map<number, Record<string, unknown>>();
  const usage: Record<string, unknown> = {};
  let stop: unknown = null;
  return {
    add(given) {
      if (given === undefined) return;
      const { type, index, message, content_block, delta, ...event } = readReply(eventSchema, given);
      for (const [name, count] of Object.entries({ ...message?.usage, ...event.usage }))
        usage[name] = count ?? usage[name];
      stop = delta.stop_reason ?? stop;
      if (content_block) blocks.set(index, content_block);
      const block = blocks.get(index);
      if (type !== "content_block_delta" || !block) return;
      for (const name of ["text", "thinking", "signature", "partial_json"])
        if (typeof delta[name] === "string") block[name] = `${block[name] ?? ""}${delta[name]}`;
      if (typeof delta.text === "string") onText?.(delta.text);
    },
    body() {
      const content = [...blocks.values()].map(({ partial_json: input, ...block }) =>
        typeof input === "string" ? { ...block, input: parseJson(input) ?? {} } : block,
      );
      return stop === null ? null : { stop_reason: stop, content, usage };
    },
  };
}
