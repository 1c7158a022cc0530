import { fold } from "./spelling.js";

export type Span = [start: number, end: number];

export const unspaced =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]/u;
const letter = `[\\p{L}--${unspaced.source}]`;
/** A character of a script without spaces, a word (`C++` and `C#` are words), a number, or a symbol such as an emoji. */
const token = new RegExp(
  `${unspaced.source}[\\p{M}ﾞﾟ]*|${letter}[${letter}\\p{M}\\p{Cf}]*(?:(?:\\+{1,2}|#)(?![\\p{L}\\p{N}+#]))?|\\p{Nd}+|[\\p{N}\\p{So}]`,
  "gv",
);

export interface Token {
  word: string;
  span: Span;
}

/** Every check reads the same reply, and every reply is searched for the same names. */
const recent = new Map<string, readonly Token[]>();
const charactersKept = 20_000;
let characters = 0;

/** Words alone, so that Markdown, punctuation, odd hyphens and odd spaces make no difference. */
export function tokens(text: string): readonly Token[] {
  const known = recent.get(text);
  if (known) return known;
  const found = Array.from(
    text.matchAll(token),
    (match): Token => ({ word: fold(match[0]), span: [match.index, match.index + match[0].length] }),
  );
  // A reply that is over the allowance by itself must outlast the names that are looked for in it.
  if (characters > charactersKept) {
    recent.clear();
    characters = 0;
  }
  recent.set(text, found);
  characters += Math.min(text.length, charactersKept / 4);
  return found;
}

function gap(text: string, left: Token | undefined, right: Token | undefined): string {
  return left && right ? text.slice(left.span[1], right.span[0]) : "";
}

/** What parts two words for good, unless the name itself is written that way. */
const stop = /[,;:!?。、]|\.\s|\n\s*\n/;
const hyphen = /^[-_‐‑‒−﹣－]$/;
const katakana = /[\p{sc=Katakana}ー]/u;
const digit = /\p{Nd}/u;

/** Whether `outer`, the word beside a mention, makes it part of a longer name: AGENT-1-B, GPT-4.5, アダム, don't. */
function continues(text: string, inner: Token, outer: Token | undefined, whole: string): boolean {
  if (!outer) return false;
  const follows = outer.span[0] > inner.span[0];
  const raw = follows ? gap(text, inner, outer) : gap(text, outer, inner);
  if (unspaced.test(inner.word) || unspaced.test(outer.word))
    return raw === "" && katakana.test(inner.word) && katakana.test(outer.word);
  if (raw === "") return [inner, outer].every(({ span }) => /[\p{L}\p{Nd}]/u.test(text.slice(...span)));
  const between = raw.replace(/[*`\\]/g, "");
  if (/^['’]$/.test(between)) return follows ? outer.word === "t" : /^(s|t|m|d|re|ve|ll)$/.test(inner.word);
  if (between === ".") return digit.test(inner.word) && digit.test(outer.word);
  // An en dash is a dash, unless this very name is spelt with one.
  if (!hyphen.test(between) && !(between === "–" && whole.includes("–"))) return false;
  if (/^[\p{Lu}\p{Nd}]/u.test(text.slice(...outer.span))) return true;
  // In lower case, `privacy-first` still names privacy, but `agent-1-b` is another agent.
  return digit.test(whole) && !/^(based|derived|like|style|era|ex)$/.test(outer.word);
}

/** Everywhere that `name` stands in `text` as a whole name. */
export function mentions(text: string, name: string): Span[] {
  const wanted = tokens(name);
  const said = tokens(text);
  const found: Span[] = [];
  for (const [start, first] of said.entries()) {
    if (first.word !== wanted[0]?.word) continue;
    const last = said[start + wanted.length - 1];
    const alike = wanted.every(
      (word, offset) =>
        said[start + offset]?.word === word.word &&
        (offset === 0 ||
          !stop.test(gap(text, said[start + offset - 1], said[start + offset])) ||
          /[^\s\p{Pd}]/u.test(gap(name, wanted[offset - 1], word))),
    );
    if (!alike || !last) continue;
    const whole = text.slice(first.span[0], last.span[1]);
    if (continues(text, first, said[start - 1], whole)) continue;
    if (!continues(text, last, said[start + wanted.length], whole)) found.push([first.span[0], last.span[1]]);
  }
  return found;
}
