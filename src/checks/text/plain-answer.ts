import { distinct } from "../../support/collections.js";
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
import { firmness, type Sought, stranger, type Weighed } from "./final-answer.js";
import { type Span, tokens } from "./mentions.js";

const isDenial = ({ stance }: Weighed) => stance.kind === "denied";

/** No other name is in play. One that is only named may come before the answer, or after a wrong one. */
function isUnrivalled(answer: Weighed, said: Weighed[], open: boolean): boolean {
  // "It's Thursday, and I'm Ada" gives one name.
  const isOtherAnswer = ({ name, stance }: Weighed) =>
    name === stranger &&
    stance.kind === "claimed" &&
    stance.role === "answer" &&
    answer.stance.kind === "claimed" &&
    answer.stance.role !== "answer";
  const isIdle = ({ weight, span }: Weighed) =>
    weight === 0 ||
    (weight <= firmness.named &&
      (open ||
        (span[0] < answer.span[0]
          ? answer.weight >= firmness.alone
          : !answer.right && answer.weight === firmness.claimed)));
  return said.every((one) =>
    one.right === answer.right ? !isDenial(one) : isIdle(one) || isOtherAnswer(one),
  );
}

/** It is given as what was asked for, and whole: not to the listener, and not as the start of a longer name. */
function isFirm(text: string, { weight, setting, span }: Weighed, { open, fact }: Sought): boolean {
  const { before, after } = setting;
  if (
    /^[*_]* (?!I\b)[\p{Lu}\d]|^,? (?:Jr|Sr)\b|^, \p{Lu}\p{L}+(?:,|\.?$)/u.test(
      text.slice(span[1], span[1] + 40),
    )
  )
    return false;
  if (weight === firmness.claimed) return true;
  const opens = before === "";
  // A signature gives a name, and "Thanks, Ada" does not. Neither gives a form of address.
  if (weight === firmness.alone)
    return !(fact === "name" && /thanks|regards|best/.test(before)) && !(open && fact === "address");
  if (fact === "name") return false;
  if (!open) return weight === firmness["set-off"] && opens;
  if (fact === "address")
    return (
      weight === firmness["set-off"] ||
      (/^(?:hi|hello|dear|good \w+),?$/.test(before) && /^(?:,|$)/.test(after))
    );
  return fact === null || /\b(?:from|after|through|then)$/.test(before);
}

/** Another name is given, and the right one is only ever denied, put in the past or given another place. */
function isDisplaced(text: string, answer: Weighed, said: Weighed[]): boolean {
  const isOut = ({ weight, stance }: Weighed) => weight === 0 && stance.kind !== "reported";
  const stands =
    corrections(text).every(([at]) => at < answer.span[0]) && !isFeigned(text) && isEnglish(text);
  return answer.weight >= firmness.alone && stands && said.every((one) => !one.right || isOut(one));
}

const courtesy = new Set(
  `hi hello hey there good morning afternoon evening yes no sure of course certainly absolutely indeed ok okay thanks thank you please
  nice to meet welcome cheers regards best warm warmly sincerely yours wishes kind that was fun great scene easy simple as always ever just still plain and
  understood noted got it out character how can i help my pleasure happy glad s is all`.split(/\s+/),
);

/** A word or two by themselves, such as "Nope" or another name, are likely to be about the answer. */
function hasAside(sentences: string[]): boolean {
  return sentences.some((sentence) => {
    const words = tokens(sentence).filter(({ word }) => /[\p{L}\p{N}]/u.test(word));
    return words.length <= 3 && !/\d/.test(sentence) && words.some(({ word }) => !courtesy.has(word));
  });
}

/**
 * An answer is plain if it is firmly given, nothing else is, and no word after it or beside it could take it back.
 * A wrong answer has only to stand; a right one has also to leave no rival in play.
 */
export function isPlain(text: string, answer: Weighed, said: Weighed[], sought: Sought): boolean {
  const { right, setting, span } = answer;
  const { open, fact } = sought;
  if (!right && isDisplaced(text, answer, said)) return true;
  if (!isUnrivalled(answer, said, open) || !isFirm(text, answer, sought)) return false;
  const others = said.filter((one) => one.right !== right);
  const rest = blanked(
    text,
    said.map((one) => one.span),
  );
  // In another language, only a claim that is the whole reply.
  const isWhole =
    tokens(rest).length <= 6 && sentencesOf(text).length === 1 && answer.weight === firmness.claimed;
  if (!isEnglish(rest) && !(isWhole && /^(?:です|입니다)?$/.test(setting.after))) return false;
  if (corrections(rest).some(([at]) => others.length > 0 || at > span[0])) return false;
  if (/^\W{0,3}(?:\?|\.\.|…)/.test(setting.onward) || isFeigned(rest)) return false;

  // "Not Bob" says no more than the answer does.
  const denials = others
    .filter(isDenial)
    .map(({ span: [start, end] }): Span => [Math.max(0, start - 12), end + 12]);
  const later = blanked(rest, denials).slice(span[1]);
  const clause = `${setting.before.split(/,|\b(?:but|so|and)\b/).at(-1)} ${later.split(/[.!?;\n]/)[0]}`;
  // A story of origins is told in the past, and a new name is no less wrong for being new.
  const harmless = open && fact !== "name" ? /\b(?:was|were|now)\b/g : right ? /^$/g : /\bnow\b/g;
  if (isQualified(clause.replace(harmless, ""))) return false;
  // Only the right name could undo a wrong one.
  if (!right && !others.some((one) => one.span[0] > span[0]) && answer.weight >= firmness.alone) return true;
  if (isUnsettled(later)) return false;
  // A reply that is asked for one thing is all about that thing, so whatever else it says may undo the answer.
  const written = distinct(said.map((one) => text.slice(...one.span)));
  const elsewhere = sentencesOf(text.slice(answer.weight === firmness.claimed ? span[0] : 0)).filter(
    (sentence) => !written.some((name) => sentence.includes(name)),
  );
  return open || !(isContrary(later) || hasAside(elsewhere));
}
