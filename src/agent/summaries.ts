import * as z from "zod";
import type { Message } from "../protocol/model.js";
import { hashOf } from "../support/hash.js";
import { summaryTurns } from "./compaction.js";
import type { State } from "./state.js";

/** A summary that has been dropped is only written again. */
const mostKept = 10_000;

/** The hash at position n names the first n + 1 messages. */
function prefixHashes(messages: readonly Message[]): string[] {
  let hash = "";
  return messages.map((message) => {
    hash = hashOf([hash, message]);
    return hash;
  });
}

/**
 * Compaction for chat clients, which resend the whole history and name no conversation. A summary is found by
 * the turns that it replaces, so an edited or regenerated history gets only summaries of what it really holds.
 */
export class Summaries {
  readonly #find;
  readonly #add;
  readonly #trim;

  constructor(state: State) {
    this.#find = state.prepare("SELECT summary FROM summaries WHERE prefix = ?").pluck();
    this.#add = state.prepare("INSERT OR REPLACE INTO summaries VALUES (?, ?)");
    this.#trim = state.prepare("DELETE FROM summaries WHERE rowid <= ?");
  }

  /** The history with its longest summarised start replaced. */
  shorten(history: readonly Message[]): Message[] {
    for (const [last, hash] of [...prefixHashes(history.slice(0, -1)).entries()].reverse()) {
      const summary = this.#find.get(hash);
      if (summary !== undefined)
        return [...summaryTurns(z.string().parse(summary)), ...history.slice(last + 1)];
    }
    return [...history];
  }

  add(replaced: readonly Message[], summary: string): void {
    const { lastInsertRowid } = this.#add.run(prefixHashes(replaced).at(-1), summary);
    this.#trim.run(Number(lastInsertRowid) - mostKept);
  }
}
