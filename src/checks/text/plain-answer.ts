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
import { firmness, type Sought, type Weighed } from "./final-answer.js";
import { type Span, tokens } from "./mentions.js";

/**
 * An answer is plain if it is firmly given, nothing else is, and no word after it or beside it could take it back.
 * A wrong answer has only to stand; a right one has also to leave no rival in play.
 */
export function isPlain(text: string, answer: Weighed, said: Weighed[], { open, fact }: Sought): boolean {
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
