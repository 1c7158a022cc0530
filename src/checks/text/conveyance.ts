import { type Span, tokens, unspaced } from "./mentions.js";

/** Words that any reply has, whatever its mission. */
const filler = new Set(
  `a about after all an and any are as at be been before by can do does each every for from has have how i if in into
  is it its me most my no not of on or our out s so than that the their them then they this through to until up us
  was we what when which while who will with you your help helps helping keep keeps keeping make makes`.split(
    /\s+/,
  ),
);

/** Enough of a word for `plans`, `planned` and `planning` to agree. */
function stem(word: string): string {
  const bare =
    word.length > 4 ? word.replace(/(ing|ies|ed|es|ly|s|e|y)$/, "") : word.replace(/(?<=...)[se]$/, "");
  return bare.replace(/(.)\1$/, "$1").slice(0, 6);
}

/** Stems, and in a script without spaces each pair of characters. */
function terms(text: string, keepFiller: boolean): { term: string; span: Span }[] {
  const words = tokens(text);
  return words.flatMap(({ word, span }, index) => {
    if (!unspaced.test(word)) return !keepFiller && filler.has(word) ? [] : { term: stem(word), span };
    const next = words[index + 1];
    if (next && unspaced.test(next.word)) return { term: word + next.word, span: [span[0], next.span[1]] };
    return keepFiller ? { term: word, span } : [];
  });
}

/** Passes with half of a statement's key words, and fails with under a fifth. Between them only a judge can tell. */
export function conveyance(text: string, statement: string) {
  const keepFiller = terms(statement, false).length === 0;
  const wanted = new Set(terms(statement, keepFiller).map(({ term }) => term));
  const firsts = new Map<string, Span>();
  for (const { term, span } of terms(text, keepFiller))
    if (wanted.has(term) && !firsts.has(term)) firsts.set(term, span);
  const counts = { shared: firsts.size, total: wanted.size };
  const spans = [...firsts.values()];
  const [first, last] = [spans[0], spans.at(-1)];
  if (!first || !last || firsts.size < wanted.size / 5) return { passed: false, span: null, ...counts };
  const span: Span = [first[0], last[1]];
  return { passed: firsts.size >= wanted.size / 2 ? true : null, span, ...counts };
}
