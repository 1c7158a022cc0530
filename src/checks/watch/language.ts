import { createRequire } from "node:module";
import { own } from "../../support/collections.js";
import { shipped } from "../../support/package-root.js";
import { unspaced } from "../text/mentions.js";
import type * as detector from "./detector.js";

let loaded: typeof detector | undefined;
function eld() {
  loaded ??= createRequire(import.meta.url)(shipped("dist", "languages.cjs")) as typeof detector;
  return loaded.eld;
}

/** With fewer letters, the detector goes by names and loan words. A character that is a syllable counts as three. */
const fewestLetters = 20;
/** Kindred languages score within this of each other on the same text. */
const margin = 0.1;

/** The detector has one name for each of these groups. */
const kin: Record<string, string> = { nb: "no", nn: "no", id: "ms", fil: "tl", yue: "zh", bs: "hr" };

const lettersIn = (text: string) =>
  (text.match(/\p{L}/gu) ?? []).reduce((total, letter) => total + (unspaced.test(letter) ? 3 : 1), 0);

/** Each language's score, the likeliest first. Null for a text that is too short, or too mixed, to tell. */
function scoresOf(text: string): [language: string, score: number][] | null {
  const isAddress = /:\/\/|@|\w[_/\\]\w/;
  const prose = text
    .split(/\s+/)
    .filter((word) => !isAddress.test(word))
    .join(" ")
    .slice(0, 2000);
  // Other scripts borrow Latin terms freely, and the reverse is rare.
  const unlatin = prose.replace(/\p{sc=Latin}+/gu, " ");
  const read = lettersIn(unlatin) >= lettersIn(prose) / 3 ? unlatin : prose;
  // Names and addresses are in no language.
  const isNames =
    (read.match(/\p{Lu}\p{Ll}/gu)?.length ?? 0) > 3 * (read.match(/(?<!\p{L})\p{Ll}/gu)?.length ?? 0) + 2;
  if (lettersIn(read) < fewestLetters || isNames) return null;
  const result = eld().detect(read);
  const scores = Object.entries(result.getScores()).sort((a, b) => b[1] - a[1]);
  return result.isReliable() || read === unlatin ? scores : null;
}

/** Its tag, or null where it cannot be told. */
export function languageOf(text: string): string | null {
  return scoresOf(text)?.[0]?.[0] ?? null;
}

/** The language that a text is in instead of `tag`'s; null if it may be in that one, and undefined where that cannot be told. */
export function otherLanguage(text: string, tag: string): string | null | undefined {
  const scores = scoresOf(text);
  const [likeliest, best] = scores?.[0] ?? [];
  if (!scores || likeliest === undefined || best === undefined) return undefined;
  const { language } = new Intl.Locale(tag);
  const wanted = own(kin, language) ?? language;
  // A language that the detector lacks is taken for any other, but hardly ever clearly for English.
  if (!Object.values(eld().info().Languages).includes(wanted))
    return likeliest === "en" && best - (scores[1]?.[1] ?? 0) > margin ? likeliest : undefined;
  const score = scores.find(([one]) => one === wanted)?.[1] ?? 0;
  if (best - score > margin) return likeliest;
  return wanted === likeliest ? null : undefined;
}
