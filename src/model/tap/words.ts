import { own } from "../../support/collections.js";

const entities: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };

function unescaped(text: string): string {
  return text
    .replace(/\\{1,4}u([0-9a-f]{4})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/\\{1,4}[nrt]/g, " ")
    .replace(/&(?:#(x[0-9a-f]{1,5}|\d{1,6})|(\w{2,4}));/gi, (whole, code?: string, name = "") =>
      code ? String.fromCodePoint(Number(`0${code}`)) : (own(entities, name) ?? whole),
    );
}

/** In a script without spaces a line may be broken anywhere, so each of its characters is a word. */
const unspaced =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{Extended_Pictographic}]/gu;

/** What changes a number's meaning. A tag's bracket, a quotation's mark and a list's dash do not. */
const numberSign =
  /\p{Sc}(?= ?\d)|(?<=\d ?)\p{Sc}|[≤≥]|(?<=[\p{L}\p{N}] )(?:[<>](?==? ?\p{Sc}?-?\d)|-(?=\d))/gu;

/**
 * A text's words alone, each with a space on either side, or nothing if it has none. What software does to a text
 * on its way to a model then makes no difference: reflowing, markup, case, and escaping as JSON or XML.
 */
export function wordsOf(text: string): string {
  const words = unescaped(text)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, "")
    .replace(unspaced, " $& ")
    .replace(numberSign, (sign) => ` sign${sign.codePointAt(0)} `)
    .replace(/[^\p{L}\p{M}\p{N}\p{Extended_Pictographic}]+/gu, " ")
    .trim();
  return words && ` ${words} `;
}
