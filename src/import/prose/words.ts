// Finds the words of every language's lists in a text.
import { entriesOf } from "../../contract/habit-wording/wording.js";
import { distinct } from "../../support/collections.js";
import { escapePattern } from "../../support/escape-pattern.js";
import { chinese, japanese, korean } from "./wording/east-asian.js";
import { english } from "./wording/english.js";
import { german } from "./wording/german.js";
import { dutch, indonesian, polish, thai, turkish, vietnamese } from "./wording/others.js";
import { french, italian, portuguese, spanish } from "./wording/romance.js";
import { russian } from "./wording/russian.js";
import type { Kind, Label, Pattern, Section, Wording } from "./wording/wording.js";

const wordings = [
  english,
  chinese,
  japanese,
  korean,
  spanish,
  portuguese,
  french,
  italian,
  german,
  russian,
  dutch,
  polish,
  turkish,
  indonesian,
  vietnamese,
  thai,
];

/** Scripts in which a word may be followed directly by the next, or by an ending. */
export const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const letter = "[0-9a-z\\u00df-\\u024f\\u0400-\\u04ff\\u1e00-\\u1eff]";
const wordStart = `(?:(?<!${letter}|${letter}['-])|(?!${letter}))`;
const wordEnd = `(?:(?!${letter}|['-]${letter})|(?<!${letter}))`;

/** The same length as the text, so that a place in one is a place in the other. */
const folded = (text: string) => text.replaceAll("’", "'");

function once<K, V>(make: (key: K) => V): (key: K) => V {
  const made = new Map<K, V>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as V;
  };
}

/** People often leave accents out. A short word without them is too often another word. */
const spellings = (entry: string) =>
  distinct([
    entry,
    entry.length > 4 ? entry.replace(/[à-ÿ]/g, (one) => one.normalize("NFD").charAt(0)) : entry,
  ]);

function anyOf(listOf: (wording: Wording) => string | undefined): string {
  const entries = distinct(
    wordings.flatMap((wording) => entriesOf(listOf(wording) ?? "").flatMap(spellings)),
  ).filter(Boolean);
  const sources = entries
    .toSorted((a, b) => b.length - a.length)
    .map((entry) => entry.split("*").map(escapePattern).join(`${letter}{0,12}`));
  return `(?:${sources.join("|")})${wordEnd}`;
}

const kind = once((one: Kind) => anyOf(({ words }) => words[one]));
const anywhere = once((one: Kind) => new RegExp(wordStart + kind(one), "gi"));
const opening = once((one: Kind) => new RegExp(`^${kind(one)}`, "i"));
const leading = once((one: Kind) => new RegExp(`^(?:${kind(one)} ?){1,3}`, "i"));
const ending = once((one: Kind) => new RegExp(`..${kind(one)}$`, "i"));
const closing = once((one: Kind) => new RegExp(`${wordStart}${kind(one)}$`, "i"));

/** Where the first word of a kind starts, or -1. */
export const placeOf = (one: Kind, text: string) => folded(text).search(anywhere(one));
export const has = (one: Kind, text: string) => placeOf(one, text) >= 0;
export const opensWith = (one: Kind, text: string) => opening(one).test(folded(text));
export const endsWith = (one: Kind, text: string) => closing(one).test(folded(text));
export const hasEnding = (one: Kind, text: string) => ending(one).test(text);
export const without = (one: Kind, text: string) => folded(text).replace(anywhere(one), " ");
/** What follows the last word of a kind. */
export const after = (one: Kind, text: string) => folded(text).split(anywhere(one)).slice(1).at(-1) ?? null;

/** Without the words of a kind that it opens with. */
export const past = (one: Kind, text: string) => folded(text).replace(leading(one), "");

/** Two characters of an unspaced script make about one word, and five of Thai. */
const word = new RegExp(
  `\\p{sc=Thai}{1,5}|${unspaced.source}{1,2}|[\\p{L}\\p{N}](?:(?!${unspaced.source})\\S)*`,
  "gu",
);
export const wordCount = (text: string) => text.match(word)?.length ?? 0;

export type Topic = Label | Section;
const labels = Object.keys(english.labels) as Label[];
const sections = Object.keys(english.sections) as Section[];
const label = once((one: Label) => {
  const modifiers = `(?:${kind("modifier")} ?){0,3}`;
  return new RegExp(`^${modifiers}${anyOf(({ labels }) => labels[one])} ?${modifiers}$`, "i");
});
const section = once((one: Section) => new RegExp(wordStart + anyOf(({ sections }) => sections[one]), "i"));

/** What a label names: "Name / 名字", "1. Core mission". */
export function labelsOf(text: string): Label[] {
  const whole = folded(text)
    .replaceAll("_", " ")
    .split(/[&/|:：,、・(（—–]| - /);
  const parts = distinct([...whole, ...whole.flatMap((part) => part.split(anywhere("and")))]).map(
    (part) => /\p{L}(?:.*\p{L})?/u.exec(part)?.[0] ?? "",
  );
  return labels.filter((one) => parts.some((part) => label(one).test(part)));
}

export function topicsOf(heading: string): Topic[] {
  const bare = folded(heading).replaceAll("_", " ");
  return [...labelsOf(heading), ...sections.filter((one) => section(one).test(bare))];
}

const pattern = once((one: Pattern) => {
  const entries = wordings.flatMap(({ patterns }) => patterns[one]?.split(/,\s+/) ?? []).flatMap(spellings);
  const sources = entries.map((entry) =>
    entry.replace(/\((?!\?)/g, "(?:").replace("_", entry.endsWith("_") ? "(.+)" : "(.{1,120}?)"),
  );
  return new RegExp(`${wordStart}(?:${sources.join("|")})`, "i");
});

export interface Match {
  /** What comes before the pattern, and the pattern's words up to its gap. */
  before: string;
  lead: string;
  gap: string;
}

export function gapIn(one: Pattern, sentence: string): Match | null {
  const match = pattern(one).exec(folded(sentence));
  const gap = match?.slice(1).find(Boolean);
  if (!match || !gap) return null;
  const at = match.index + match[0].lastIndexOf(gap);
  return {
    before: sentence.slice(0, match.index),
    lead: sentence.slice(match.index, at),
    gap: sentence.slice(at, at + gap.length).trim(),
  };
}
