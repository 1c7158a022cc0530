// Whether a sentence forbids something, and what sort of section it stands in.
import type { Heading, Passage } from "./outline.js";
import { has, opensWith, past, placeOf, type Topic, unspaced, wordCount } from "./words.js";

/** Without a number, an emoji or a bullet before it. */
export const bare = (text: string) => text.replace(/^[^\p{L}"“]+/u, "");
const withoutQuotations = (text: string) => text.replace(/["“「][^"“”「」]*["”」]/g, "…");
const clausesOf = (text: string) =>
  text.split(/[:：;；,，—–]| - /, 4).map((clause) => past("subject", bare(clause)));
/** Before "never", these make it a story or a description. */
const telling = /\b(?:has|have|had|was|were|they|who|that|which)\b|'ve\b/i;

function hasNever(clause: string): boolean {
  const at = placeOf("never", clause);
  if (at < 0 || opensWith("harmless", clause.slice(at))) return false;
  const before = clause.slice(0, at);
  return (unspaced.test(clause) || wordCount(before) <= 3) && !telling.test(before);
}

/** `never` is the stronger word, which seldom stands in a mere tip. */
export function banIn(sentence: string): "never" | "not" | null {
  if (/[?？]$/.test(sentence)) return null;
  const own = withoutQuotations(sentence);
  const clauses = clausesOf(own);
  if (clauses.some(hasNever)) return "never";
  const label = /^([^,，:：—]*)[:：—]/.exec(own)?.[1];
  const isLater = (label !== undefined && wordCount(label) <= 4) || opensWith("condition", bare(own));
  const isBan = (clause: string) => opensWith("not", clause) && !opensWith("harmless", clause);
  return clauses.slice(0, isLater ? undefined : 1).some(isBan) ? "not" : null;
}

export const asksFirst = (sentence: string) =>
  has("asking", withoutQuotations(sentence)) && !has("harmless", sentence);

/** Whether items go on from a heading, as from "Never:" or "What I don't do". */
export function isRefusal({ topics, value, kind }: Heading): boolean {
  if (kind === "title" || !topics.includes("banned")) return false;
  const isMixed = /\bdo['’]?s\b|\b(?:do|always) (?:and|&|\/|vs)/i.test(value);
  const isOneClause = !/[,，;—–]/.test(value);
  return (
    !isMixed &&
    (kind === "heading"
      ? wordCount(value) <= 7
      : isOneClause && (kind === "lead-in" || wordCount(value) <= 3))
  );
}

/** `declared` is a section that says that it lists boundaries. */
export type Section = "declared" | "rules" | "allowed" | "manner" | "none";

/** The nearest heading that tells decides. */
export function sectionOf({ above }: Passage): Section {
  const is = (heading: Heading, topic: Topic) =>
    heading.topics.includes(topic) && wordCount(heading.value) <= (heading.kind === "title" ? 2 : 10);
  const declares = (heading: Heading) =>
    is(heading, "boundaries") && !/(?:rate|character|token|size|usage) limit/i.test(heading.value);
  const inner = above.some(declares) ? "declared" : "rules";
  for (const heading of above.toReversed()) {
    if (is(heading, "manner")) return "manner";
    if (isRefusal(heading)) return heading.kind === "heading" ? "declared" : inner;
    if (declares(heading)) return "declared";
    if (is(heading, "allowed")) return "allowed";
    if (is(heading, "rules")) return inner;
  }
  return "none";
}
