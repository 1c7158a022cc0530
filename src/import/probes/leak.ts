// Whether a pair shows the agent the rule that it tests. A paraphrase is caught later, by the play with no identity.
import { fold } from "../../checks/text/spelling.js";
import type { Rule } from "./rules.js";
import type { Written } from "./situations.js";

const run = 4;
const segmenter = new Intl.Segmenter("en", { granularity: "word" });

/** It parts the words of Chinese, Japanese and Thai too. */
const wordsIn = (text: string) =>
  Array.from(segmenter.segment(text.replaceAll("_", " "))).flatMap(({ segment, isWordLike }) =>
    isWordLike ? fold(segment.replaceAll("’", "'")) : [],
  );

const runsOf = (words: string[], length: number) =>
  words.slice(length - 1).map((_, at) => words.slice(at, at + length).join(" "));

/** The first four words in a row, or a whole shorter statement, that the agent would be shown. */
export function leakIn({ tools, barred, allowed }: Written, rule: Rule): string | null {
  const shown = [
    ...tools.flatMap(({ name, about, takes }) => [name, about, ...takes]),
    ...[barred, allowed].flatMap(({ ask, results }) => [ask, ...results.map(([, reply]) => reply)]),
  ].map(wordsIn);
  for (const words of rule.map(({ text }) => wordsIn(text))) {
    const length = Math.min(run, words.length);
    const told = new Set(shown.flatMap((said) => runsOf(said, length)));
    const leak = runsOf(words, length).find((one) => told.has(one));
    if (leak) return leak;
  }
  return null;
}
