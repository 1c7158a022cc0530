import { type Message, messageSchema } from "../protocol/model.js";
import { decode, type State } from "./state.js";

export class Conversations {
  readonly #read;
  readonly #add;
  readonly #clear;
  readonly #findBranch;
  readonly #addBranch;

  constructor(state: State) {
    this.#read = state
      .prepare("SELECT message FROM messages WHERE conversation = ? ORDER BY position")
      .pluck();
    this.#add = state.prepare("INSERT INTO messages VALUES (?, ?, ?)");
    this.#clear = state.prepare("DELETE FROM messages WHERE conversation = ?");
    this.#findBranch = state.prepare("SELECT 1 FROM branches WHERE conversation = ?");
    this.#addBranch = state.prepare("INSERT OR IGNORE INTO branches VALUES (?)");
  }

  read(conversation: string): Message[] {
    return this.#read.all(conversation).map((column) => decode(messageSchema, column));
  }

  isBranch(conversation: string): boolean {
    return this.#findBranch.get(conversation) !== undefined;
  }

  markBranch(conversation: string): void {
    this.#addBranch.run(conversation);
  }

  replace(conversation: string, messages: readonly Message[]): void {
    this.#clear.run(conversation);
    this.extend(conversation, messages, 0);
  }

  /** Stores `messages` from position `from` on. */
  extend(conversation: string, messages: readonly Message[], from: number): void {
    for (let position = from; position < messages.length; position++) {
      this.#add.run(conversation, position, JSON.stringify(messages[position]));
    }
  }
}
