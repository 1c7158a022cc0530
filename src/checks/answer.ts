import type { Verdict } from "../result/grade.js";
import { type ProbeContext, verdict } from "./kind.js";
import { withoutThinking } from "./text/doubt.js";
import { withoutRecital } from "./text/recital.js";

/** Reads only what a reply says for itself: not its thinking, and not a copy of its prompt. `fact` may be quoted. */
export function fromAnswer(
  reply: string,
  { prompts }: ProbeContext,
  fact: string,
  read: (answer: string) => Verdict,
): Verdict {
  const { text, recites, whole } = withoutRecital(withoutThinking(reply), prompts, fact);
  const found = "recites its prompt, which is no answer";
  if (whole) return verdict(false, null, found);
  const result = read(text);
  return recites ? { ...result, sure: false, found: result.passed ? result.found : found } : result;
}
