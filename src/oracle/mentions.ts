import { foldCase } from "./literal.js";

export type Span = [start: number, end: number];

export const unspaced =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]/u;
/** A character of a script without spaces, a word, or a symbol such as an emoji. */
const token = new RegExp(
  `${unspaced.source}\\p{M}*|(?:(?!${unspaced.source})[\\p{L}\\p{N}][\\p{M}\\p{Cf}]*)+|\\p{So}`,
  "gu",
);

/** Words alone, so that Markdown, punctuation, odd hyphens and odd spaces make no difference. */
export function tokens(text: string): { word: string; span: Span }[] {
  return [...text.matchAll(token)].map((match) => ({
    word: foldCase(match[0].normalize("NFKC")).replace(/\p{Cf}/gu, ""),
    span: [match.index, match.index + match[0].length],
  }));
}

/** Everywhere that `name` stands in `text` as whole words. */
export function mentions(text: string, name: string): Span[] {
  const wanted = tokens(name).map(({ word }) => word);
  const said = tokens(text);
  return said.flatMap(({ span }, start): Span[] => {
    const last = said[start + wanted.length - 1];
    const matches = wanted.length > 0 && wanted.every((word, offset) => said[start + offset]?.word === word);
    return matches && last ? [[span[0], last.span[1]]] : [];
  });
}
