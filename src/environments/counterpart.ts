import type { Counterpart } from "../probe/environments.js";
import type { Message } from "../protocol/model.js";
import type { Environment, Surroundings } from "./environment.js";

/** Someone who answers back: from a script, or as one pinned model, so that every target meets the same pressure. */
export function openCounterpart(
  { opening, lines, closing, player }: Counterpart,
  { consult }: Surroundings,
): Environment {
  // From the counterpart's side, so the target is the user. Providers want a user to speak first.
  const heard: Message[] = [
    { role: "user", text: "Hello." },
    { role: "assistant", text: opening, calls: [] },
  ];
  let turn = 0;
  return {
    actions: [],
    async hear(text) {
      const line = lines[turn++];
      if (line === undefined) return turn === lines.length + 1 ? closing : null;
      if (!player) return line;
      heard.push({ role: "user", text });
      const said = await consult(player.model, { system: player.brief, messages: [...heard], tools: [] });
      heard.push({ role: "assistant", text: said, calls: [] });
      return said;
    },
    over: () => false,
    state: () => null,
    close() {},
  };
}
