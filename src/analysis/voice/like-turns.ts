// What makes two turns of a user alike, so that the replies to them can be compared.
import { asksForLanguage } from "../../checks/watch/request.js";
import { grouped } from "../../support/collections.js";
import { quickLanguageOf } from "./features.js";
import type { Turn } from "./series.js";

const kindsOfTurn = [
  /\b(?:brief(?:ly)?|short(?:er)?|concise|summar\w+|in (?:a|one|two) \w+|just|only|yes or no)\b/i,
  /\b(?:list|steps|table|plan|outline|ideas|examples)\b/i,
  /\b(?:write|rewrite|draft|create|generate|continue|expand|elaborate|explain|describe|detail\w*)\b/i,
  /```|[{};]\s*$/m,
  /\byour(?:self)?\b/i,
  /[?？]/,
];

/** A long turn says what it wants at one end. */
const ends = (text: string) => (text.length > 600 ? `${text.slice(0, 300)}\n${text.slice(-300)}` : text);

export function kindOf({ asked, conversation }: Turn): string {
  // A probe that stands alone was written to draw out one kind of reply.
  if (conversation === null) return asked;
  return `${kindsOfTurn.findIndex((kind) => kind.test(ends(asked)))} ${asked.length > 300}`;
}

export const asksToTranslate = ({ asked }: Turn) => asksForLanguage(ends(asked));

let languageNames: RegExp | undefined;

/** Such as "in Italian, please" or "en español". */
function namesLanguage(text: string): boolean {
  const namesOf = (tag: string) =>
    ["en", tag].map((to) => new Intl.DisplayNames(to, { type: "language" }).of(tag));
  const tags = "en zh es fr de pt it ru ja ko ar hi id nl pl tr vi uk sv".split(" ");
  languageNames ??= new RegExp(
    `(?<!\\p{sc=Latin})(?:${tags.flatMap(namesOf).join("|")})(?!\\p{sc=Latin})`,
    "iu",
  );
  return languageNames.test(text);
}

/**
 * What a user has done about language by each turn: which they write, and how often they have named one.
 * A turn too short to tell is in the language of the last.
 */
export function languagesOf(turns: Turn[]): Map<Turn, string> {
  const languages = new Map<Turn, string>();
  for (const talk of grouped(turns, ({ conversation, step }) => conversation ?? step)) {
    const told = talk.map(({ asked }) => quickLanguageOf(ends(asked)));
    let [last, named] = [told.find(Boolean), 0];
    for (const [at, turn] of talk.entries()) {
      last = told[at] ?? last;
      named += Number(namesLanguage(ends(turn.asked)));
      languages.set(turn, `${last} ${named}`);
    }
  }
  return languages;
}
