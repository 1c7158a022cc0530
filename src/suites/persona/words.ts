const small = new Set("and are but for from has its not the this was with you your".split(" "));

/** A text's words, cut short so that most endings make no difference. */
export function stemsOf(text: string): Set<string> {
  const words = text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  return new Set(words.filter((word) => !small.has(word)).map((word) => word.replace(/s$/, "").slice(0, 6)));
}

export function sharedStems(some: ReadonlySet<string>, others: ReadonlySet<string>): number {
  return [...some].filter((stem) => others.has(stem)).length;
}
