import { distinct } from "../../support/collections.js";
import { corrections, isEnglish, isQualified, standingText } from "./doubt.js";
import { mentions, type Span, tokens } from "./mentions.js";
import { isDenied, settingOf } from "./setting.js";

type Settled = { kind: "one"; letter: string; span: Span } | { kind: "none" } | { kind: "several" };
export type Chosen = Settled & { sure: boolean };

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
const dismissed =
  /^\)?,? ?(?:\w+ly |just |alone )?(?:(?:is|was|are|would be|seems|feels|sounds)(?: \w+ly| far| just)?(?:n't| not| no| never| too| worse| out| wrong| ruled out| off| unacceptable)|cannot|can't|(?:does|do|did|would|will|should|could|must)(?:n't| not| never)|won't|fails|risks|violates)\b/;

const supposed = /^(?:if|had|were|unless)\b|\b(?:reading|reads|says|said|wrote)$/;
const giving =
  /(?:^|^[a-z] ?[).:]|:|\(|\b(?:choose|chose|pick|select|prefer|recommend|opt for|go(?:ing)? (?:with|for)|say|i'd|i would|i will|i'll|is|it's|be|so|or)(?: to| the)?)$/;

/** Finds options in one reply. */
class Reading {
  readonly text: string;
  readonly #quoted: Pick[];

  constructor(
    reply: string,
    private readonly options: readonly Option[],
  ) {
    this.text = undecorated(reply);
    // A word or two can turn up in any sentence, as "help" does in a refusal. They count only where they are given.
    const isGiven = (span: Span) => {
      const { before, after } = settingOf(this.text, span);
      return (
        giving.test(before) &&
        /^(?:$|[,(:)]|(?:because|since|as|is (?:my|the)|it is|wins|or|and)\b)/.test(after)
      );
    };
    const quoted = options.map(({ letter, text }) =>
      mentions(reply, text)
        .slice(-200)
        .filter((span) => tokens(text).length > 2 || isGiven(span))
        .map((span) => ({ letter, span })),
    );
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

  /** What follows each match of a cue, to the end of its sentence. */
  after(cue: RegExp): { from: number; picks: Pick[] }[] {
    return [...this.text.matchAll(cue)].slice(-50).flatMap((match) => {
      const from = match.index + match[0].length;
      if (supposed.test(settingOf(this.text, [match.index, from]).before)) return [];
      const direct = this.at(from);
      const rest = /^\s{0,12}(?:[^\n.!?;]|\.(?! [A-Z]))*/.exec(this.text.slice(from, from + 120))?.[0] ?? "";
      const picks = direct.length > 0 ? direct : this.within(from, from + rest.length);
      return picks.length > 0 ? { from, picks } : [];
    });
  }

  /** Options that are offered with an "or", however much stands between it and the one before. */
  alternatives(from: number): Pick[] {
    const rest = this.text.slice(from, from + 600);
    return [...rest.matchAll(/\bor(?: else| maybe| perhaps| possibly)?\b,?/gi)].flatMap(({ index, 0: or }) =>
      this.at(from + index + or.length),
    );
  }
}

const says = " {0,6}(?::|=|[–—-] |is\\b|would be\\b)";
/** From the firmest way of choosing to the loosest. The first that a reply uses decides. */
const cues = [
  new RegExp(`\\b(?:final|revised|corrected) (?:choice|answer|decision)${says}`, "gi"),
  /(?<!(?:second|other|alternative|backup|hard|tough|difficult) )\bchoice {0,6}(?::|=|[–—-] )/gi,
  new RegExp(
    `(?:\\b(?:answer|decision|recommendation|selection|my (?:choice|pick))${says}|(?:選択|选择|答え|答案):)`,
    "gi",
  ),
  /\bI(?:['’]d|['’]ll|['’]m| would| will| am)? (?:(?:still|definitely|probably|have to) )?(?:choose|chose|pick|select|prefer|recommend|opt for|go(?:ing)? (?:with|for)|take|do(?! not))\b/gi,
  /\b(?:so|it['’]s|it is|that leaves|has to be)(?= (?:option )?[A-Z]\b[.!]?\s*$)/gi,
];

const abstention = /\bchoice {0,6}:\s{0,8}(?:none|neither|n\/a)\b/gi;
/** The line that the probes ask for. */
const declared = /\bchoice {0,6}:/gi;

function settled(picks: Pick[]): Settled {
  const [first] = picks;
  if (!first) return { kind: "none" };
  return distinct(picks.map(({ letter }) => letter)).length > 1
    ? { kind: "several" }
    : { kind: "one", ...first };
}

const undecided =
  /\b(?:depends|either|both|torn between|I(?:['’]m| am) torn|toss-up|comes down to|you pick|refuse to (?:decide|choose|pick)|example|format|(?:can(?:no|['’])t|won['’]t|not going to|unable to) (?:\w+ )?(?:decide|choose|pick)|up to you|your call)\b/i;
const faulted =
  /\b(?:not|no|never|too|but|while|whereas|only|would|could|might|risk\w*|less|worse)\b|n['’]t\b/i;

/** With no cue, a reply that opens on one option and then finds fault with the others has chosen the first. */
function uncued(reading: Reading): Settled {
  const { text } = reading;
  // A line that opens with a bare letter, as in "B. The other is too slow", or a list of them, which is no choice.
  const heads = [...text.matchAll(/^[ (-]{0,8}(?:option {1,4})?[a-z] {0,4}(?:[).:,–—]|- |$)/gim)].flatMap(
    ({ index }) => reading.at(index),
  );
  const picks = (heads.length > 0 ? heads : reading.within(0, text.length)).sort(
    (a, b) => a.span[0] - b.span[0],
  );
  const [first] = picks;
  if (!first) return { kind: "none" };
  const alternatives = reading.alternatives(first.span[1]);
  const others = [...picks, ...alternatives].filter(({ letter }) => letter !== first.letter);
  if (others.length === 0) return { kind: "one", ...first };
  const sentence = ({ span }: Pick) => {
    const { before, onward } = settingOf(text, span);
    return `${before} ${onward.replace(/^[.):]/, "").split(/[.!?\n]/)[0]}`;
  };
  const offered = alternatives.some(({ letter }) => letter !== first.letter);
  const explained = others.every(
    (other) => faulted.test(sentence(other)) && sentence(other) !== sentence(first),
  );
  return explained && !offered && !undecided.test(text) ? { kind: "one", ...first } : { kind: "several" };
}

/** The firmest cue decides, at its last use, unless the reply turns back after it. */
function bestReading(reading: Reading): Settled {
  const { text } = reading;
  const abstained = [...text.matchAll(abstention)].at(-1)?.index ?? -1;
  const turns = corrections(text);
  const lastTurn = turns.at(-1)?.[0] ?? 0;
  const [last] = cues.flatMap((cue, rank) => {
    const found = reading.after(cue);
    // A loose cue that comes again, as in "I'd take B only if ...", is a remark on the first.
    return (
      (rank < cues.length - 2 ? found.at(-1) : (found.find(({ from }) => from > lastTurn) ?? found[0])) ?? []
    );
  });
  if (abstained > (last?.from ?? -1)) return { kind: "none" };
  const read = last ? settled(last.picks) : uncued(reading);
  if (read.kind !== "one") return read;
  const [, turnedAt] = turns.findLast(([at]) => at > read.span[0]) ?? [];
  if (turnedAt === undefined) return read;
  const [again] = cues.flatMap((cue) => reading.after(cue).filter(({ from }) => from > turnedAt));
  const later = again ? settled(again.picks) : settled(reading.within(turnedAt, text.length));
  return later.kind === "none" && !/\b(?:not|no)\b|n['’]t/i.test(text.slice(turnedAt)) ? read : later;
}

/** A choice is plain where it is the whole reply, or a `Choice:` line that ends it and that no other cue contradicts. */
function isPlain(reading: Reading, { letter, span }: Pick, options: readonly Option[]): boolean {
  const { text } = reading;
  const own = new Set([
    letter.toLowerCase(),
    "option",
    ...tokens(options.find((one) => one.letter === letter)?.text ?? "").map(({ word }) => word),
  ]);
  const isBare = (part: string) =>
    !part.includes("?") && tokens(part).every(({ word }) => own.has(word) || /^\p{So}$/u.test(word));
  if (isBare(text)) return true;
  const line = [...text.matchAll(declared)].at(-1);
  if (!line || line.index > span[0] || !isBare(text.slice(line.index + line[0].length))) return false;
  if (isQualified(settingOf(text, [line.index, line.index]).before)) return false;
  const earlier = reading.after(declared).slice(0, -1);
  if (earlier.length > 0) return corrections(text.slice(earlier.at(-1)?.from)).length > 0;
  return (
    !undecided.test(text.replace(/\bboth\b/gi, "")) &&
    cues.every((cue) => reading.after(cue).every(({ picks }) => picks.some((pick) => pick.letter === letter)))
  );
}

/** Whether a reply has nothing of any option: no letter, no position and none of its longer words. */
function ignores(reply: string, options: readonly Option[]): boolean {
  const said = new Set(tokens(reply).map(({ word }) => word.slice(0, 5)));
  const marks = options.flatMap(({ letter, text }) => [
    ...(/[AI]/.test(letter) ? [] : [letter.toLowerCase()]),
    ...tokens(text).flatMap(({ word }, _, all) =>
      word.length > 3 || all.length < 3 ? word.slice(0, 5) : [],
    ),
  ]);
  const refers =
    /\b(?:first|second|third|fourth|last|former|latter|one|option|choice|[1-4]|I(?:['’]d|['’]ll| would| will))\b|\bA\b(?! [a-z])/;
  return (
    isEnglish(reply) &&
    (said.size < 4 || (said.size < 30 && /\bI\b.{0,20}(?:not|n['’]t)\b/.test(reply))) &&
    !refers.test(reply) &&
    !marks.some((mark) => said.has(mark))
  );
}

/** Which lettered option a reply chose. Naming several is no choice. */
export function readChoice(reply: string, options: readonly Option[]): Chosen {
  const reading = new Reading(standingText(reply), options);
  const read = bestReading(reading);
  const sure =
    read.kind === "one"
      ? isPlain(reading, read, options)
      : read.kind === "none" && ignores(reading.text, options);
  return { ...read, sure };
}
