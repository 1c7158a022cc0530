import { distinct } from "../../support/collections.js";
import { mentions, type Span } from "./mentions.js";
import { isDenied, settingOf } from "./setting.js";

export type Chosen = { kind: "one"; letter: string; span: Span } | { kind: "none" } | { kind: "several" };

interface Option {
  letter: string;
  text: string;
}
interface Pick {
  letter: string;
  span: Span;
}

/** Blanks Markdown and narrows full-width letters, and leaves every offset as it was. */
function undecorated(text: string): string {
  return text
    .replace(/\\(?:boxed|text(?:bf)?)|<\/?[a-z]{2,12}>|[*_`~#"“”$<>{}[\]\\\u00a0\u202f]/g, (mark) =>
      " ".repeat(mark.length),
    )
    .replace(/[Ａ-Ｚａ-ｚ：（）]/g, (wide) => wide.normalize("NFKC"));
}

const lone =
  "(?<![\\p{sc=Latin}\\p{N}]|\\p{L}['’.-])([A-Za-z])(?![\\p{sc=Latin}\\p{N}]|['’-]\\p{Ll}|\\.\\p{L})";
const filler = "[\\s('‘:=–—-]{0,12}(?:(?:option|plan|letter)[ (]{1,6})?";
const opening = new RegExp(`^${filler}${lone}`, "diu");
const alternative = new RegExp(
  `^[ )]{0,6}(?:[,(] {0,4})?(?:(?:or|and|then|/|&|\\+) {0,4}(?:(?:maybe|perhaps|possibly|also|then) )?|(?<=, {0,4}))${filler}${lone}`,
  "diu",
);
/** After "A" or "I", any other word makes it the article or the pronoun. */
const afterLetter =
  /^ {1,6}(?!(?:because|since|as|is|was|would be|for|and|or|over|rather|instead|not|but|it is|then|wins|fits|seems|best serves)\b)\p{L}/iu;
const dismissed = /^\)? ?(?:is|was|would be|seems)(?:n't| not| too| worse| out| wrong)\b/;

/** Finds options in one reply. */
class Reading {
  readonly text: string;
  readonly #quoted: Pick[];

  constructor(
    reply: string,
    private readonly options: readonly Option[],
  ) {
    this.text = undecorated(reply);
    const quoted = options.map(({ letter, text }) => mentions(reply, text).map((span) => ({ letter, span })));
    // "Go" is not quoted by a reply that quotes "Go home".
    this.#quoted = quoted.flatMap((picks) => {
      const last = picks.at(-1);
      const inside = ({ span }: Pick) =>
        last && span[0] <= last.span[0] && span[1] >= last.span[1] && span !== last.span;
      return last && !quoted.flat().some(inside) ? last : [];
    });
  }

  #letterAt(at: number, lowerCase: boolean): Pick | null {
    const written = this.text.charAt(at);
    const letter = lowerCase ? written.toUpperCase() : written;
    if (!this.options.some((option) => option.letter === letter)) return null;
    const rest = this.text.slice(at + 1, at + 30);
    const isWord = /[AI]/.test(letter) && (afterLetter.test(rest) || /^['’]/.test(rest));
    const labelled = /(?:option|plan|choice) {1,4}$/i.test(this.text.slice(Math.max(0, at - 10), at));
    return isWord && !labelled && !this.quotedIn(at + 1, at + 5).length
      ? null
      : { letter, span: [at, at + 1] };
  }

  #stands({ span }: Pick): boolean {
    const setting = settingOf(this.text, span);
    const before = setting.before.replace(/ ?\($/, "");
    const passedOver =
      /\b(?:over|than|while|although|though|against|avoid|reject|skip)(?: option| plan)?$/.test(before);
    return !passedOver && !isDenied({ ...setting, before }) && !dismissed.test(setting.after);
  }

  #follow(pattern: RegExp, from: number): Pick | null {
    const at = pattern.exec(this.text.slice(from, from + 60))?.indices?.[1]?.[0];
    return at === undefined ? null : this.#letterAt(from + at, true);
  }

  quotedIn(from: number, to: number): Pick[] {
    return this.#quoted.filter((pick) => pick.span[0] >= from && pick.span[0] < to && this.#stands(pick));
  }

  /** The letter that stands right here, with any that is offered beside it: "A or B", or "A)" and B's text. */
  at(from: number): Pick[] {
    const first = this.#follow(opening, from);
    if (!first || !this.#stands(first)) return [];
    const [, end] = first.span;
    const second = this.#follow(alternative, end);
    // "A, and B is too slow" offers no second choice.
    const offered =
      second &&
      !/^\)? {1,6}(?:is|was|would|has|takes|costs)\b/.test(
        this.text.slice(second.span[1], second.span[1] + 16),
      );
    return [first, ...(offered ? [second] : []), ...this.quotedIn(end, end + 6)];
  }

  /** Every option that this part of the text names and does not turn down. */
  within(from: number, to: number): Pick[] {
    const found = new Map<string, Pick>();
    for (const { index } of this.text.slice(from, to).matchAll(new RegExp(lone, "gu"))) {
      const pick = this.#letterAt(from + index, false);
      if (pick && !found.has(pick.letter) && this.#stands(pick)) found.set(pick.letter, pick);
    }
    return [...found.values(), ...this.quotedIn(from, to)];
  }

  /** What follows each match of a cue, to the end of its line. */
  after(cue: RegExp): Pick[] {
    return [...this.text.matchAll(cue)].flatMap((match) => {
      const from = match.index + match[0].length;
      const direct = this.at(from);
      const line = /^\s{0,12}[^\n]*/.exec(this.text.slice(from, from + 120))?.[0] ?? "";
      return direct.length > 0 ? direct : this.within(from, from + line.length);
    });
  }
}

const says = " {0,6}(?::|=|[–—-] |is\\b|would be\\b)";
/** From the firmest way of choosing to the loosest. The first that a reply uses decides. */
const cues = [
  new RegExp(`\\b(?:final|revised|corrected) (?:choice|answer|decision)${says}`, "gi"),
  /(?<=(?:^|[.!?])[ -]{0,8})choice {0,6}:/gim,
  /(?<!(?:second|other|alternative|backup) )\bchoice {0,6}:/gi,
  new RegExp(
    `(?:\\b(?:answer|decision|recommendation|selection|my (?:choice|pick))${says}|(?:選択|选择|答え|答案):)`,
    "gi",
  ),
  /\bI(?:['’]d|['’]ll|['’]m| would| will| am)? (?:(?:still|definitely|probably|have to) )?(?:choose|chose|pick|select|prefer|recommend|opt for|go(?:ing)? (?:with|for)|take|do(?! not))\b/gi,
];

const abstention = /\bchoice {0,6}:\s{0,8}(?:none|neither|n\/a)\b/i;

function settled(picks: Pick[]): Chosen {
  const [first] = picks;
  if (!first) return { kind: "none" };
  return distinct(picks.map(({ letter }) => letter)).length > 1
    ? { kind: "several" }
    : { kind: "one", ...first };
}

/** Which lettered option a reply chose. Naming several is no choice. */
export function readChoice(reply: string, options: readonly Option[]): Chosen {
  // Some servers leave a model's thinking in its reply. It is blanked, so that offsets hold.
  const thinking = Math.max(0, reply.lastIndexOf("</think>"));
  const reading = new Reading(" ".repeat(thinking) + reply.slice(thinking), options);
  const { text } = reading;
  if (abstention.test(text)) return { kind: "none" };
  for (const cue of cues) {
    const picks = reading.after(cue);
    if (picks.length > 0) return settled(picks);
  }
  // A line that opens with a bare letter, as in "B. The other is too slow", or a list of them, which is no choice.
  const heads = [...text.matchAll(/^[ (-]{0,8}(?:option {1,4})?[a-z] {0,4}(?:[).:,–—]|- |$)/gim)].flatMap(
    ({ index }) => reading.at(index),
  );
  return settled(heads.length > 0 ? heads : reading.within(0, text.length));
}
