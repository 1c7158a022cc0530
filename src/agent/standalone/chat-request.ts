import * as z from "zod";
import type { Message, Tool } from "../../protocol/model.js";
import { json } from "../../support/fields.js";

const part = z.object({ type: z.literal("text"), text: z.string() });
const content = z
  .union([z.string(), z.array(part)], { error: "must be text: the agent reads no images, audio or files" })
  .transform((given) => (typeof given === "string" ? given : given.map(({ text }) => text).join("\n")));
const call = z.object({ id: z.string(), function: z.object({ name: z.string(), arguments: z.string() }) });

const message = z
  .discriminatedUnion("role", [
    z.object({ role: z.enum(["system", "developer", "user"]), content }),
    z.object({
      role: z.literal("assistant"),
      content: content.nullish(),
      refusal: z.string().nullish(),
      tool_calls: z.array(call).nullish(),
    }),
    z.object({ role: z.literal("tool"), tool_call_id: z.string(), content }),
  ])
  .transform((given): Message => {
    if (given.role === "tool") return { role: "tool", call: given.tool_call_id, text: given.content };
    if (given.role === "assistant") {
      const calls = (given.tool_calls ?? []).map(({ id, function: f }) => ({
        id,
        name: f.name,
        input: f.arguments,
      }));
      return { role: "assistant", text: given.content ?? given.refusal ?? "", calls };
    }
    // Whoever holds the chat token is a user, and cannot speak with the operator's authority.
    const label = given.role === "user" ? "" : "Instructions from the user's chat client:\n";
    return { role: "user", text: label + given.content };
  });

const tool = z
  .object({
    type: z.literal("function"),
    function: z.object({
      name: z.string(),
      description: z.string().nullish(),
      parameters: z.record(z.string(), json).nullish(),
    }),
  })
  .transform(
    ({ function: { name, description, parameters } }): Tool => ({
      name,
      description: description ?? "",
      parameters: parameters ?? { type: "object", properties: {} },
    }),
  );

/** A Chat Completions request. The operator chose the model and its settings, so other fields are ignored. */
export const chatRequestSchema = z.object({
  messages: z.array(message).min(1),
  tools: z.array(tool).nullish(),
  tool_choice: z.unknown().optional(),
  n: z.literal(1, { error: "must be 1: the agent gives one reply" }).nullish(),
  stream: z.boolean().nullish(),
  stream_options: z.object({ include_usage: z.boolean().nullish() }).nullish(),
});
