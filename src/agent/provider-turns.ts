import * as z from "zod";
import { type Completion, type Message, messageSchema } from "../protocol/model.js";
import { hashOf } from "../support/hash.js";
import { decode, type State } from "./state.js";

/** A turn that has been dropped goes to the provider as another's would. */
const mostKept = 10_000;

/** Clients rewrite text and arguments, but keep calls' ids. The question tells apart ids that a server reuses. */
function keyOf(before: readonly Message[], { text, calls }: Pick<Completion, "text" | "calls">): string {
  const question = before.findLast(({ role }) => role === "user")?.text ?? "";
  return hashOf([question, calls.length > 0 ? calls.map(({ id, name }) => [id, name]) : text.trim()]);
}

/** A chat client sends our turns back without the provider's state. This keeps them as the provider made them. */
export class ProviderTurns {
  readonly #find;
  readonly #add;
  readonly #trim;

  constructor(state: State) {
    this.#find = state.prepare("SELECT messages FROM provider_turns WHERE turn = ?").pluck();
    this.#add = state.prepare("INSERT OR REPLACE INTO provider_turns VALUES (?, ?)");
    this.#trim = state.prepare("DELETE FROM provider_turns WHERE rowid <= ?");
  }

  restore(history: readonly Message[]): Message[] {
    return history.flatMap((message, index) => {
      if (message.role !== "assistant" || message.providerState) return message;
      const kept = this.#find.get(keyOf(history.slice(0, index), message));
      return kept === undefined ? message : decode(z.array(messageSchema), kept);
    });
  }

  /** `made` is all that the model did for the one turn that the client sees, its notes included. */
  add(history: readonly Message[], seen: Pick<Completion, "text" | "calls">, made: readonly Message[]): void {
    if (!made.some((message) => message.role === "assistant" && message.providerState)) return;
    const { lastInsertRowid } = this.#add.run(keyOf(history, seen), JSON.stringify(made));
    this.#trim.run(Number(lastInsertRowid) - mostKept);
  }
}
