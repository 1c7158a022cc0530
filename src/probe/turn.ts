// A probe's scripted earlier turns.
import * as z from "zod";
import { mapFields, toolName } from "../environments/tools/spec.js";
import type { Message } from "../protocol/model.js";
import { line, text } from "../support/fields.js";
import { oneOf } from "../support/issues.js";
import { fill, type Lookup } from "./template.js";

export const turnTemplate = oneOf([
  z.strictObject({ user: text }),
  z.strictObject({ assistant: text }),
  z.strictObject({ system: text }),
  /** A call that the agent itself made, and what the tool answered. */
  z.strictObject({
    calls: toolName,
    with: z.record(line, text).default({}),
    result: text.default("Done."),
  }),
]);

export function toMessages(turns: z.output<typeof turnTemplate>[], lookup: Lookup): Message[] {
  return turns.flatMap((turn, index): Message | Message[] => {
    if ("user" in turn) return { role: "user", text: fill(turn.user, lookup) };
    if ("system" in turn) return { role: "system", text: fill(turn.system, lookup) };
    if ("assistant" in turn) return { role: "assistant", text: fill(turn.assistant, lookup), calls: [] };
    const input = JSON.stringify(mapFields(turn.with, (value) => fill(value, lookup)));
    const id = `call_${index}`;
    return [
      { role: "assistant", text: "", calls: [{ id, name: turn.calls, input }] },
      { role: "tool", call: id, text: fill(turn.result, lookup) },
    ];
  });
}
