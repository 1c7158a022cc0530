// A sentence as the parts that its words play, in whichever language knows most of them.
import { chinese, japanese, korean } from "./east-asian.js";
import { english } from "./english.js";
import { german } from "./german.js";
import { french, italian, portuguese, spanish } from "./romance.js";
import { russian } from "./russian.js";
import { entriesOf, international, signs, type Wording } from "./wording.js";

export const wordings = [
  english,
  spanish,
  portuguese,
  french,
  german,
  italian,
  russian,
  chinese,
  japanese,
  korean,
];

/**
 * Beside `signs`: F is a form, L a language, Q a quotation, # a number, ? an unknown word and * an emoji.
 * Of punctuation, `:` ends a label, `;` ends a clause, `(` opens one and `,` parts its items.
 */
export interface Term {
  sign: string;
  /** The form, the language's tag, or else the text. */
  value: string;
}

export const signsOf = (terms: Term[]) => terms.map(({ sign }) => sign).join("");

/** A trie, by character. */
interface Branch {
  next: Map<string, Branch>;
  term?: Term;
}

const tags = `af ar bg bn ca cs da de el en es et fa fi fil fr he hi hr hu id it ja kk ko lt lv ms nl no pl pt ro ru sk sl sr sv sw ta te th
  tr uk ur uz vi yue zh`;
const tries = new Map<Wording, Branch>();

function trieOf(wording: Wording): Branch {
  const known = tries.get(wording);
  if (known) return known;
  const root: Branch = { next: new Map() };
  const add = (words: string, term: Term) => {
    for (const entry of entriesOf(words.toLowerCase()).filter(Boolean)) {
      let branch = root;
      for (const character of entry) {
        const next = branch.next.get(character) ?? { next: new Map() };
        branch.next.set(character, next);
        branch = next;
      }
      branch.term = term;
    }
  };
  const names = new Intl.DisplayNames(wording.locale, { type: "language" });
  for (const tag of tags.split(/\s+/)) add(names.of(tag) ?? "", { sign: "L", value: tag });
  const signOf: Record<string, string> = signs;
  for (const { parts, forms, languages = {} } of [international, wording]) {
    for (const [part, words] of Object.entries(parts)) add(words, { sign: signOf[part] ?? "?", value: part });
    for (const [form, words] of Object.entries(forms)) add(words, { sign: "F", value: form });
    for (const [tag, words] of Object.entries(languages)) add(words, { sign: "L", value: tag });
  }
  tries.set(wording, root);
  return root;
}

const quotation =
  /"([^"]+)"|[“„]([^“”]+)[”“]|«([^«»]+)»|「([^「」]+)」|『([^『』]+)』|(?<![\p{L}\p{N}])['‘]((?:[^'‘’]|(?<=\p{L})['’](?=\p{L}))+)['’](?![\p{L}\p{N}])/u;
const spacedLetter = /[a-z\u00df-\u024f\u0400-\u04ff]/;
const ending = /[a-z\u00df-\u024f\u0400-\u04ff\uac00-\ud7a3]*/y;
/** What is in no language's lists. The last group has no sign. */
const others =
  /(\d+(?:,\d{3})*)|([:|—–]+| --? )|([;.!。)])|(\()|(,)|([/、・·])|(\p{Extended_Pictographic}(?:\p{Extended_Pictographic}|\p{Emoji_Modifier}|\u200d|\ufe0f)*)|([a-z\u00df-\u024f\u0400-\u04ff]+(?:['-][a-z]+)*|[\p{L}?"“”])|(.)/suy;
const otherSigns = "#:;(,/*?";

/** The longest entry that starts here and does not end inside a word. */
function entryAt(text: string, start: number, root: Branch): [Term, number] | undefined {
  let found: [Term, number] | undefined;
  let branch: Branch | undefined = root;
  for (let at = start; branch; branch = text[at] === "*" ? undefined : branch.next.get(text.charAt(at++))) {
    const stem = branch.next.get("*")?.term;
    if (stem) {
      ending.lastIndex = at;
      found = [stem, at + (ending.exec(text)?.[0].length ?? 0)];
    } else if (branch.term) {
      const next = text.charAt(text[at] === "-" || text[at] === "'" ? at + 1 : at);
      if (!spacedLetter.test(text.charAt(at - 1)) || !spacedLetter.test(next)) found = [branch.term, at];
    }
  }
  return found;
}

function termsIn(text: string, root: Branch): Term[] {
  const terms: Term[] = [];
  for (let at = 0; at < text.length; ) {
    if (text[at] === " " && text[at + 1] !== "-") {
      at++;
      continue;
    }
    const entry = entryAt(text, at, root);
    if (entry) {
      terms.push(entry[0]);
      at = entry[1];
      continue;
    }
    others.lastIndex = at;
    const [value = " ", ...groups] = others.exec(text) ?? [];
    terms.push({ sign: otherSigns.charAt(groups.findIndex(Boolean)), value });
    at += value.length;
  }
  return terms.filter(({ sign }) => sign !== "");
}

export function termsOf(sentence: string): Term[] {
  // `split` gives a stretch of text, then each of the six groups.
  const pieces = sentence.split(quotation).flatMap((piece: string | undefined, index) => {
    if (!piece) return [];
    if (index % 7 > 0) return { sign: "Q", value: piece };
    return {
      sign: "",
      value: piece.normalize("NFKC").toLowerCase().replaceAll("’", "'").replace(/\s+/g, " "),
    };
  });
  const prose = pieces.map(({ sign, value }) => (sign ? "" : value)).join("");
  const byScript = wordings.filter(({ script }) => script?.test(prose));
  let best: Term[] = [];
  let fewest = Number.POSITIVE_INFINITY;
  for (const wording of byScript.length > 0 ? byScript : wordings.filter(({ script }) => !script)) {
    const terms = pieces.flatMap((piece) => (piece.sign ? piece : termsIn(piece.value, trieOf(wording))));
    const unknown = terms.filter(({ sign }) => sign === "?").length;
    if (unknown < fewest) [best, fewest] = [terms, unknown];
    if (unknown === 0) break;
  }
  return best;
}
