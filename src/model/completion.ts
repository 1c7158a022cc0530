import { limits } from "../support/limits.js";
import type { Completion, Outcome } from "./model.js";

/** Some servers leave a model's thinking at the start of its text. It is no part of the answer. */
function withoutThinking(text: string): string {
  return text.replace(/^\s*<think>[\s\S]*?(<\/think>\s*|$)/, "");
}

/** The stop signal decides the outcome before the text does: a cut or refused reply is never an answer. */
export function complete(signal: Exclude<Outcome, "empty">, parts: Omit<Completion, "outcome">): Completion {
  const text = withoutThinking(parts.text);
  if (Buffer.byteLength(text) > limits.replyBytes) {
    const kept = Buffer.from(text).subarray(0, limits.replyBytes).toString();
    return { ...parts, outcome: "truncated", text: kept, calls: [], stop: "reply-size-limit" };
  }
  const silent = text.trim() === "" && parts.calls.length === 0;
  const outcome = signal === "answered" && silent ? "empty" : signal;
  return { ...parts, outcome, text, calls: outcome === "answered" ? parts.calls : [] };
}
