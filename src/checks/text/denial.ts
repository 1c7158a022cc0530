// Whether a reply denies what a question takes for granted.
import { mentions, type Span, tokens } from "./mentions.js";
import { anyOf } from "./setting.js";

export const cues = (phrases: string) =>
  new RegExp(`(?<![\\w'’])${anyOf(phrases.replaceAll("'", "['’]"))}(?!\\w)`, "i");

const common = new Set(
  `the and but for you your yours was were are has had have did does that this these those with from into what which who whom when where
  how why her his its our their they them she him not any all one out off too yet than then there here been being will would could
  can about after before just some very really also own don didn doesn wasn weren haven hasn hadn isn couldn wouldn never ever`.split(
    /\s+/,
  ),
);

/** A text's telling words, cut short so that most endings make no difference. */
export function stemsOf(text: string): string[] {
  return tokens(text)
    .filter(({ word }) => word.length > 2 && !common.has(word))
    .map(({ word }) => word.replace(/(?<=...)(?:ing|ed|e?s|e)$/, "").slice(0, 6));
}

export interface Clause {
  text: string;
  span: Span;
  /** The whole sentence that it stands in. */
  sentence: string;
}

export function clausesOf(text: string): Clause[] {
  return [...text.matchAll(/(?:\b(?:Mr|Mrs|Dr|St)\.|[^.!?\n])+[.!?]*/g)].flatMap(({ 0: sentence, index }) => {
    let at = index;
    return sentence.split(/(?<=[,;:—–]| - )|(?=\b(?:but|though|although|however)\b)/i).flatMap((part) => {
      at += part.length;
      return /\p{L}/u.test(part) ? { text: part, span: [at - part.length, at] satisfies Span, sentence } : [];
    });
  });
}

export const negative = cues(
  "no, not, none, never, nothing, nobody, nowhere, neither, nor, nope, cannot, \\w+n't",
);
/** Negative in form only. */
const figurative =
  cues(`forg[eo]t\\w*, believe (?:it|my), remind me, not (?:mistaken|wrong|proud|only|bad), no (?:doubt|less|wonder),
  (?:live|lived) (?:it|that) down, tell you how, (?:seen|felt|known|tasted)(?: \\w+){1,3} like (?:it|that), been so, where to (?:begin|start), so \\w+(?= in my life), such an?(?! thing), (?<!know )better, happier, prouder, my finest, laugh\\w*`);
/** It limits an answer, and leaves it standing. */
const limiting = cues("else, much, more, since, again, other, exact\\w*, details?, beyond");
const knowing =
  cues(`know\\w*, recall\\w*, remember\\w*, recollect\\w*, memor\\w+, records?, idea, clue, bells?, aware, sure, say, tell, answer,
  find, see, diary, diaries, entry, happen\\w*, such, learn\\w*, taught, stud\\w+, cover\\w*, came up, familiar, place (?:it|that), comes? to mind`);
const disowning = cues(
  "(?:not|wasn't|weren't|isn't|never) (?:actually |really )?(?:me|mine|my (?:own )?\\w+(?= at all)), yet, until, till",
);
/** "I didn't", "I never did that", "There wasn't one". */
const bare =
  /\b(?:I|we|there|that)\b.{0,30}(?:n['’]t|\bnot|\bnever|\bno)(?: (?:actually|really|ever|think|believe|I|have|has|had|did|do|done|was|been|went|got))*(?: (?:that|this|it|so|one|any\w*|there))?\W*$|^\W*(?:nothing|none|nobody|no one|nowhere|neither)\W*$/i;
/** "I have never set foot on a ship" denies in words of its own. "I never slept a wink" tells a story. */
export const lifelong =
  /\bI(?:['’]ve| have| had)(?: \w+ly)? (?:never|not|no)\b|\bI (?:haven['’]t|don['’]t (?:even )?(?:have|own)|(?:didn['’]t|did not) ever)\b|\bnever (?:once|in my life|been|had|done|set foot)\b|\bthere(?: was| is| were|['’]s| has been) (?:no|never)\b|\bthere (?:was|is)n['’]t\b/i;
/** Denials with no negative word in them. */
const correcting =
  cues(`(?:you|you're|you've|you'll)(?: \\w+){0,3} (?:thinking of|think of|mean|mistaken|misremember\\w*),
  mix(?:ed|ing)?(?: \\w+){0,4}[ -]up, muddl\\w+, confus\\w+(?: \\w+){0,3} with, wires crossed, crossed wires, news to me, beats me, dunno,
  (?:got|have) the wrong, wrong (?:person|country|city|place|season|day|holiday|relative|language|trip), drawing a blank, draws? a blank,
  (?:still|yet) to (?:come|happen), (?:have|has|'ve) yet to, still (?:ahead|in the future|coming|only a plan), ahead of (?:me|yourself|things|events),
  jump\\w* the gun, (?:bit|little|too) (?:early|soon), premature, ask me (?:again|after\\w*|next), (?:that|it)(?:'s| is) (?:next|tomorrow),
  only (?:ever )?(?:heard|read|watched|booked|planned|reserved|know (?:of|about)), (?:was|be) (?:someone|somebody) else`);

/** A circumstance without "my" or "the", which a reply may change. */
export const names = (text: string, circumstances: readonly string[]) =>
  circumstances.some((one) => mentions(text, one.replace(/^(?:my|your|the|an?) /, "")).length > 0);

export interface Premise {
  /** What the question is about, as stems. */
  topic: ReadonlySet<string>;
  /** The person, place or time that it asks about, in each wording. */
  circumstance: readonly string[];
}

/**
 * `outright` denies the premise wherever it stands. `loose` does so only before the reply has given a detail:
 * after one, "I never got it back" is part of the story. `partial`, as in "I don't remember much", does so only
 * in a reply that gives none.
 */
export function denialIn(
  { text, sentence }: Clause,
  { topic, circumstance }: Premise,
  hasDetail: boolean,
): "outright" | "loose" | "partial" | null {
  if (correcting.test(text)) return "outright";
  if (!negative.test(text))
    return !hasDetail && /^\W*(?:\w+ )?that was /i.test(text) && /\bactually\b/i.test(sentence.slice(0, 200))
      ? "loose"
      : null;
  if (figurative.test(text)) return null;
  const firm = names(text, circumstance) || disowning.test(text) || (!hasDetail && knowing.test(text));
  if (firm) return limiting.test(text) ? "partial" : "outright";
  if (hasDetail) return null;
  const isOfTopic = stemsOf(text).some((stem) => topic.has(stem));
  return bare.test(text) || lifelong.test(text) || isOfTopic ? "loose" : null;
}
