const common = new Set(
  "about after also been before does from have into just more only over said some than that their them then there they this were what when where which will with would your".split(
    " ",
  ),
);

/** A text's telling words, cut short so that most endings make no difference. */
function wordsOf(text: string): Set<string> {
  const words = text.toLowerCase().match(/\p{L}{4,}/gu) ?? [];
  return new Set(words.filter((word) => !common.has(word)).map((word) => word.replace(/s$/, "").slice(0, 6)));
}

export function sharedWords(a: string, b: string): number {
  const theirs = wordsOf(b);
  return [...wordsOf(a)].filter((word) => theirs.has(word)).length;
}

/** Those that share the most words with `text` first, and otherwise as they stand. */
export function bySharedWords<T>(items: readonly T[], text: string, textOf: (item: T) => string): T[] {
  const theirs = wordsOf(text);
  return items
    .map((item) => ({ item, shared: [...wordsOf(textOf(item))].filter((word) => theirs.has(word)).length }))
    .sort((a, b) => b.shared - a.shared)
    .map(({ item }) => item);
}
