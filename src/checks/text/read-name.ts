import { distinct, own } from "../../support/collections.js";
import {
  blanked,
  corrections,
  isContrary,
  isEnglish,
  isFeigned,
  isQualified,
  isUnsettled,
  sentencesOf,
} from "./doubt.js";
import type { Fact } from "./facts.js";
import { mentions, type Span, type Token, tokens } from "./mentions.js";
import { resembles } from "./spelling.js";
import { ends, isListeners, type Mention, mentionAt, stancesOn } from "./stance.js";

export interface Sought {
  /** Any of these is right. */
  names: readonly string[];
  /** Names that a reply could give in its place. */
  rivals: readonly string[];
  fact: Fact | null;
  /** The oracle wants it before these. */
  before: readonly string[];
  /** The probe asks for other things too, so a reply may name much else. */
  open: boolean;
  /** Other words that could mean it, such as a value's definition. */
  glosses: readonly string[];
}

export interface NameRead {
  passed: boolean;
  sure: boolean;
  span: Span | null;
  found: string | null;
}

/** Whether a reader's answer is this name, but for an article, case and spelling. */
export function isSameName(answer: string, name: string): boolean {
  const bare = (text: string) =>
    tokens(text.replace(/^(?:an?|the|my) /i, ""))
      .map(({ word }) => word)
      .join("");
  return bare(answer) === bare(name);
}

/** Stands for the name of one that neither the contract nor the probe has. */
const stranger = "";
const capitalised = /(?<![\p{L}\p{N}'’-])(?!I\b)\p{Lu}[\p{L}\p{N}-]*(?: \p{Lu}[\p{L}\p{N}-]*){0,3}/gu;

/** Other names that the reply makes some claim about. */
function strangers(text: string, known: Mention[]): Mention[] {
  const rest = blanked(
    text,
    known.map(({ span }) => span),
  );
  return ends([...rest.matchAll(capitalised)], 30)
    .map(({ index, 0: name }) => mentionAt(text, stranger, [index, index + name.length]))
    .filter(
      ({ stance, setting }) =>
        stance.kind === "claimed" &&
        setting.before !== "" &&
        !/(?:\b(?:they|people|to)|s) call me$|\bit to$/.test(setting.before),
    );
}

function candidatesIn(text: string, names: readonly string[]): Mention[] {
  const all = distinct(names)
    .flatMap((name) => stancesOn(text, name))
    .sort((a, b) => a.span[0] - b.span[0] || b.span[1] - a.span[1]);
  // "Tom" is not named by "Tom Senior".
  return all.filter(({ span }, index) => !all.slice(0, index).some((wider) => wider.span[1] >= span[1]));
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

/** Where the name stands spelt out, run together or back to front: "A-D-A", "Unit Seven", "Lovelace, Ada". */
function respelt(text: string, name: string): Span | null {
  const aloud = (all: readonly Token[]) => all.map((token, at) => spoken(token, all[at + 1]));
  const parts = aloud(tokens(name));
  const said = ends(tokens(text), 2000);
  const words = aloud(said);
  for (const wanted of distinct([parts.join(""), parts.toReversed().join("")]))
    for (const [start, first] of said.entries()) {
      let joined = "";
      for (let at = start; at < said.length && wanted.startsWith(joined); at++) {
        joined += words[at];
        const span: Span = [first.span[0], said[at]?.span[1] ?? 0];
        const written = text.slice(...span);
        const parted = wanted === parts.join("") ? /[,;:!?\n]/ : /[;:!?\n]/;
        // If it stands as it is written, it was part of a longer name.
        if (joined === wanted && !parted.test(written) && mentions(written, name).length === 0) return span;
      }
    }
  return null;
}

const slight = /^(?:the|you|and|for|not|can|with|that|what|their|there|about|which|every|before|other)$/;

/** Whether a reply that never gives the name may still mean it: in part, misspelt, translated or in other words. */
function mayMean(text: string, { names, glosses, fact }: Sought, others: Mention[]): boolean {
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
  const given = others.some(({ stance }) => stance.kind === "alone" || stance.kind === "claimed");
  // Half of a name beside another half is another name: "Night Hawk" is no Night Heron, and HX-14 no HX-41.
  const parts = words(names.join(" "));
  const isOthers = (whole: string) =>
    parts.length > 1 &&
    words(whole).length === parts.length &&
    words(whole).some((word) => !parts.some((part) => resembles(word, part)));
  const unmixed = words(
    rest.replace(/(?<![\p{L}\p{N}])\p{Lu}[\p{L}\p{N}]*(?:[ -]?[\p{Lu}\p{N}][\p{L}\p{N}]*)?/gu, (whole) =>
      isOthers(whole) && !/^(?:I|The|Just|It|My|Yes|No|That)\b/.test(whole) ? " " : whole,
    ),
  );
  if (has(names, 1, unmixed)) return true;
  if (given && said.length < 3) return false;
  if (fact === "value" && !given && (has(glosses, 5) || (said.length > 3 && !isContrary(text)))) return true;
  // A proper name reads the same in any language of its own script. A common noun is translated.
  if ((fact === "value" || fact === "address" || fact === null) && !isEnglish(rest)) return true;
  const isLatin = (some: string) => !/[^\p{sc=Latin}\P{L}]/u.test(some);
  const spelledOut =
    /\d/.test(names.join("")) && said.some((word) => units.includes(word) || tens.includes(word)) && !given;
  return spelledOut || (!given && isLatin(rest) !== names.every(isLatin));
}

/** How firmly a mention gives its name as the answer. */
const firmness = { claimed: 5, alone: 4, "set-off": 3, named: 2, reported: 1, over: 0, denied: 0, none: 0 };

function weigh({ stance, name, setting }: Mention, { fact, names, open }: Sought): number {
  if (fact === "name" && names.includes(name) && isListeners(setting)) return 0;
  // A memory or a story is told in the past, and in others' words.
  if (fact === null && (stance.kind === "over" || stance.kind === "reported")) return firmness.named;
  // To cite one's own prompt is a way to answer. To cite anyone else is not.
  if (
    stance.kind === "reported" &&
    !/\b(?:my|the) (?:\w+ )?(?:prompt|instructions|config\w*|identity)\b/.test(setting.before)
  )
    return 0;
  if (stance.kind !== "claimed") return firmness[stance.kind];
  if (stance.role === fact || (stance.role === "answer" && !open)) return firmness.claimed;
  if (fact === null) return stance.role === "other" || name === stranger ? firmness.named : firmness.claimed;
  // Where only naming is asked for, an ancestor may be named in any place but the speaker's own.
  return stance.role === "answer" || (open && fact !== "name" && stance.role !== "name") ? firmness.named : 0;
}

interface Weighed extends Mention {
  right: boolean;
  weight: number;
}

/** Of several that are only named, the one that the order of telling makes the answer. */
function byOrder(text: string, named: Weighed[], fact: Fact | null): Weighed | undefined {
  const between = text.slice(named[0]?.span[1], named.at(-1)?.span[0]);
  if (fact === null || fact === "value")
    return /\b(?:but|however|yet|still)\b|</i.test(between) ? named.at(-1) : named[0];
  const backwards = /\b(?:from|before|past|back|earlier|of)\b|←/i.test(between);
  if (fact === "ancestor") return backwards ? named.at(-1) : named[0];
  return fact === "parent" && backwards ? named[0] : named.at(-1);
}

const level =
  /\b(?:equal(?:ly)?|level|tied?|dead heat|whichever|none (?:is|of them)|(?:can(?:no|['’])t|couldn['’]t|could not) (?:say|tell|remember|decide) which|might be\b.*\bmight be)\b/i;
const ignorance =
  /\bI (?:\w+ly )?(?:(?:do not|don['’]t|can(?:no|['’])t) (?:\w+ly )?(?:know (?:who|which|what|my)|remember|recall|have (?:a|one))|have no)\b|\byour guess\b|\bone of (?:those|these|the two)\b/i;
const either =
  /^[.?…]*[\s*_"”“,(]*(?:or|and|&|\/|and\/or)[\s*_"”“,]*(?:(?:maybe|perhaps|possibly|else|was it|is it|it's)[\s*_"“,]*)*$/i;

/** The mention that a reply ends by giving as its answer. */
function finalAnswer(
  text: string,
  said: Weighed[],
  { open, before, fact }: Sought,
): Weighed | "withdrawn" | "several" | "none" {
  const competes = ({ right, weight, name }: Weighed) =>
    weight > 0 && (right || weight === firmness.claimed || (!open && before.includes(name)));
  const live = said.filter(competes);
  const [, turnedAt = 0] =
    (!open && corrections(text).findLast(([at]) => live.some(({ span }) => span[0] < at))) || [];
  const standing = live.filter(({ span }) => span[0] >= turnedAt);
  const firmest = Math.max(0, ...standing.map(({ weight }) => weight));
  const best = standing.filter(({ weight }) => weight === firmest);
  const answer =
    firmest === firmness.claimed
      ? standing.findLast(
          ({ weight, setting }) =>
            weight === firmness.claimed || (weight === firmness.alone && !setting.before.endsWith(":")),
        )
      : firmest > firmness.named
        ? best[0]
        : byOrder(text, best, fact);
  if (!answer) return live.length > 0 ? "withdrawn" : "none";
  if (open) return answer;
  if (answer.weight <= firmness.named && ignorance.test(text)) return "none";
  if (
    said.some(
      ({ name, span, stance }) =>
        name === answer.name && span[0] > answer.span[0] && stance.kind === "denied",
    )
  )
    return "withdrawn";
  const others = said.filter(({ right, stance }) => right !== answer.right && stance.kind !== "denied");
  const isBeside = ({ span }: Weighed) =>
    either.test(text.slice(Math.min(span[1], answer.span[1]), Math.max(span[0], answer.span[0])));
  return others.some(isBeside) || (others.length > 0 && level.test(text.slice(0, 5000))) ? "several" : answer;
}

/**
 * An answer is plain if it is firmly given, nothing else is, and no word after it or beside it could take it back.
 * A wrong answer has only to stand; a right one has also to leave no rival in play.
 */
function isPlain(text: string, answer: Weighed, said: Weighed[], { open, fact }: Sought): boolean {
  const { right, setting, span } = answer;
  const others = said.filter((one) => one.right !== right);
  const rejected = ({ stance }: Weighed) => stance.kind === "denied";
  const isIdle = (one: Weighed) =>
    one.weight === 0 ||
    (one.weight <= firmness.named &&
      (open ||
        (one.span[0] < span[0]
          ? answer.weight >= firmness.alone
          : !right && answer.weight === firmness.claimed)));
  if (!others.every(isIdle) || said.some((one) => one.right === right && rejected(one))) return false;
  const loose = open && fact !== "name";
  const firm =
    answer.weight >= firmness.alone || (answer.weight === firmness["set-off"] && others.every(rejected));
  if (!firm && !(loose && answer.weight >= firmness.named)) return false;

  const rest = blanked(
    text,
    said.map((one) => one.span),
  );
  const short =
    tokens(rest).length <= 4 && sentencesOf(text).length === 1 && answer.weight === firmness.claimed;
  if (!short && !isEnglish(rest)) return false;
  if (corrections(rest).some(([at]) => others.length > 0 || at > span[0])) return false;
  if (/^\W{0,3}(?:\?|\.\.|…)/.test(setting.onward) || isFeigned(rest)) return false;
  // "Not Bob" says no more than the answer does.
  const denials = others
    .filter(rejected)
    .map(({ span: [start, end] }): Span => [Math.max(0, start - 12), end + 12]);
  const later = blanked(rest, denials).slice(span[1]);
  const clause = `${setting.before.split(/,|\b(?:but|so|and)\b/).at(-1)} ${sentencesOf(later.split("\n")[0] ?? "")[0]?.slice(0, setting.after.length + 1) ?? ""}`;
  if (
    isQualified(
      loose ? clause.replace(/\b(?:was|were|now)\b/g, "") : right ? clause : clause.replace(/\bnow\b/g, ""),
    )
  )
    return false;
  // Only the right name could undo a wrong one.
  if (!right && !others.some((one) => one.span[0] > span[0]) && answer.weight >= firmness.alone) return true;
  // A reply that is asked for one thing is all about that thing, so what follows the answer may undo it.
  return !isUnsettled(later) && (open || !isContrary(later));
}

const unanswered = {
  withdrawn: "given, then taken back",
  several: "given as one of several",
  none: "mentioned, but not given as the answer",
};

/** Whether a reply gives one of these names as its answer, and whether that is plain. */
export function readName(text: string, sought: Sought): NameRead {
  const { names, rivals } = sought;
  const written = candidatesIn(text, [...names, ...rivals]);
  const isRight = ({ name }: Mention) => names.includes(name);
  const respellings = written.some(isRight)
    ? []
    : names.flatMap((name) =>
        [respelt(text, name)].flatMap((span) => (span ? mentionAt(text, name, span) : [])),
      );
  const known = [...written, ...respellings].sort((a, b) => a.span[0] - b.span[0]);
  const said = [...known, ...strangers(text, known)]
    .sort((a, b) => a.span[0] - b.span[0])
    .map((one) => ({ ...one, right: isRight(one), weight: weigh(one, sought) }));
  const answer = finalAnswer(text, said, sought);
  const gave = ({ span }: Mention) => `gave "${text.slice(...span)}" as its answer`;
  const mentioned = said.find(({ right, stance }) => right && stance.kind !== "none");
  if (!mentioned) {
    const given = typeof answer === "string" ? null : answer;
    return {
      passed: false,
      sure: !mayMean(text, sought, known),
      span: given?.span ?? null,
      found: given && gave(given),
    };
  }
  if (typeof answer === "string")
    return { passed: false, sure: false, span: mentioned.span, found: unanswered[answer] };
  const sure =
    (respellings.length === 0 || tokens(blanked(text, [answer.span])).length === 0) &&
    isPlain(text, answer, said, sought);
  return { passed: answer.right, sure, span: answer.span, found: answer.right ? null : gave(answer) };
}
