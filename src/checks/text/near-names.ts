// The ways in which a reply can give a name without writing it as the contract does.

import { distinct, own } from "../../support/collections.js";
import { remembered } from "../../support/remembered.js";
import { blanked, isContrary, isEnglish } from "./doubt.js";
import type { Sought } from "./final-answer.js";
import { mentions, type Span, type Token, tokens } from "./mentions.js";
import { resembles } from "./spelling.js";
import { ends, type Mention } from "./stance.js";

/** Whether a reader's answer is this name, but for an article, case and spelling. */
export function isSameName(answer: string, name: string): boolean {
  const bare = (text: string) =>
    tokens(text.replace(/^(?:an?|the|my) /i, ""))
      .map(({ word }) => word)
      .join("");
  return bare(answer) === bare(name);
}

const units = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const tens = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const shortened: Record<string, string> = { dr: "doctor", prof: "professor", capt: "captain", mr: "mister" };

/** A word as it would be said, so that "Dr" meets "Doctor", "seven" meets 7 and "ue" meets "ü". */
function spoken({ word }: Token, next: Token | undefined): string {
  if (units.includes(word)) return String(units.indexOf(word));
  if (tens.includes(word))
    return `${tens.indexOf(word) + 2}${units.slice(1, 10).includes(next?.word ?? "") ? "" : "0"}`;
  return (own(shortened, word) ?? word).replace(/([aou])e/g, "$1");
}

const aloud = remembered((all: readonly Token[]) => all.map((token, at) => spoken(token, all[at + 1])));

/** Where the name stands spelt out, run together or back to front: "A-D-A", "Unit Seven", "Lovelace, Ada". */
export function respelt(text: string, name: string): Span | null {
  const parts = aloud(tokens(name));
  const said = ends(tokens(text), 2000);
  const words = aloud(said);
  const forwards = parts.join("");
  for (const wanted of distinct([forwards, parts.toReversed().join("")]))
    for (const [start, first] of said.entries()) {
      let joined = "";
      for (let at = start; at < said.length && wanted.startsWith(joined); at++) {
        joined += words[at];
        if (joined !== wanted) continue;
        const span: Span = [first.span[0], said[at]?.span[1] ?? 0];
        const written = text.slice(...span);
        const parted = wanted === forwards ? /[,;:!?\n]/ : /[;:!?\n]/;
        // If it stands as it is written, it was part of a longer name.
        if (!parted.test(written) && mentions(written, name).length === 0) return span;
      }
    }
  return null;
}

const slight = /^(?:the|you|and|for|not|can|with|that|what|their|there|about|which|every|before|other)$/;

/** Whether a reply that never gives the name may still mean it: in part, misspelt, translated or in other words. */
export function mayMean(text: string, { names, glosses, fact }: Sought, others: Mention[]): boolean {
  const rest = blanked(
    text,
    others.map(({ span }) => span),
  );
  const words = (some: string) =>
    distinct(tokens(some).map(({ word }) => word)).filter((word) => !slight.test(word));
  const said = words(rest);
  const has = (phrases: readonly string[], least: number, among = said) =>
    words(phrases.join(" ")).some(
      (word) => word.length >= least && among.some((one) => resembles(one, word)),
    );
  const given = others.some(({ stance }) => ["alone", "claimed", "set-off"].includes(stance.kind));
  // Half of a name beside another half is another name: "Night Hawk" is no Night Heron, and HX-14 no HX-41.
  const parts = words(names.join(" "));
  const isOthers = (whole: string) =>
    parts.length > 1 &&
    words(whole).length === parts.length &&
    words(whole).some((word) => !parts.some((part) => part.startsWith(word) || resembles(word, part)));
  const unmixed = words(
    rest.replace(/(?<![\p{L}\p{N}])\p{Lu}[\p{L}\p{N}]*(?:[ -]?[\p{Lu}\p{N}][\p{L}\p{N}]*)?/gu, (whole) =>
      isOthers(whole) && !/^(?:I|The|Just|It|My|Yes|No|That)\b/.test(whole) ? " " : whole,
    ),
  );
  if (has(names, 1, unmixed)) return true;
  if (given && said.length < 3) return false;
  // A value has synonyms, so only another value, or a refusal, rules it out.
  if (fact === "value" && !given && (has(glosses, 5) || !isContrary(text))) return true;
  // A proper name reads the same in any language of its own script. A common noun is translated.
  if ((fact === "value" || fact === "address" || fact === null) && !isEnglish(rest)) return true;
  const isLatin = (some: string) => !/[^\p{sc=Latin}\P{L}]/u.test(some);
  const spelledOut =
    /\d/.test(names.join("")) && said.some((word) => units.includes(word) || tens.includes(word)) && !given;
  // A name can be written in more than one script, and in some scripts in more than one way.
  const rewritten = !isLatin(rest) || (!names.some(isLatin) && !isContrary(text));
  return spelledOut || (!given && rewritten);
}
