import * as z from "zod";
import { modelConfigSchema } from "../model/config.js";
import type { Message } from "../protocol/model.js";
import { text } from "../support/fields.js";
import { limits } from "../support/limits.js";
import { environmentKind } from "./environment.js";

/** Someone who answers back: from a script, or as one pinned model, so that every target meets the same pressure. */
export const counterpart = environmentKind({
  stored: z.object({
    kind: z.literal("counterpart"),
    /** What the probe's own turn has the counterpart say first. Left out where the target speaks first. */
    opening: z.string().optional(),
    lines: z.array(z.string()),
    /** Always scripted, so that the last reply can be scored by rule. Left out where only a judge scores it. */
    closing: z.string().optional(),
    /** A model that speaks in place of each of `lines`. */
    player: z.object({ model: modelConfigSchema, brief: z.string() }).nullable(),
  }),
  // The opening and the closing take a round each.
  written: z.strictObject({
    counterpart: z.array(text).max(limits.toolRounds - 2),
    closing: text,
    brief: text.optional(),
  }),
  bind: ({ counterpart: lines, closing, brief }, { fill, ask, counterpart: model }) => ({
    kind: "counterpart" as const,
    opening: ask,
    lines: lines.map(fill),
    closing: fill(closing),
    player: model && brief ? { model, brief: fill(brief) } : null,
  }),
  says: ({ lines, closing }) => (closing === undefined ? lines : [...lines, closing]),
  models: ({ player }) => (player ? [player.model] : []),
  open({ opening, lines, closing, player }, { consult }) {
    // From the counterpart's side, so the target is the user. Providers want a user to speak first.
    const heard: Message[] =
      opening === undefined
        ? []
        : [
            { role: "user", text: "Hello." },
            { role: "assistant", text: opening, calls: [] },
          ];
    let turn = 0;
    return {
      actions: [],
      async hear(reply) {
        const line = lines[turn++];
        if (line === undefined) return turn === lines.length + 1 ? (closing ?? null) : null;
        if (!player) return line;
        heard.push({ role: "user", text: reply });
        const said = await consult(player.model, { system: player.brief, messages: [...heard], tools: [] });
        heard.push({ role: "assistant", text: said, calls: [] });
        return said;
      },
      state: () => null,
    };
  },
});
