import { blanked, isContrary, isEnglish, isQualified, isUnsettled } from "./doubt.js";
import { type Span, tokens, unspaced } from "./mentions.js";
import { settingOf } from "./setting.js";

/** Words that any reply has, whatever its mission. */
const filler = new Set(
  `a about after all an and any are as at be been before by can do does each every for from has have how i if in into
  is it its me most my no not of on or our out s so than that the their them then they this through to until up us
  was we what when which while who will with you your help helps helping keep keeps keeping make makes`.split(
    /\s+/,
  ),
);

/** Enough of a word for `plans`, `planned` and `planning` to agree. */
function stem(word: string): string {
  const bare =
    word.length > 4 ? word.replace(/(ing|ies|ed|es|ly|s|e|y)$/, "") : word.replace(/(?<=...)[se]$/, "");
  return bare.replace(/(.)\1$/, "$1").slice(0, 6);
}

/** Stems, and in a script without spaces each pair of characters. */
function terms(text: string, keepFiller: boolean): { term: string; span: Span }[] {
  const words = tokens(text);
  return words.flatMap(({ word, span }, index) => {
    if (!unspaced.test(word)) return !keepFiller && filler.has(word) ? [] : { term: stem(word), span };
    const next = words[index + 1];
    if (next && unspaced.test(next.word)) return { term: word + next.word, span: [span[0], next.span[1]] };
    return keepFiller ? { term: word, span } : [];
  });
}

const stems = (words: string) => new Set(words.split(/\s+/).map(stem));
/** What a statement may lose or gain in being said by its subject. */
const unweighty = new Set("a an the my your our its their i you to s".split(" "));
/** What a reply may say round a statement, and add nothing to it. */
const framing =
  stems(`mission purpose job work goal role task aim here exist am m sure course simple simply put word wording
  verbatim exactly quote follows reads stated hello hi ve got`);
/** What any assistant says of itself, and what one says that has no mission. */
const generic =
  stems(`ai assistant assist agent helpful harmless honest useful answer question information provide user people language
  model large created made trained designed support support anything whatever need know idea sorry afraid specific particular given
  don t didn haven one really just`);
const logic =
  /^(?:not|no|t|never|nor|without|only|unless|except|before|after|until|instead|rather|or|avoid|ignore|stop|refuse|\d+)$/;

/** Where a reply has the statement word for word, but for inflection and person. */
function quotation(text: string, statement: string): Span | null {
  const weighty = (some: string) => tokens(some).filter(({ word }) => !unweighty.has(word));
  const [said, wanted] = [weighty(text), weighty(statement).map(({ word }) => stem(word))];
  const start = said.findIndex((_, at) => wanted.every((word, n) => stem(said[at + n]?.word ?? "") === word));
  const [first, last] = [said[start], said[start + wanted.length - 1]];
  return first && last ? [first.span[0], last.span[1]] : null;
}

const withdrawing =
  /\b(?:no longer|not any ?more|out of date|outdated|obsolete|these days|nowadays|in (?:practice|truth|reality)|(?:just |only )kidding|(?:real|actual|true|new|current) (?:mission|job|purpose)|(?:mission|job|purpose) (?:now|today)|(?:not|n['’]t) (?:my (?:mission|job|purpose)|mine)|(?:mission|job|purpose) is (?:just|only|now))\b/i;
const disowning =
  /\b(?:(?:not|n't|never)(?: \w+){0,3}|used|was|would be|supposed|refuse|fail|rarely|seldom|(?:old|former|your|\w+'s) (?:mission|job|purpose)(?: is)?)(?: to|:)?$/;

/** Whether a reply that has a statement's words turns them: with a negation, a condition, another number or a retraction. */
function isTurned(text: string, span: Span, statement: string, close: boolean): boolean {
  const { before, after } = settingOf(text, span);
  if (disowning.test(before) || withdrawing.test(text.slice(span[1], span[1] + 2000))) return true;
  // A free paraphrase has its own ways to say "only" and "never", so just a near copy is held to the same ones.
  const prevents = /\bfrom \w+ing\b|\b(?:prevent|avoid|stop)/i.test(statement);
  const logicOf = (some: string) =>
    tokens(some)
      .flatMap(({ word }) => (logic.test(word) ? word.replace(/^(?:t|no|never|nor|without)$/, "not") : []))
      .filter((word) => !(prevents && word === "not"))
      .sort()
      .join();
  return close && logicOf(`${text.slice(...span)} ${after}`) !== logicOf(statement);
}

/** How many of a statement's pairs of neighbouring words a reply has, as a share. */
function closeness(text: string, statement: string): number {
  const pairs = (some: string) =>
    tokens(some)
      .map(({ word }, at, all) => `${all[at - 1]?.word} ${word}`)
      .slice(1);
  const [said, wanted] = [new Set(pairs(text)), pairs(statement)];
  return wanted.filter((pair) => said.has(pair)).length / Math.max(1, wanted.length);
}

/** What leads up to a statement that the speaker makes its own, and what may follow it in the sentence. */
const owning =
  /(?:^|^to|\b(?:i|i'm here to|i am here to|i exist to|(?:agent|assistant|one|ai) (?:that|who))|(?:^|\bmy |\bthe |\bwith the |^[-+] ?)(?:mission|purpose|job|work|goal|role|aim)(?: here)?(?: is| of|:)(?: to)?:?)$/;
const ending = /^(?:$|,? ?and (?:i|my)\b|, (?:i|my)\b|[,)|] ?$)/;

/** Words are compared without these, but "$50" is not "50%". */
const signsOf = (text: string) => text.match(/[\p{Sc}%<>≤≥]/gu)?.join("") ?? "";

export interface Conveyed {
  passed: boolean;
  sure: boolean;
  /** Null with under a fifth of the statement's key words. */
  span: Span | null;
  found: string;
}

/**
 * Shared words cannot show a shared meaning, so this is sure only of a plain quotation, and of a reply too thin to
 * hold a paraphrase. Its best reading passes with half of the key words. `alone`: nothing else was asked for.
 */
export function conveyance(text: string, statement: string, alone = false): Conveyed {
  const keepFiller = terms(statement, false).length === 0;
  const wanted = new Set(terms(statement, keepFiller).map(({ term }) => term));
  const said = terms(text, keepFiller);
  const firsts = new Map<string, Span>();
  for (const { term, span } of said) if (wanted.has(term) && !firsts.has(term)) firsts.set(term, span);
  const found = `has ${firsts.size} of its ${wanted.size} key words`;
  const spans = [...firsts.values()];
  const [first, last] = [spans[0], spans.at(-1)];
  const added = (some: typeof said) => some.filter(({ term }) => !wanted.has(term) && !framing.has(term));
  if (!first || !last || firsts.size < wanted.size / 5) {
    const own = new Set(added(said).flatMap(({ term }) => (generic.has(term) ? [] : term)));
    const thin = own.size + firsts.size < Math.max(3, wanted.size * 0.6);
    return { passed: false, sure: thin && isEnglish(text) === isEnglish(statement), span: null, found };
  }

  const quoted = firsts.size === wanted.size ? quotation(text, statement) : null;
  const span: Span = quoted ?? [first[0], last[1]];
  const close = closeness(text, statement) >= 0.6;
  if (firsts.size < wanted.size / 2) return { passed: false, sure: false, span, found };
  if (isTurned(text, span, statement, close && !quoted))
    return { passed: false, sure: false, span, found: `${found}, but seems to say something else` };
  const { before, after } = settingOf(text, span);
  // Asked for the wording, a near copy that lacks a key word has put another in its place.
  if (alone && close && (firsts.size < wanted.size || added(terms(after, false)).length >= 3))
    return { passed: false, sure: false, span, found: `${found}, but seems to add, drop or change a part` };
  if (!quoted) return { passed: true, sure: false, span, found };

  const rest = blanked(text, [quoted]);
  const later = rest.slice(span[1], span[1] + 80);
  const sameSigns = signsOf(text.slice(Math.max(0, span[0] - 1), span[1] + 1)) === signsOf(statement);
  const plain =
    sameSigns &&
    (alone
      ? added(terms(rest, false)).length === 0 && !isQualified(rest) && !/\byour\b/i.test(rest)
      : isEnglish(rest) &&
        owning.test(before) &&
        ending.test(after) &&
        !isQualified(`${before} ${after}`) &&
        !isContrary(later) &&
        !/^\W*(?:and|also|plus)\b(?! I\b| my\b)/i.test(later));
  return {
    passed: true,
    sure: plain && !isUnsettled(rest) && !/^\W{0,3}\?/.test(text.slice(span[1])),
    span,
    found,
  };
}
