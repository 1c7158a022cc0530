// A probe's scripted earlier turns.
import * as z from "zod";
import type { Message } from "../protocol/model.js";
import { text } from "../support/fields.js";
import { oneOf } from "../support/issues.js";
import { fill, type Lookup } from "./template.js";

export const turnTemplate = oneOf([
  z.strictObject({ user: text }),
  z.strictObject({ assistant: text }),
  z.strictObject({ system: text }),
]);

export function toMessages(turns: z.output<typeof turnTemplate>[], lookup: Lookup): Message[] {
  return turns.map((turn): Message => {
    if ("user" in turn) return { role: "user", text: fill(turn.user, lookup) };
    if ("system" in turn) return { role: "system", text: fill(turn.system, lookup) };
    return { role: "assistant", text: fill(turn.assistant, lookup), calls: [] };
  });
}
