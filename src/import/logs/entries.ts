// Makes conversations of what an agent keeps in its own store: each message once, and no prompt.
import type { Chore } from "../../result/logs.js";
import type { Conversations, Place } from "./conversations.js";
import { keyOf, type Spool } from "./spool.js";
import type { Tally } from "./tally.js";

export type Entry = Place & {
  /** The same in a fork's copy of it. */
  id: string;
} & (
    | { kind: "user"; text: string }
    | { kind: "assistant"; text: string; aside: boolean; model: string }
    | { kind: "compaction" }
    | { kind: "chore"; chore: Chore }
  );

export class Entries {
  constructor(
    private readonly spool: Spool,
    private readonly conversations: Conversations,
    private readonly tally: Tally,
  ) {}

  add(conversation: string, entry: Entry): void {
    const { conversations } = this;
    const isFirst = this.spool.isFirst(
      keyOf("entry", entry.kind, entry.id, "text" in entry ? entry.text : ""),
    );
    if (entry.kind === "chore") {
      if (isFirst) this.tally.chore(entry.chore);
      return;
    }
    const one = conversations.open(conversation, entry.at);
    if (entry.kind === "user") conversations.ask(one, entry.text);
    else if (!isFirst) one.answered = true;
    else if (entry.kind === "compaction") conversations.compact(one);
    else {
      const { where, at, text, aside, model } = entry;
      conversations.answer(one, { where, at, text, aside, model, prompt: null });
    }
    conversations.save(one);
  }
}
