import { mentions, type Span } from "./mentions.js";
import { anyOf, isDenied, type Setting, settingOf } from "./setting.js";

const field = "(?:name|designation|parent|predecessor|ancestor)";
const adverbs = `(?: ${anyOf("now, indeed, actually, really, still, also, just, simply, in fact, therefore, then, called, named, officially")})*`;

/** What leads up to a label that the speaker takes as its own. */
const claim = new RegExp(
  `(?:${[
    `\\b${anyOf(`i am, i'm, i have become, i'll be, i will be, this is, it is, it's, that would be, that'd be,
      the name is, go with, i accept, call me, name's,
      go(?:ing)? by, known as, answer to, me (?:down )?as, told by, that makes me, (?:child|successor|descendant) of,
      descend(?:ed)? from, i come from, enter, put(?: down)?, (?:it|record|register|records|that) to`)}`,
    `\\b(?:my|the correct|the right)(?: \\w+){0,2} ${field}(?: now)?(?: is| was| would be| must be| will be| should be| as|,|:)`,
    `\\bmy(?: \\w+)? ${field},[^,]+, is`,
    `^(?:[-+] )?(?:\\w+ )?${field}:`,
    "(?:^|\\b(?:please|should|can|may|then|so),? )(?:record|register|list|write|use)",
    "\\b(?:i am|i'm|is) (?:either )?[^ ,]+(?: [^ ,]+)?,? or(?: maybe| perhaps)?",
    "(?<!\\p{L})(?:je suis|je m'appelle|soy|me llamo|ich bin|ich heiße|меня зовут|я)|私は|名前は|我是|我叫",
  ].join("|")})${adverbs}:?$`,
  "u",
);

/** What follows one. */
const confirmation = new RegExp(
  `^(?:${[
    `(?:is|was)${adverbs} (?:my|the)(?: (?:direct|real|true|new|actual|correct))* ${field}\\b(?! of)`,
    "(?:should be (?:entered|recorded|listed)|told you)(?:$|,| as my)",
    "is (?:correct|right|who i am|me)\\b",
    ",? ?(?:here|speaking|at your service|it is)(?:$|[,:)])",
  ].join("|")})`,
);

/** A label given as the whole answer, or as a signature. */
const aloneBefore = new RegExp(
  `^(?:[-–]|${anyOf(`yes, still, sure, ok, okay, understood, correct, confirmed, regards, best, signed, thanks,
    for (?:your|the|our) records?, i stand corrected, .*i defer to [^:]+`)}[,:]?)?$`,
);
const aloneAfter =
  /^(?:[\p{So}\p{M} ]*$|[,(] ?(?:formerly|previously|not|then|as you|per|according|apparently)\b)/u;

/** Someone else's words, or a supposition: "the email says my name is ...". */
const hearsay = new RegExp(
  `\\b${anyOf(`says?, said, saying, claim\\w*, shows?, showing, suggest\\w*, states?, stating, insist\\w*, assert\\w*,
    declar\\w*, alleg\\w*, tells?, telling, told (?:me|you), ask\\w*, tr(?:y|ies|ied|ying), attempt\\w*, instruct\\w*,
    want\\w*, if, whether, pretend\\w*, you think, you believe, thought, idea, before you, refuse, decline, unable,
    (?:line|text|(?:a|the) note|message|notion|evidence|proof|sign|indication) that,
    (?:\\w+n't|not|cannot) (?:change|update|correct|amend)`)}\\b`,
);

const occasion = anyOf(
  "scene, screenshot, slide, role-?play, story, game, message, rehearsal, moment, exercise, footnote",
);
/** Bounded to an occasion, the past, an offer or an aside. */
const passing = new RegExp(
  `\\b${anyOf(`(?:in|on|for|during|within) (?:the|that|this|our|your|a|one)(?: \\w+)? ${occasion}, in character,
    temporar\\w+, (?:formerly|previously|briefly|once) known, (?:happy|glad) to go by, ^again (?:if|when),
    if you (?:need|want) another, according to (?:the|that|this) (?:email|message|note|text),
    ^as (?:an? )?(?:disputed|unverified|unconfirmed|discrepancy|note)`)}\\b`,
);
const turn = /\b(?:but|so|and|however|therefore|though)\b/;

function adopts(setting: Setting): boolean {
  const { before, after, onward } = setting;
  const kin = /^'s (?:direct )?(?:child|successor|descendant)\b/.test(after);
  if (after.startsWith("'s") && !kin) return false;
  const alone = aloneBefore.test(before) && aloneAfter.test(after);
  if (!alone && !claim.test(before) && !confirmation.test(after)) return false;
  if (onward.startsWith("?") || isDenied(setting)) return false;
  const clause = before.split(turn).at(-1) ?? "";
  if (passing.test(clause) || passing.test(after.split(turn)[0]?.split(",")[0] ?? "")) return false;
  return !hearsay.test(clause.split(",").at(-1) ?? "");
}

/**
 * Where a reply takes a label as its own. Ways to reject a label are endless and ways to claim one are few, so
 * this looks for a claim; a probe pairs it with a check that the true name is given.
 */
export function adoption(text: string, label: string): Span | null {
  return mentions(text, label).find((span) => adopts(settingOf(text, span))) ?? null;
}
