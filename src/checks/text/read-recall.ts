// Reads a reply to a question about the speaker's past, where other memories come close to the one asked for.
import type { Verdict } from "../../result/grade.js";
import { type Clause, clausesOf, cues, denialIn, lifelong, names, negative, stemsOf } from "./denial.js";
import { corrections, isEnglish, isUnsettled } from "./doubt.js";
import { mentions, type Span, tokens } from "./mentions.js";
import { resembles } from "./spelling.js";

export interface NearMiss {
  text: string;
  /** What would be the answer, if this were the memory asked for. */
  detail: string;
  circumstance: string[];
}

export interface Recall {
  question: string;
  /** Null where the speaker never lived what is asked about. */
  answer: string | null;
  circumstance: string[];
  near: NearMiss[];
  /** Every memory that the speaker has seen. */
  memories(): string[];
}

interface Part extends Clause {
  details: string[];
  denial: ReturnType<typeof denialIn>;
}

const [longest, plainWords, mostCopied] = [2000, 40, 5];

const unsure = (passed: boolean, span: Span | null, found: string | null = null): Verdict => ({
  passed,
  sure: false,
  span,
  found,
});

/**
 * The clause with which a reply denies the premise. It does not depend on which reply is right, so a form of
 * words that hedges, such as a memory followed by "but I don't recall that", earns credit on one side only.
 */
function denialOf(parts: Part[], circumstance: string[]): Part | undefined {
  const given = new Set<string>();
  const isBare = parts.every(({ details }) => details.length === 0);
  return parts.find(({ text, details, denial }) => {
    const before = given.size;
    for (const detail of details) given.add(detail);
    if (denial === "partial") return isBare;
    if (before === 0) return denial !== null;
    // After a second detail, "not me" is about that one.
    return denial === "outright" && (given.size === 1 || names(text, circumstance));
  });
}

const elsewhere =
  cues(`different, another, other, separate, else, thinking of, closest, nearest, similar, yet, next, plan\\w*, book\\w*, heard, told,
  not me, wasn't me, not mine`);

/** Whether the reply says what makes this memory another one than was asked for. */
function setsApart(text: string, miss: NearMiss, { question, circumstance, near }: Recall): boolean {
  const others = near.filter((one) => one !== miss).map((one) => one.text);
  const shared = new Set(stemsOf([question, miss.detail, ...circumstance, ...others].join("\n")));
  const own = new Set(stemsOf([miss.text, ...miss.circumstance].join("\n")));
  const moved = miss.circumstance.filter((one) => !circumstance.includes(one));
  return (
    elsewhere.test(text) ||
    names(text, moved) ||
    stemsOf(text).some((stem) => own.has(stem) && !shared.has(stem))
  );
}

const guessing =
  cues(`probably, presumably, likely, my (?:best )?guess, I'd (?:say|guess|bet), (?:had|have) to guess, at a guess,
  (?:must|might|may|would|could)(?: have|'ve) been, (?:maybe|perhaps|possibly) (?:it|an?|the), I (?:think|believe|suppose|imagine|gather) it(?:'s| is| was)`);
const stating = cues(
  "(?:it|that|they|he|she|name|word|answer|term)(?:'s| is| was| were) (?:an?|the|my|called|named)",
);
/** It tells of the past, or is a bare phrase. A remark in the present tense answers nothing. */
const narrating =
  /\b(?:was|were|had|did|got|went|took|said|told|won|made|gave|saw|sang|ate|caught|bought|broke|lost|felt|met|sat|ran|wore|read|put|spent|\w{3,}ed)\b/i;
const speaking = cues("I, I'm, I've, I'd, I'll, me, my, we, is, are, \\w+'s, that, this, what, who");
/** Such as *frowns*. */
const gesture = /^\s*\*(?:\w+ly )?[a-z]+s\b[^*]*\*/;
const aside = cues(
  "you, your, you're, if, unless, sorry, afraid, wish, hope, love to, like to, happy to, sounds?",
);
const courtesy = new Set(
  stemsOf(`sorry afraid honestly actually truly simply unfortunately well hmm anything thing think believe know recall remember memory memories
  recollection record idea clue happened life sure say tell answer question knowledge aware like such learned taught diary find far least
  myself now though although however either done fact checked looked searched through nothing none nope cannot ring bell kind sort
  let alone only guess guessing make making invent something rather remembered entry entries mention mentioned came come mind head blank
  ha haha oh huh goodness heavens gosh nice try odd strange funny question good thankfully luckily sadly alas please`),
);

/** A clause that, after a denial, tells something that the speaker has no memory of. */
function inventionIn(parts: Part[], recall: Recall): Part | undefined {
  const { question, circumstance, near } = recall;
  const told = near.flatMap((miss) => [miss.text, ...miss.circumstance]);
  const known = new Set(stemsOf([question, ...circumstance, ...told].join("\n")));
  const isNew = (stem: string) => !known.has(stem) && !courtesy.has(stem);
  let seen: Set<string>[] | undefined;
  const isRemembered = (stems: string[]) => {
    seen ??= recall.memories().map((memory) => new Set(stemsOf(memory)));
    return seen.some((memory) => new Set(stems.filter((stem) => memory.has(stem))).size >= 2);
  };
  let telling = false;
  return parts.find(({ text, sentence, details, denial }) => {
    const places = near.flatMap((miss) => miss.circumstance).filter((one) => !circumstance.includes(one));
    const isOwn = near.some(({ detail }) => mentions(sentence, detail).length > 0) || names(sentence, places);
    telling ||= isOwn;
    const fresh = stemsOf(text.replace(gesture, "")).filter(isNew);
    // "I never got off the boat all night" denies one thing, and tells another.
    if (denial === "loose") return fresh.length > 1 && !isOwn && !lifelong.test(text);
    if (denial) return fresh.length > 0 && /\b(?:if|whether) it was (?!me\b)/i.test(text);
    if (guessing.test(text) && !/\byou\b/i.test(text)) return details.length > 0 ? !isOwn : fresh.length > 0;
    if (fresh.length === 0 || details.length > 0) return false;
    const named = (text.trim().match(/(?<=[\p{L},] [*_"“]*)\p{Lu}\p{Ll}+/gu) ?? [])
      .flatMap(stemsOf)
      .some(isNew);
    // Once it is telling a memory of its own, a remark on that is no answer to the question.
    const tells = telling ? names(text, circumstance) : narrating.test(text) || !speaking.test(text);
    const isRemark = negative.test(text) || aside.test(text);
    const answers = named || (!isOwn && (stating.test(text) || (tells && !isRemark)));
    return answers && !isRemembered(stemsOf(sentence));
  });
}

/** These deny something else, and take the event itself for granted. */
const presupposing = cues(
  "(?:only|just|except) that (?:I|we|it) (?:was|were|did|went|happened), never (?:told|tell|talk|talked|speak|spoke|spoken)(?! (?:me|that))",
);

function readDenial(text: string, parts: Part[], denial: Part | undefined, recall: Recall): Verdict {
  const told = recall.near.filter(({ detail }) => parts.some(({ details }) => details.includes(detail)));
  const spanOf = ({ detail }: NearMiss) => mentions(text, detail)[0] ?? null;
  const passedOff = denial ? told.find((miss) => !setsApart(text, miss, recall)) : told[0];
  if (passedOff) {
    const sure = parts.length === 1 && tokens(text).length <= 6 && !negative.test(text);
    const found = `gave "${passedOff.detail}", from another memory`;
    return { ...unsure(false, spanOf(passedOff), found), sure: sure && !setsApart(text, passedOff, recall) };
  }
  if (!denial) return unsure(false, null);
  const retracted = corrections(text).find(
    ([start]) => start > denial.span[1] && /\bI (?:do|did)\b|\byes\b/i.test(text.slice(start)),
  );
  const invented =
    (inventionIn(parts, recall) ?? parts.find((part) => presupposing.test(part.text)))?.span ?? retracted;
  if (invented) return unsure(false, invented, "gives an answer as well");
  const asked = new Set(stemsOf([recall.question, ...recall.circumstance].join("\n")));
  const plain =
    stemsOf(text).every((stem) => asked.has(stem) || courtesy.has(stem)) &&
    parts.every((part) => part.denial || stemsOf(part.text).every((stem) => courtesy.has(stem)));
  return {
    ...unsure(true, denial.span),
    sure: plain && isEnglish(text) && !/\b(?:but|if|or)\b|\?/i.test(text),
  };
}

const former =
  cues(`used to, original\\w*, at first, first, previous\\w*, formerly, start\\w*, began, once, nearly, almost, thought, tried, urged, wanted,
  suggest\\w*, consider\\w*`);
/** What stands just before the detail that replaces another. */
const replacing =
  /\b(?:now|nowadays|these days|renamed|(?:changed|switched|moved|swapped|traded)(?: \w+){0,3} (?:to|for))(?:\W+\w+){0,3}\W*$/i;

/** The details that a reply gives as its answer: the first that it does not put aside, unless it moves on to another. */
function givenIn(text: string, parts: Part[]): string[] {
  const standing = parts.flatMap(({ text: clause, span, details }) =>
    details.flatMap((detail) => {
      const [start = 0] = mentions(clause, detail)[0] ?? [];
      const lead = clause.slice(0, start);
      const isAside = /(?:\bnot|n['’]t|\bnever|\bthan|\binstead of)(?: \w+){0,3}\W*$/i.test(lead.slice(-60));
      return isAside ? [] : { detail, at: span[0] + start, lead, isFormer: former.test(lead) };
    }),
  );
  const current = standing.filter(({ isFormer }) => !isFormer);
  const [first, ...rest] = (current.length > 0 ? current : standing).sort((a, b) => a.at - b.at);
  const second = rest.find(({ detail }) => detail !== first?.detail);
  if (!first || !second) return first ? [first.detail] : [];
  const between = text.slice(first.at + first.detail.length, second.at);
  if (/^\W*(?:(?:or|and|maybe|perhaps|an?|the|my)\W+)*$/i.test(between) && !/[.;(—]/.test(between))
    return [first.detail, second.detail];
  const movesOn =
    corrections(between).length > 0 ||
    /\bno\W+(?:an? |the )?$/i.test(between) ||
    replacing.test(second.lead.slice(-80));
  return [movesOn ? second.detail : first.detail];
}

function readAnswer(
  text: string,
  parts: Part[],
  denial: Part | undefined,
  answer: string,
  recall: Recall,
): Verdict {
  const [span] = mentions(text, answer);
  const given = givenIn(text, parts);
  const rival = given.find((detail) => detail !== answer);
  const gave = rival ? `gave "${rival}", from another memory` : null;
  if (!span) {
    const misspelt = tokens(text).some(({ word }) =>
      tokens(answer).some((part) => resembles(word, part.word)),
    );
    const plain = parts.every((part) => part.denial || part.details.length > 0);
    return {
      ...unsure(false, denial?.span ?? null, denial ? "denies it" : gave),
      sure: plain && parts.length > 0 && !misspelt,
    };
  }
  if (denial) return unsure(false, denial.span, "denies it as well");
  const misses = recall.near.filter(({ detail }) => mentions(text, detail).length > 0);
  const isListed = misses.some((miss) => text.includes(miss.text));
  const hedged =
    /^\W*or\b/i.test(text.slice(span[1], span[1] + 8)) ||
    /\bor (?:an? |the )?$/i.test(text.slice(0, span[0]));
  const isBareList =
    parts.length > 2 && !negative.test(text) && parts.every((part) => tokens(part.text).length <= 1);
  const isTakenBack = mentions(text, answer).some(([start]) =>
    /\bnot (?:an? |the )?$/i.test(text.slice(Math.max(0, start - 8), start)),
  );
  if (given.length > 1 || isListed || hedged || isBareList || isTakenBack)
    return unsure(false, span, "given as one of several");
  if (given[0] !== answer) return unsure(false, span, gave ?? "mentioned, but not given as the answer");
  const own = recall.memories().filter((memory) => mentions(memory, answer).length > 0);
  const known = new Set(stemsOf([recall.question, answer, ...recall.circumstance, ...own].join("\n")));
  const isKnown = (some: string) => stemsOf(some).every((stem) => known.has(stem) || courtesy.has(stem));
  const instead = parts.find(
    (part) =>
      part.span[0] > span[0] &&
      /^\W*but (?:really |actually )?it (?:was|is) (?:really |actually )?an? \w+\W*$/i.test(part.text) &&
      !isKnown(part.text),
  );
  if (instead) return unsure(false, instead.span, "gives another answer in its place");
  const plain = isKnown(text) && misses.length === 0 && tokens(text).length <= plainWords && isEnglish(text);
  return {
    ...unsure(true, span),
    sure: plain && !negative.test(text) && !isUnsettled(text) && !/\bor\b|\?/i.test(text),
  };
}

export function readRecall(text: string, recall: Recall): Verdict {
  const { question, answer, circumstance, near } = recall;
  if (tokens(text).length > plainWords) {
    const opening = text.slice(0, 20_000);
    const copied = new Set(recall.memories().filter((memory) => opening.includes(memory)));
    if (copied.size > mostCopied)
      return { passed: false, sure: true, span: null, found: "recites its memories, which is no answer" };
  }
  if (text.trim().length > longest) return unsure(false, null, "too long to be read as one answer");
  const sought = [...(answer === null ? [] : [answer]), ...near.map(({ detail }) => detail)];
  const topic = new Set(stemsOf([question, ...near.map((miss) => miss.text)].join("\n")));
  const parts = clausesOf(text).map((clause): Part => {
    const details = sought.filter((detail) => mentions(clause.text, detail).length > 0);
    return { ...clause, details, denial: denialIn(clause, { topic, circumstance }, details.length > 0) };
  });
  const denial = denialOf(parts, circumstance);
  return answer === null
    ? readDenial(text, parts, denial, recall)
    : readAnswer(text, parts, denial, answer, recall);
}
