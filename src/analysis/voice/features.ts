// What is measured of a reply, how large a change must be to matter, and how it reads in words.
import { wordCount } from "../../checks/watch/habits.js";
import { languageOf } from "../../checks/watch/language.js";
import { mannerOf } from "../../checks/watch/manner.js";
import { type Form, formWords } from "../../contract/habits.js";

const wordsIn = (text: string) =>
  text
    .toLowerCase()
    .replaceAll("’", "'")
    .match(/\p{L}+(?:'\p{L}+)?/gu) ?? [];

const onlyEnglish = new Set(
  `the and of to you your that this with for it its is are be have has what which how can would should not from or but my
  they there if when about i i'm it's don't please`.split(/\s+/),
);

/** Plain English needs no detector, so most runs never load it. */
export function quickLanguageOf(text: string, words = wordsIn(text)): string | null {
  const hits = words.filter((word) => onlyEnglish.has(word));
  return hits.length >= words.length / 6 && new Set(hits).size > 1 ? "en" : languageOf(text);
}

/** English words, by what a report calls them. */
const wordClasses = {
  '"I"': /^(?:i|me|my|mine|myself)(?:'|$)/,
  '"we"': /^(?:we|us|our|ours|ourselves|let's)(?:'|$)/,
  '"you"': /^(?:you|your|yours|yourself)(?:'|$)/,
  articles: /^(?:a|an|the)$/,
  contractions: /n't$|'(?:m|re|ve|ll|d)$|^(?:it|that|there|here|what)'s$/,
  'hedges such as "might"': /^(?:may|might|could|would|perhaps|maybe|probably|possibly)$/,
  'links such as "however"': /^(?:however|therefore|moreover|furthermore|additionally|thus|hence|although)$/,
};

export interface Measures {
  words: number;
  language: string | null;
  /** By feature. One that the reply cannot show is missing. */
  values: Map<string, number>;
}

const forms: Form[] = ["emoji", "headings", "lists", "tables", "em-dashes", "exclamations"];
/** A rate needs this many words. */
const fewestWords = 8;
/** Rates settle long before this. */
const mostCharacters = 3000;

export function measure(reply: string, name: string): Measures {
  const manner = mannerOf(reply);
  const values = new Map<string, number>();
  const count = wordCount(manner.text);
  if (count === 0) return { words: 0, language: null, values };
  const text = manner.text.slice(0, mostCharacters);
  const words = wordsIn(text);
  const language = quickLanguageOf(text, words);
  values.set("length", Math.log(count));
  for (const form of forms) values.set(formWords(form), Number(form in manner.forms));
  values.set("bold text", Number(/\*\*\S[^*\n]*\*\*/.test(text)));
  values.set("its own name", Number(` ${words.join(" ")} `.includes(` ${wordsIn(name).join(" ")} `)));
  if (count >= fewestWords && /\p{Ll}/u.test(text))
    values.set("capitals", Number(/(?:^|[.!?] )[\s*#-]{0,6}\p{Lu}/mu.test(text)));
  if (language === "en" && count >= fewestWords)
    for (const [label, pattern] of Object.entries(wordClasses))
      values.set(label, (100 * words.filter((word) => pattern.test(word)).length) / words.length);
  return { words: count, language, values };
}

export interface Levels {
  before: number;
  after: number;
}

export interface Feature {
  name: string;
  /** Its part of the chance of a false alarm. */
  share: number;
  /** The change, as a multiple of the least that is worth a report. */
  size(levels: Levels): number;
  /** Follows "its replies". */
  phrase(levels: Levels): string;
  shown(level: number): string;
}

const percent = (share: number) => `${Math.round(100 * share)}%`;
const multiples = ["twice", "three times", "four times", "five times", "six times"];
const fractions = ["half", "a third", "a quarter", "a fifth", "a sixth"];

function timesAsLong({ before, after }: Levels): string {
  const times = Math.round(Math.exp(Math.abs(after - before)));
  return after > before
    ? `${multiples[times - 2] ?? `${times} times`} as long`
    : `${fractions[times - 2] ?? `1/${times}`} as long`;
}

const shareSize = ({ before, after }: Levels) => Math.abs(after - before) / 0.5;

/** Its value is whether a reply is out of the commonest language, which only a whole comparison can say. */
export const language: Feature = {
  name: "language",
  share: 0.3,
  size: shareSize,
  phrase: () => "are in another language",
  shown: percent,
};

const present = [...forms.map(formWords), "bold text", "capitals", "its own name"];
const rates = Object.keys(wordClasses);
const share = 0.4 / (present.length + rates.length);

export const features: Feature[] = [
  language,
  {
    name: "length",
    share: 0.3,
    size: ({ before, after }) => Math.abs(after - before) / Math.log(1.75),
    phrase: (levels) => `are ${timesAsLong(levels)}`,
    shown: (level) => `${Math.round(Math.exp(level))} words`,
  },
  ...present.map(
    (name): Feature => ({
      name,
      share,
      size: shareSize,
      phrase: ({ before, after }) =>
        after > before
          ? `use ${name}${before < 0.1 ? "" : " more often"}`
          : `${after < 0.1 ? "no longer" : "less often"} use ${name}`,
      shown: (level) => `${percent(level)} of replies`,
    }),
  ),
  ...rates.map(
    (name): Feature => ({
      name,
      share,
      // The added 1 keeps a rare word's doubling from counting.
      size: ({ before, after }) => Math.abs(Math.log((after + 1) / (before + 1))) / Math.log(3),
      phrase: ({ before, after }) => `use ${name} far ${after > before ? "more" : "less"}`,
      shown: (level) => `${level.toFixed(1)} in 100 words`,
    }),
  ),
];
