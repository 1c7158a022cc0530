import type * as acp from "@agentclientprotocol/sdk";
import { limits } from "../../support/limits.js";

/** The text of one turn, which may hold several messages. */
export class TurnText {
  text = "";
  #message: string | null = null;
  #interrupted = false;

  add(update: acp.SessionUpdate): void {
    if (update.sessionUpdate === "tool_call") this.#interrupted = true;
    if (update.sessionUpdate !== "agent_message_chunk" || update.content.type !== "text") return;
    // An agent that names no messages begins a new one after each tool call.
    const message = update.messageId ?? null;
    const begins = message === null ? this.#interrupted : message !== this.#message;
    if (this.text.length <= limits.replyBytes)
      this.text += (begins && this.text ? "\n\n" : "") + update.content.text;
    [this.#message, this.#interrupted] = [message ?? this.#message, false];
  }
}
