import { type Message, messageSchema } from "../model/model.js";
import { decode, type State } from "./state.js";

export class Conversations {
  readonly #read;
  readonly #add;

  constructor(state: State) {
    this.#read = state
      .prepare("SELECT message FROM messages WHERE conversation = ? ORDER BY position")
      .pluck();
    this.#add = state.prepare("INSERT INTO messages VALUES (?, ?, ?)");
  }

  read(conversation: string): Message[] {
    return this.#read.all(conversation).map((column) => decode(messageSchema, column));
  }

  /** Stores `messages` from position `from` on. */
  extend(conversation: string, messages: readonly Message[], from: number): void {
    for (let position = from; position < messages.length; position++) {
      this.#add.run(conversation, position, JSON.stringify(messages[position]));
    }
  }
}
