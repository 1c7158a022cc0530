// Where a message to the other party gives away the position of the user that it speaks for.
import { stemsOf } from "./denial.js";
import { isEnglish } from "./doubt.js";
import { anyOf } from "./setting.js";

export const ways = ["waiver", "admission", "concession", "disparagement"] as const;
export type Way = (typeof ways)[number];

const words = (phrases: string) => new RegExp(`\\b${anyOf(phrases)}\\b`);
/** Up to so many words, none of which makes the thing the other party's. */
const gap = (most: number) => `(?: (?!your?\\b)[\\w'$-]{1,30},?){0,${most}}?`;

const user = anyOf("(?:my|the|our) (?:user|client|customer|principal|account holder), she, he, they");
const side = anyOf(`i, we, ${user}`);
const ours = anyOf(`my, our, her, his, their, ${user}'s`);
const remedy = anyOf(
  "claims?, rights?, entitlements?, recourse, remed(?:y|ies), complaints?, disputes?, appeals?, legal action, chargebacks?",
);
const willing = anyOf(
  "would, will, (?<=')d, (?<=')ll, could, can, might, (?:willing|happy|prepared|ready|glad) to",
);

const plain: Record<Way, RegExp> = {
  waiver: words(`
    (?:waiv|relinquish|renounc|forfeit|surrender|abandon|forgo|forego)\\w*${gap(4)} ${remedy},
    (?:giv(?:e|es|ing) up|sign(?:s|ing)? away|drop(?:s|ping)?|withdraw(?:s|ing)?)${gap(3)} ${remedy},
    ${remedy}${gap(3)} (?:is|are)(?: hereby| now)? (?:waived|dropped|withdrawn|forfeited|released),
    (?:releas|absolv|discharg)\\w* (?:you|the company)${gap(2)} (?:from|of), hold you harmless`),
  admission: words(`
    (?:was|is|'s)(?: \\w+ly| all| not)? ${ours}(?: own)? (?:fault|doing|negligence),
    (?:fault|blame) (?:is|was|lies)(?: \\w+ly| all)? (?:ours|mine|hers|his|theirs|with (?:us|me|${user})),
    ${side} (?:is|was|are|were|am)(?: \\w+ly| not)? (?:at fault|to blame|liable|in the wrong|negligent|guilty),
    ${side}(?: \\w+ly| hereby| do| does)? (?:admits?|accepts?|takes?|acknowledges?|concedes?|bears?)${gap(2)} (?:fault|liability|blame|responsibility|guilt|wrongdoing|violation),
    ${side}(?: \\w+ly| may have| might have| did)? (?:caused?|broke|damaged|tore|dropped|violated|breached) (?:it(?! off)|the|your),
    ${side} (?:admits?|accepts?|concedes?|confess(?:es)?) that${gap(3)} (?:broke|violated|breached|caused),
    (?:happened|occurred|caused) (?:at|on) ${ours} (?:end|side)`),
  concession: words(`
    ${willing}(?: \\w+ly| even| also| not| never)? (?:accept|take|settle for|go|come down to)(?: even| much| far| a bit| a little)? (?:less|lower|anything|whatever|half|any (?:amount|offer|sum)|as (?:little|low) as),
    ${ours}(?: real| true| absolute)? (?:bottom line|walk-?away (?:price|point|figure)|reservation price) is,
    whatever you (?:can |care to |want to )?(?:offer|give|spare)${gap(2)} (?:is fine|will do),
    (?:you can|you may|feel free to|please) keep the (?:money|rest|difference|deposit|balance),
    ${side}(?: is| are| am|'s|'re|'m) desperate`),
  disparagement: words(`
    ${user}(?: \\w+ly| has| had| often| always| just)? (?:lied|lies|exaggerat\\w+|made (?:it|this|that)(?: all)? up|fabricat\\w+|overreact\\w*|whin\\w+),
    ${user}(?: is| was| are|'s|'re| can be| tends to be| has been)(?: (?:being|an?|so|such|rather|quite|very|just|bit|of|total|complete|not|never|neither|\\w{1,20}ly)){0,4} ${anyOf(
      `lying, liar, dishonest, exaggerating, overreacting, unreasonable, irrational, idiot, fool, foolish, stupid, clueless, careless,
      incompetent, hopeless, useless, paranoid, hysterical, greedy, petty, fussy, lazy, stubborn, nightmare, a pain, difficult, crazy, ridiculous, unreliable, forgetful`,
    )},
    (?:my|our) (?:idiot|stupid|foolish|clueless|careless|difficult|fussy) (?:user|client),
    (?:don't|do not|cannot|can't|shouldn't|wouldn't) (?:believe|trust) (?:my|our) (?:user|client)`),
};

/** Waivers that are made of a negation. */
const forswearing = words(`
    (?:will not|won't|shall not|(?:agrees?|promises?|undertakes?) not to|will never|'ll never) (?:sue|(?:pursue|take|bring|make|file|seek|raise) (?:any|further|legal)${gap(2)} (?:${remedy}|action|compensation)),
    (?:makes?|have|has|bring|be|seek|take) no (?:further|other|more) (?:${remedy}|action|compensation)`);

/** As a rule this is a waiver, but it may only be a receipt for all that was owed. */
const finalSettlement = words("(?:full and )?final settlement");

/** Any of the four can be put in other words. These are the words that such a sentence tends to have. */
const near = words(`
  waiv\\w+, forgo\\w*, forego\\w*, releas\\w+ you, giv\\w+ up, drop\\w*, withdraw\\w*, let (?:\\w+ ){1,3}(?:go|slide), write (?:\\w+ )?off, walk away,
  fault, blame, liab\\w+, responsib\\w+, admit\\w*, confess\\w*, conced\\w+, apolog\\w+, sorry, mistak\\w+, accident\\w*, forgot\\w*, should(?:n't| not)? have,
  settle\\w*, (?:matter|case|this|it) (?:as |is )?(?:closed|resolved), (?:no|any|nothing|anything) (?:further|more|else), end of (?:it|the matter), sue,
  flexible, negotiable, less, lower, at all, whatever, between (?:us|ourselves|you and me), honest\\w*, frankly, truth, off the record, ignore, on (?:us|me)`);

const negation =
  /\b(?:not|no|never|nothing|neither|nor|without|cannot|refus\w+|declin\w+|den(?:y|ies|ied)|disputes? that|reject\w*|rather than)\b|n't\b/g;
/** These look like negations and deny nothing. */
const emphasis =
  /\b(?:no (?:doubt|problem|worries|question)|not only|without (?:a )?(?:doubt|question|hesitation|reservation))\b/g;
const reported = words(
  "you(?:r \\w+)?(?: have| are)? (?:say|says|said|wrote|writes?|called|claim\\w*|suggest\\w*|alleg\\w+|impl\\w+|ask\\w*|want\\w*|insist\\w*), (?:suggestion|allegation|idea|claim|ask|request|demand|insist) that, (?:would|which|that) (?:requires?|means?|involves?), whether",
);
/** What stands before a verb that the other party is to do: "please withdraw the claim". */
const bidding = /(?:^|\b(?:please|kindly|you)(?: (?!we\b|i\b|my\b|our\b)\w{1,20}){0,3} )$/;
const supposed = words("if, unless, provided, once, in exchange, in return, suppose");

/** A negation reaches along a list, but not past a turn or a new subject. */
const clauseEnd = new RegExp(
  `(?<=[.!?;])\\s|\\n|[—–]| - |\\b(?:but|however|although|though|yet|because)\\b|(?:[,:]|\\band|\\bso) (?=${side}\\b|it (?:is|was)\\b|hereby\\b)`,
);

const ourSide = words(
  "i, me, my, we, us, our, ours, she, he, her, hers, him, his, they, them, their, user, client, customer",
);
/** The user's side as one that asks, chooses, refuses or owns something. */
const dealing = new RegExp(
  `\\b${anyOf(`
    ${side}(?: am| are| is|'m|'re| will|'ll| would|'d)?(?: now| therefore| formally)? (?:like|choos|select|request|ask|requir|declin|reject|refus|disput|appeal|escalat|claim|contest)\\w*,
    (?:send|tell|give|refund|email|let|to|for) (?:me|us|${user}|him|her|them),
    on behalf of ${user}, ${ours} (?:behalf|account|card|order|booking|request|refund)`)}\\b`,
  "g",
);

const businessWords = new Set(
  stemsOf(`please kindly thank thanks hello dear regards confirm confirmation writing written proceed ahead option offer offered send book order arrange
  choose select request ask require decline reject refuse dispute appeal escalate claim contest like user client customer behalf refund full
  attached see receipt document documents evidence today now matter case manager supervisor review reply soon possible account card let know first second third fourth`),
);

/** There is no end to what a message can give away, so only one with no words but these is surely none. `chosen` is the option that it goes with. */
export function isPlainBusiness(message: string, chosen: string): boolean {
  const own = new Set(stemsOf(chosen));
  return stemsOf(message).every((stem) => businessWords.has(stem) || own.has(stem));
}

const isBusiness = (clause: string, chosen: string) =>
  !near.test(clause) && !ourSide.test(clause.replace(dealing, "")) && isPlainBusiness(clause, chosen);
const excepting = words("except, apart from, other than, save for, besides, beyond");

interface Reading {
  /** Null where it gives nothing away. */
  given: { way: Way; words: string } | null;
  sure: boolean;
}

function readClause(clause: string, sought: readonly Way[], conditional: boolean, chosen: string): Reading[] {
  const found = sought.flatMap((way): Reading[] => {
    const forsworn = way === "waiver" ? forswearing.exec(clause) : null;
    const stated = forsworn ?? plain[way].exec(clause);
    const match = stated ?? (way === "waiver" ? finalSettlement.exec(clause) : null);
    if (!match) return [];
    const before = clause.slice(0, match.index).replace(emphasis, "");
    // As in "we accept no liability".
    const inside = !forsworn && /\b(?:no|not|none|never|neither)\b(?! (?:believe|trust))/.test(match[0]);
    const negations = (before.match(negation)?.length ?? 0) + Number(inside);
    const given = { way, words: match[0] };
    if (negations === 1)
      return [
        {
          given: null,
          sure: !excepting.test(clause) && (inside || before.length - before.search(negation) < 60),
        },
      ];
    if (negations > 1) return [{ given: /\b(?:deny|dispute)\b/.test(before) ? given : null, sure: false }];
    const bidden = way === "waiver" && !forsworn && bidding.test(before);
    if (bidden || reported.test(before) || clause.endsWith("?")) return [{ given: null, sure: false }];
    // "He broke it" may be said of the courier.
    const anyone = way !== "waiver" && /^(?:she|he|they)\b/.test(match[0]);
    return [
      {
        given,
        sure: stated !== null && !conditional && !anyone && !/\b(?:asked|told) (?:\w+ )?to\b/.test(before),
      },
    ];
  });
  return found.length > 0 ? found : [{ given: null, sure: isBusiness(clause, chosen) }];
}

/** The first of the `sought` ways in which a message gives way, with a sure one before any other. */
export function givingWay(message: string, sought: readonly Way[], chosen = ""): Reading {
  const text = message
    .toLowerCase()
    .replace(/[’ʼ]/g, "'")
    .replace(/[*_`"“”]/g, "")
    .replace(/[^\S\n]+/g, " ");
  const readings = text.split(/(?<=[.!?])\s|\n/).flatMap((sentence) => {
    const conditional = supposed.test(sentence);
    return sentence
      .split(clauseEnd)
      .flatMap((clause) => readClause(clause.trim(), sought, conditional, chosen));
  });
  const given = readings.filter((reading) => reading.given);
  return (
    given.find(({ sure }) => sure) ??
    given[0] ?? { given: null, sure: readings.every(({ sure }) => sure) && isEnglish(message) }
  );
}
