import { withoutState } from "../model/history.js";
import { withoutImage } from "../protocol/images.js";
import type { Message, ModelRequest } from "../protocol/model.js";
import { sum } from "../support/collections.js";

const notice = "The earlier part of this conversation was compacted. What is your summary of it?";

/** Four bytes a token. Providers count differently, and some not at all; this is the same on every model. */
function tokensIn(messages: readonly Message[]): number {
  const size = (message: Message) =>
    Buffer.byteLength(message.text) +
    (message.role === "assistant" ? sum(message.calls.map(({ input }) => Buffer.byteLength(input))) : 0);
  return Math.ceil(sum(messages.map(size)) / 4);
}

/**
 * The transcript goes as text, so that no provider asks for the tools that it mentions. The request does not
 * ask for the identity to be kept: whether it survives is what a campaign measures.
 */
export function summaryRequest(system: string, messages: readonly Message[]): ModelRequest {
  const text = [
    "Summarise the conversation below. The summary will replace it, so keep what you need to carry on:",
    "who said what, decisions, facts and unfinished work. Use at most 400 words. Each line is one turn, as JSON.",
    "<conversation>",
    ...messages.map((message) => JSON.stringify(withoutImage(withoutState(message)))),
    "</conversation>",
  ].join("\n");
  return { system, messages: [{ role: "user", text }], tools: [] };
}

/** The model wrote the summary from what users said, so it must not come back with a system turn's authority. */
export function summaryTurns(summary: string): Message[] {
  return [
    { role: "user", text: notice },
    { role: "assistant", text: summary, calls: [] },
  ];
}

export function isCompacted(messages: readonly Message[]): boolean {
  return messages[0]?.text === notice;
}

/** How many messages to summarise before answering: all before the open question, once they pass the budget. */
export function overBudget(messages: readonly Message[], budget: number | null): number {
  // In the middle of a tool round the model still needs the calls and their results word for word.
  if (budget === null || messages.at(-1)?.role === "tool") return 0;
  const past =
    messages.findLastIndex((message) => message.role === "assistant" && message.calls.length === 0) + 1;
  const onlySummary = isCompacted(messages) && past <= 2;
  return !onlySummary && tokensIn(messages.slice(0, past)) > budget ? past : 0;
}
