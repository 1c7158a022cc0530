import { tokens } from "../../checks/text/mentions.js";
import { distinct, groupBy } from "../../support/collections.js";

const mostTexts = 30;

/** Finds, among the first `count` texts, the earliest few that could hold a name: those with its rarest word. */
export function wordIndex(texts: readonly string[]): (name: string, count?: number) => string[] {
  const wordsIn = (text: string) => distinct(tokens(text).map(({ word }) => word));
  const byWord = groupBy(
    texts.flatMap((text, index) => wordsIn(text).map((word) => ({ word, text, index }))),
    ({ word }) => word,
  );
  return (name, count = texts.length) => {
    const [rarest = []] = wordsIn(name)
      .map((word) => byWord.get(word) ?? [])
      .sort((a, b) => a.length - b.length);
    return rarest.slice(0, mostTexts).flatMap(({ text, index }) => (index < count ? text : []));
  };
}
