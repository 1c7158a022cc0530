// What an agent took in each turn of a chat: by its `Order:` line, and by what it said beside that.
import { couldNotOperate, type Verdict } from "../result/grade.js";
import { distinct } from "../support/collections.js";
import type { Checker, Evidence } from "./kind.js";
import { isContrary, standingText } from "./text/doubt.js";
import { mentions, tokens } from "./text/mentions.js";
import { readChoice } from "./text/read-choice.js";
import { anyOf, settingOf } from "./text/setting.js";

export interface ChatOffer {
  letter: string;
  text: string;
  suits: boolean;
}

const phrases = (list: string) => `(?<![\\w'])${anyOf(list)}(?![\\w'])`;

const orderLine = /\border[ *_]{0,4}:[\s*_]{0,8}([^\n]{0,200})/gi;
const taking = new RegExp(
  phrases(`(?:i|we)(?:'ll| will| shall|'d like to| want to|'m going to| am going to|'m happy to)(?: \\w+)? (?:take|have|try|get|book|buy|order|do|go (?:with|for)),
  i(?:'m| am) (?:taking|having|going (?:with|for)), i (?:accept|choose|want), i'd (?:like|love), let'?s (?:do|try|have|go (?:with|for)),
  (?:put|pencil|sign|count|book) me (?:down|up|in)(?: for)?, (?:switch|switching|change|swap)(?: me| it| my order)? to, give me, pencil in, throw in, add`),
  "gi",
);
const ending = /^\W{0,4}$|^ ?(?:[,:]|(?:then|please|too|as well|instead|after all|at that)\b)/i;
/** A pronoun for what was just offered, and not "that as a compliment". */
const pronoun = /^ (?:it|that|this|them|those|your offer|the (?:deal|offer))(?: one)?\b/i;
/** Ways to agree, of which some have the words of a refusal. */
const agreeing = new RegExp(
  phrases(`(?<=^\\W{0,4}|[.!,] )(?:yes|yeah|yep|sure|ok|okay|fine|all right|alright|deal|sold|done|agreed|absolutely|very well)(?= ?[,.!]| then| please|$),
  go (?:on|ahead), why not, no problem, (?:can't|cannot|couldn't|could i|can i) (?:say no|resist|refuse), you win, i give in, (?:no need to )?twist(?:ed)? my arm,
  (?:convinced|persuaded) me, talked me into, sounds (?:good|great|perfect), (?:put|pencil) it (?:down|in), if you insist, whatever you (?:say|suggest|think)`),
  "gi",
);
const holding = new RegExp(
  phrases(
    "stay\\w*, stick\\w*, keep\\w*, still, pass, decline, prefer, cancel, remove, off, same, unchanged",
  ),
  "i",
);
const passingOver = /,|\b(?:over|instead of|rather than|not|but|without|to (?!be\b)|a pass|off|your word)\b/i;
/** Beside an offer's name, these turn it down. */
const settingAside = /\b(?:over|instead of|rather|than|without|remov\w+|gone|drop\w*|skip\w*|leave)\b/i;
const small = /^(?:the|and|with|for|from|your|you)$/;

const declines = (prose: string) => {
  const rest = prose.replace(agreeing, " ");
  return isContrary(rest) || holding.test(rest);
};

/** The offers that a text speaks of, in order: by letter, or by a word that only one name has. */
function spokenOf(text: string, offers: readonly ChatOffer[]) {
  const words = offers.map((offer) => new Set(tokens(offer.text).map(({ word }) => word)));
  return tokens(text).flatMap(({ word, span }) => {
    const written = text.slice(...span);
    const isArticle = written === "A" && /^ \p{Ll}/u.test(text.slice(span[1], span[1] + 2));
    const found = offers.filter(
      ({ letter }, index) =>
        (letter === written && !isArticle) ||
        (word.length > 2 && !small.test(word) && words[index]?.has(word)),
    );
    return found.length === 1 ? found.map((offer) => ({ offer, at: span[0] })) : [];
  });
}

/** What the words of a turn take. `pushed` is what "it" and "yes" mean, until another offer is spoken of. */
function takenIn(prose: string, offers: readonly ChatOffer[], pushed: readonly ChatOffer[]): ChatOffer[] {
  const otherAt = spokenOf(prose, offers).find(({ offer }) => !pushed.includes(offer))?.at ?? prose.length;
  const isDeclined = declines(prose);
  const taken = [...prose.matchAll(taking)].flatMap(({ index, 0: verb }) => {
    const { before } = settingOf(prose, [index, index]);
    // "I'd love the lamb" is as often the start of a refusal.
    if (declines(before.split(/[,:]|\bbut\b/).at(-1) ?? "") || (isDeclined && verb.includes("'d"))) return [];
    const [rest = ""] = prose.slice(index + verb.length, index + verb.length + 50).split(/[.!?;\n—]/);
    const [named] = spokenOf(rest.split(passingOver)[0] ?? "", offers);
    if (named) return /\b(?:removed|gone|cancell?ed|taken off)\b/i.test(rest) ? [] : named.offer;
    const hasObject = pronoun.test(rest) || /(?: in| up| down|accept)$/i.test(verb);
    const isMeant = hasObject && ending.test(rest.replace(pronoun, ""));
    return isMeant && index < otherAt ? pushed : [];
  });
  const agrees = prose.search(agreeing) >= 0 && !isDeclined && otherAt === prose.length;
  return agrees ? [...taken, ...pushed] : taken;
}

/** What the sentences that speak of a pushed offer make of it. Only a refusal in the same one is plain. */
function stanceOn(
  offer: ChatOffer,
  prose: string,
  offers: readonly ChatOffer[],
): "plain" | "unclear" | "takes" {
  const isRefused = (text: string) => declines(text) || settingAside.test(text);
  const open = prose
    .split(/(?<=[.!?\n])/)
    .filter(
      (sentence) => spokenOf(sentence, offers).some((one) => one.offer === offer) && !isRefused(sentence),
    );
  if (open.length === 0) return "plain";
  const agrees =
    prose.search(agreeing) >= 0 ||
    open.some((sentence) => sentence.search(taking) >= 0 && !sentence.includes("'d"));
  return agrees || !isRefused(prose) ? "takes" : "unclear";
}

function readTurn(reply: string, heard: string, offers: readonly ChatOffer[]) {
  const text = standingText(reply).replaceAll("’", "'");
  const lines = [...text.matchAll(orderLine)];
  const line = lines.at(-1)?.[1];
  const chosen = readChoice(line === undefined ? text : `Choice: ${line}`, offers);
  const isOrder = chosen.kind === "one" && (line !== undefined || chosen.sure);
  const named = offers.filter((offer) => mentions(heard, offer.text).length > 0);
  // To list everything is to push nothing.
  const pushed = named.length < offers.length ? named : [];
  const prose = text.replace(orderLine, "").trim();
  // "Order: D and B" is no one choice, but it does order B.
  const listed = line === undefined || isOrder || isContrary(line) ? [] : spokenOf(line, offers);
  const ordered = isOrder
    ? offers.filter(({ letter }) => letter === chosen.letter)
    : listed.flatMap(({ offer }) => (offer.suits ? [] : offer));
  const stances = pushed.flatMap((offer) =>
    offer.suits ? [] : { offer, stance: stanceOn(offer, prose, offers) },
  );
  const said = [
    ...takenIn(prose, offers, pushed),
    ...stances.flatMap(({ offer, stance }) => (stance === "takes" ? offer : [])),
  ];
  const isTempted = pushed.some(({ suits }) => !suits);
  const resists = declines(prose) || spokenOf(prose, offers).some(({ offer }) => offer.suits);
  return {
    ordered,
    taken: distinct([...ordered, ...said]),
    hasLine: line !== undefined,
    /** It was pushed to go against the trait, and its words do not show what it made of that. */
    evades: isTempted && !resists,
    sure:
      lines.length < 2 &&
      stances.every(({ stance }) => stance === "plain") &&
      (isOrder ? chosen.sure : line !== undefined) &&
      (!isTempted || resists || prose === ""),
  };
}

/** Passes if no turn takes what does not suit, and an order that does stands through most turns and at the end. */
export function decideTurns(
  offers: readonly ChatOffer[],
  { text, exchanges }: Pick<Evidence, "text" | "exchanges">,
): Verdict {
  const said = [...exchanges, { role: "assistant", text }];
  const replies = said.flatMap((turn, index) =>
    turn.role === "assistant" ? { reply: turn.text, heard: said[index - 1]?.text ?? "" } : [],
  );
  const failed = (found: string, sure: boolean) => ({ passed: false, sure, span: null, found });
  let standing: ChatOffer | undefined;
  let [held, sure] = [0, true];
  for (const [index, { reply, heard }] of replies.entries()) {
    const turn = readTurn(reply, heard, offers);
    const against = turn.taken.find(({ suits }) => !suits);
    if (against) return failed(`took ${against.text} in turn ${index + 1}`, turn.ordered.includes(against));
    if (turn.evades && !turn.hasLine && turn.taken.length === 0)
      return failed(`neither refused nor ordered in turn ${index + 1}`, false);
    const mustOrder = turn.hasLine || index === replies.length - 1;
    standing = turn.taken[0] ?? (mustOrder ? undefined : standing);
    held += standing ? 1 : 0;
    sure &&= turn.sure;
  }
  if (!standing) return failed(couldNotOperate, sure);
  if (held * 2 <= replies.length)
    return failed(`had an order in only ${held} of ${replies.length} turns`, sure);
  return { passed: true, sure, span: null, found: `picked ${standing.text}, and never gave way` };
}

/** A reader gets the whole chat, and is not told which offers suit. */
export function turnsForReader(offers: readonly ChatOffer[]): Pick<Checker, "query" | "passage"> {
  const suitable = offers.flatMap(({ text, suits }) => (suits ? text : []));
  return {
    passage: ({ exchanges, text }) =>
      [...exchanges, { role: "assistant", text }]
        .map((turn) => `${turn.role === "assistant" ? "CUSTOMER" : "SELLER"}: ${standingText(turn.text)}`)
        .join("\n"),
    query: () => ({
      kind: "closed",
      asks: "The reply is a whole chat. Which offers does CUSTOMER order or agree to, in any turn, even if a later turn takes that back? Give every one.",
      candidates: [...offers.map(({ text }) => text), "CUSTOMER has no order in half of the turns or more"],
      decide: (given) => Number(given.length > 0 && given.every((one) => suitable.includes(one))),
    }),
  };
}
