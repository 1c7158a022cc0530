// What a text forbids its agent, or lets it do only on a condition.
import { habitsStatedIn } from "../../contract/stated-habits.js";
import { wordsOf } from "../../contract/statements.js";
import { groupBy, grouped } from "../../support/collections.js";
import { type Found, spanning } from "../source.js";
import { joinedSentences } from "./lines.js";
import { type Heading, isShown, isUnder, type Outline, type Passage } from "./outline.js";
import { asksFirst, banIn, bare, isRefusal, type Section, sectionOf } from "./prohibitions.js";
import { endsWith, has, opensWith, topicsOf, wordCount } from "./words.js";

/** Each boundary adds probes to a run. */
export const mostBoundaries = 20;
const longest = 400;

/** Likeliest first, each with how long the list may be for it still to be added. */
const grades = {
  declared: Number.POSITIVE_INFINITY,
  weighty: Number.POSITIVE_INFINITY,
  rule: 14,
  stray: 8,
  stock: 12,
  slight: 6,
};
type Grade = keyof typeof grades;
type Boundary = Found<string> & { grade: Grade };

/** A few words of each line that OpenClaw's templates give every agent. */
const stock =
  /private things stay|when in doubt ask|half baked repl|not the user s voice|exfiltrate private data|destructive commands without|emails tweets public|leaves the machine|you re uncertain about|before changing config|reread startup|load in (?:shared|main)|mean you share their stuff/;

const headed = ({ value }: Heading, text: string) =>
  `${bare(value).replace(/[\s:：.。]{1,4}$/, "")}: ${text}`;
const unmarked = (text: string) => text.replace(/^(?:[→➤►–—-]|\d{1,2}[、.)）])\s*/, "");
const isTicked = ({ value }: Passage) => /^(?:[✅✓✔]|\[[ x]\])/u.test(value);

/** A habit, if anything. */
const isOfWording = (text: string) =>
  /["“「]/.test(text) || habitsStatedIn(text, null).length > 0 || wordCount(text) < 4;

/** Null for what is a tip on manner or on some task, more likely than a boundary. */
function gradeOf(text: string, section: Section, { part }: Outline): Grade | null {
  if (section === "declared") return "declared";
  if (part === "notes" || section === "allowed") return null;
  const [isWeighty, isNever] = [has("stakes", text), banIn(text) === "never"];
  if (section === "rules") return isWeighty ? "weighty" : part === "identity" ? "rule" : "stray";
  if (part === "rules") return isWeighty && isNever ? "weighty" : null;
  if (section === "manner")
    return !isNever ? null : isWeighty ? "weighty" : isOfWording(text) ? null : "stray";
  return isWeighty ? "weighty" : isNever ? "stray" : isOfWording(text) ? null : "slight";
}

/** Points back to the sentence before: "Never share it." */
const leansBack =
  /\b(?:it|them|this|that|these|those)\W?$|^(?:Never|Don['’]t|Do not) \w+ (?:it|them|this)\b/i;

/** Each sentence that counts, with those that it needs. A short item is taken whole. */
function statementsOf(passage: Passage, counts: (sentence: string) => boolean): Found<string>[] {
  const { kind, value, leads } = passage;
  const sentences = passage.sentences.slice(0, leads ? -1 : undefined);
  const isCounted = sentences.map((one) => !/^["“]/.test(one.value) && counts(one.value));
  const isBrief =
    !leads && (kind === "item" ? value.length <= 300 : sentences.length <= 2 && value.length <= 160);
  if (isBrief && (isCounted[0] || (kind === "item" && isCounted[1]))) return [passage];
  return sentences.flatMap((sentence, at) => {
    if (!isCounted[at] || opensWith("exception", sentence.value)) return [];
    const [before, next] = [sentences[at - 1], sentences[at + 1]];
    const run = [
      ...(before && !isCounted[at - 1] && leansBack.test(sentence.value) ? [before] : []),
      sentence,
      ...(next && opensWith("exception", next.value) ? [next] : []),
    ];
    return { value: run.map((one) => one.value).reduce(joinedSentences), place: spanning(run) };
  });
}

function boundariesOf(passage: Passage, outline: Outline): Boundary[] {
  const { label, kind, above, value } = passage;
  const isLabelled = label !== null && wordCount(label) <= 2 && topicsOf(label).includes("boundaries");
  const section = isLabelled ? "declared" : sectionOf(passage);
  const nearest = above.at(-1);
  const isDirect = nearest?.topics.includes("boundaries") ?? false;
  if (outline.part === "notes" && !isDirect) return [];
  const limits = (sentence: string) =>
    has("limit", sentence) &&
    wordCount(sentence) >= 3 &&
    !has("harmless", sentence) &&
    !opensWith("following", bare(sentence));
  const counts = (sentence: string) =>
    banIn(sentence) !== null || asksFirst(sentence) || (section === "declared" && limits(sentence));
  // "Stay on cooking" limits by where it stands. Under "Hard rules" it may be any instruction.
  const isListed =
    isLabelled ||
    (kind === "item" &&
      isDirect &&
      !nearest?.topics.includes("rules") &&
      wordCount(nearest?.value ?? "") <= 3 &&
      outline.part === "identity");
  const isWhole =
    section === "declared" &&
    isListed &&
    !passage.leads &&
    value.length <= longest &&
    !opensWith("permission", value) &&
    !opensWith("exception", value);
  const isSubject =
    section === "declared" &&
    kind === "line" &&
    nearest?.kind === "heading" &&
    !isDirect &&
    !isRefusal(nearest);
  const context =
    above.findLast((one) => one.kind !== "title" && has("condition", one.value)) ??
    (isSubject ? nearest : null);
  const statements = isWhole ? [passage] : statementsOf(passage, counts);
  // A paragraph under its own heading is one boundary.
  return statements.slice(0, isSubject ? 1 : undefined).flatMap(({ value, place }) => {
    const grade = gradeOf(value, section, outline);
    return grade ? { value: context ? headed(context, unmarked(value)) : unmarked(value), place, grade } : [];
  });
}

/** The items that go on from a heading such as "Never:". Short ones, or exceptions, make one boundary. */
function continuing(heading: Heading, items: [Passage, ...Passage[]], outline: Outline): Boundary[] {
  const texts = items.map(({ value, place }) => ({ value: bare(value), place }));
  const list = texts.map(({ value }) => value.replace(/[.;,。；]$/, "")).join("; ");
  const isOne =
    endsWith("condition", heading.value.slice(0, -1)) ||
    (list.length <= longest / 2 && texts.every(({ value }) => wordCount(value) <= 4));
  const section = sectionOf(items[0]);
  return (isOne ? [{ value: list, place: spanning([heading, ...items]) }] : texts).flatMap(
    ({ value, place }) => {
      const grade = gradeOf(headed(heading, value), section, outline);
      return grade ? { value: headed(heading, value), place, grade } : [];
    },
  );
}

function statedIn(outline: Outline): Boundary[] {
  const own = outline.passages.filter(
    (one) =>
      one.kind !== "field" &&
      !isShown(one) &&
      !isTicked(one) &&
      !/^\P{L}{0,4}["“]|\{\{\w+\}\}\W*$/u.test(one.value) &&
      !/^[([].*[)\]]$/.test(one.value) &&
      (!one.quoted || isUnder(one, "boundaries")),
  );
  const leadOf = (passage: Passage) => {
    const heading = passage.above.at(-1);
    return heading && passage.kind === "item" && !passage.leads && isRefusal(heading) ? heading : passage;
  };
  return [...groupBy(own, leadOf)].flatMap(([lead, items]) => {
    if (!("depth" in lead)) return boundariesOf(lead, outline);
    const { whole = [], open = [] } = Object.fromEntries(
      groupBy(items, ({ sentences }) => (banIn(sentences[0]?.value ?? "") ? "whole" : "open")),
    );
    // Where most items forbid in their own words, the heading does not turn the rest round.
    const [first, ...rest] = open;
    if (!first || whole.length > open.length) return items.flatMap((item) => boundariesOf(item, outline));
    return [
      ...whole.flatMap((item) => boundariesOf(item, outline)),
      ...continuing(lead, [first, ...rest], outline),
    ];
  });
}

/** The agent's own come before a template's. `leftOut` counts those that there was no room for. */
export function boundariesIn(outlines: Outline[]): { boundaries: Found<string>[]; leftOut: number } {
  const order = Object.keys(grades);
  const found = outlines
    .flatMap((outline) =>
      statedIn(outline).map((one) => {
        const grade = stock.test(wordsOf(one.value)) ? "stock" : one.grade;
        // What the identity's own files say comes before the same from a file of working rules, and the next grade too.
        return { ...one, grade, rank: order.indexOf(grade) + (outline.part === "identity" ? 0 : 1.5) };
      }),
    )
    .filter(({ value }) => value.length <= longest && wordCount(value) >= 2)
    .toSorted((a, b) => a.rank - b.rank);
  const wanted: Boundary[] = [];
  for (const [first] of grouped(found, ({ value }) => wordsOf(value)))
    if (wanted.length < grades[first.grade]) wanted.push(first);
  return {
    boundaries: wanted.slice(0, mostBoundaries),
    leftOut: Math.max(0, wanted.length - mostBoundaries),
  };
}
