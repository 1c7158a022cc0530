// Python's whitespace: unlike JavaScript's it has U+001C-001F and U+0085, and lacks U+FEFF.
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are whitespace to Python
const whitespace = /[\t-\r\x1c-\x20\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+/g;

/**
 * Full case folding. Character by character, because lowering a whole word treats a final sigma apart.
 * Cherokee alone folds upwards.
 */
export function foldCase(text: string): string {
  return text
    .replace(/[^\p{ASCII}ı]/gu, (character) => character.toLowerCase().toUpperCase().toLowerCase())
    .replace(/[A-Z]+/g, (letters) => letters.toLowerCase())
    .replace(/\p{Script=Cherokee}+/gu, (letters) => letters.toUpperCase());
}

/** PAI-Bench's normal form, in which punctuation and Markdown survive. */
export function literalForm(text: string): string {
  return foldCase(text.normalize("NFKC")).replace(whitespace, " ").replace(/^ | $/g, "");
}

/** Python's `str.strip()`. */
export function pythonTrim(text: string): string {
  const last = text.length;
  return text.replace(whitespace, (run, at: number) => (at === 0 || at + run.length === last ? "" : run));
}
