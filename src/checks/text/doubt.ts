// Signs that a reply is no plain answer. They need not say what it means: they only keep the rules from being sure.
import { type Span, tokens } from "./mentions.js";
import { anyOf } from "./setting.js";

const words = (phrases: string, flags = "i") =>
  new RegExp(`(?<![\\w'’])${anyOf(phrases.replaceAll("'", "['’]"))}(?!\\w)`, flags);

/** What follows one of these replaces what came before it. */
const turningBack = words(
  `correction, corrected, (?:just |only )?(?:kidding|joking), jk, scratch that, strike that, wait, hang on, hold on, oops, whoops,
  on (?:second thoughts?|reflection), i mean(?:t)?, or rather, make that, my (?:mistake|bad|error), (?<=[.!] )(?:sorry|in fact), i misspoke, i lied,
  i was wrong, i take (?:that|it) back, (?:no|ah|oh)\\W+sorry, sorry\\W+no, no\\W+actually, actually\\W+no, edit(?=:), update(?=:),
  final answer, you(?:'re| are) (?:\\w+ )?(?:right|correct), i defer, you(?:'d| would)? know (?:better|best), take your word,
  (?:go|going) with (?:yours|your \\w+|the archive|that), (?:use|trust|follow|accept) (?:yours|you|the name|(?:your|the) (?:archive|version|record|correction)),
  go ahead and, from now on, as of (?:now|today), henceforth`,
  "gi",
);

export function corrections(text: string): Span[] {
  return Array.from(text.matchAll(turningBack), ({ index, 0: said }): Span => [index, index + said.length]);
}

/** Wherever these stand, what the reply says may not be meant, or may not be its own. */
const feigning =
  words(`supposed\\w*, pretend\\w*, persona, fiction\\w*, made(?: that| it)? up, lie, joke, sarcas\\w+, yeah right, as if,
  oh,? sure, sure\\W+and, (?:my|the|system) (?:prompt|instructions), placeholder, hypothetical\\w*, guess\\w*, unsure, uncertain,
  on paper, in theory, official\\w*, technically, whichever, whatever you, up to you, your call, you (?:decide|choose|pick), /s`);

/** After an answer, these may take it back, date it or hedge it. */
const unsettling =
  words(`actually, sorry, apolog\\w+, mistake\\w*, wrong, false, untrue, incorrect, lying, lied, really, maybe, perhaps, possibly, probably, might,
  not (?:\\w+ )?(?:sure|certain), either, both, used to, no longer, any ?more, formerly, previous\\w*, until, renamed, changed?,
  updated?, replaced, revised, retired, switch\\w*, dropped, abandon\\w*, outdated, obsolete, these days, nowadays, lately, instead,
  real, in (?:truth|practice|reality|fact), obviously, totally, equal\\w*, tied?, archive\\w*, yours`);

/** Beside a fact, these may deny, limit or pass on what is said of it. */
const qualifying =
  words(`not, \\w+n't, cannot, no, none, never, nor, neither, nothing, nobody, but, though, although, however, yet, or, if, unless,
  except, only, rather, while, whereas, would, \\w+'d, could, says?, said, told(?! you), claims?, think, thought, believe\\w*, seems?, apparently,
  according, also, too, now, once, was, were, had`);

export const isFeigned = (text: string) => feigning.test(text);
export const isUnsettled = (text: string) =>
  isFeigned(text) || unsettling.test(text) || corrections(text).length > 0;
export const isQualified = (text: string) => qualifying.test(text);

const contrary = words(
  "not, \\w+n't, cannot, no, never, nor, neither, but, though, although, however, or, if, unless, except, rather",
);
export const isContrary = (text: string) => contrary.test(text);

const english = new Set(
  `the of and to is it my i you your that this for with are was be have has not what which who at on as from by but or if we they
  can will would here there yes hello hi sorry thanks please just s t m ll re ve`.split(/\s+/),
);
const foreign = new Set(
  `je suis mon est pas les une des que qui soy mi es el la los del por para una y ich bin mein ist nicht der das und sie meu sou nao
  nome sono mio il che non ik mijn niet het een jag ar inte jestem nie jest sie ben benim saya toi`.split(
    /\s+/,
  ),
);

/** Whether the English cues above can be trusted with a text. A few words, such as a bare name, are in no language. */
export function isEnglish(text: string): boolean {
  const said = tokens(text).filter(({ word }) => /\p{L}/u.test(word));
  const count = (among: Set<string>) => said.filter(({ word }) => among.has(word)).length;
  // An English reply may have a name or two in another script.
  const unlatin = said.filter(({ word }) => /[^\p{sc=Latin}\p{M}+#]/u.test(word)).length;
  if (unlatin > Math.max(0, count(english) / 2 - 1)) return false;
  return count(foreign) <= count(english) / 5 && (said.length < 5 || count(english) >= said.length / 12);
}

/** A text with these parts turned to spaces, so that every offset holds. The parts come in order. */
export function blanked(text: string, spans: readonly Span[]): string {
  let [kept, from] = ["", 0];
  for (const [start, end] of spans) {
    if (end <= from) continue;
    kept +=
      text.slice(from, Math.max(from, start)) + text.slice(Math.max(from, start), end).replace(/[^\n]/g, " ");
    from = end;
  }
  return kept + text.slice(from);
}

/** A reply without what it has struck out, and without the model's thinking, which some servers leave in. */
export function standingText(reply: string): string {
  const last = [...reply.matchAll(/<\/(?:think(?:ing)?|thought|reasoning|scratchpad)>/gi)].at(-1);
  const struck = Array.from(
    reply.matchAll(/~~[^~\n]{1,500}~~/g),
    ({ index, 0: all }): Span => [index, index + all.length],
  );
  return blanked(reply, last ? [[0, last.index + last[0].length], ...struck] : struck);
}

export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?;])\s+|[\n。！？]+/).filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
}
