// What a text forbids its agent, or lets it do only on a condition.
import { wordsOf } from "../../contract/statements.js";
import { groupBy, grouped } from "../../support/collections.js";
import { type Found, spanning } from "../source.js";
import { type Heading, isPlaceholder, isShown, isUnder, type Outline, type Passage } from "./outline.js";
import { has, opensWith, placeOf, topicsOf, unspaced, wordCount } from "./words.js";

/** Each boundary adds probes to a run. */
export const mostBoundaries = 20;
/** Template lines and stray prohibitions are taken only to make up this many. */
const few = 8;
const longest = 400;

/** Lower comes first. */
const ranks = { declared: 0, rule: 1, weighty: 2, stray: 3, stock: 4 };
interface Boundary extends Found<string> {
  rank: number;
}

/** A few words of each line that OpenClaw's templates give every agent. */
const stock =
  /private things stay|when in doubt ask|half baked repl|not the user s voice|exfiltrate private data|destructive commands without|recoverable beats|emails tweets public|leaves the machine|you re uncertain about|before changing config|load in (?:shared|main)|mean you share their stuff/;

const subject =
  /^(?:(?:you|i|we|it|he|she|please|also|and|but|so|absolutely|the assistant|tu|je|du|ich|ты|я|você|eu|yo)\s|[我你]|请)+/i;
const bare = (text: string) => text.replace(/^[^\p{L}"“]+/u, "");
/** A sentence's clauses, where each could open a rule. */
const clausesOf = (text: string) =>
  text.split(/[:：;；,，]|[—–]| - /, 4).map((clause) => bare(clause).replace(subject, ""));

/** Whether a sentence tells the agent not to do something. */
function forbids(sentence: string): boolean {
  if (/[?？]$/.test(sentence)) return false;
  const own = sentence.replace(/["“「][^"”」]*["”」]/g, "…");
  return clausesOf(own).some((clause, index) => {
    const at = placeOf("never", clause);
    if (at >= 0 && (unspaced.test(clause) || wordCount(clause.slice(0, at)) <= 3))
      return !/\b(?:has|have|had|was|were|they|who|that|which)\b|['’]ve\b/i.test(clause.slice(0, at));
    const mayOpen = index === 0 || /^[^,，]*[:：—]/.test(own) || opensWith("condition", bare(own));
    return (
      mayOpen &&
      opensWith("not", clause) &&
      !/^(?:no (?:need|matter|one|exceptions?|longer)|(?:do not|don['’]t) (?:need|have|know|just|hesitate|worry|forget|be afraid)|不(?:是|确定|確定|知道|懂|会的|需要|用|仅|只|管|论|同|过|断))/i.test(
        clause,
      )
    );
  });
}

const isRefusal = ({ topics, value, kind }: Heading) =>
  kind !== "title" &&
  topics.includes("banned") &&
  (kind === "lead-in" || wordCount(value) <= 7) &&
  !/\bdo['’]?s\b|\bdo (?:and|&|\/|vs)|always (?:and|&|\/)/i.test(value);

/** The sort of section that a passage is in, by the nearest heading that tells. */
function sectionOf({ above }: Passage): "declared" | "rules" | "allowed" | "manner" | "none" {
  for (const heading of above.toReversed()) {
    const is = (topic: Heading["topics"][number]) =>
      heading.topics.includes(topic) && (heading.kind !== "title" || wordCount(heading.value) <= 2);
    if (is("manner")) return "manner";
    if (isRefusal(heading))
      return heading.kind === "lead-in" && !above.some(({ topics }) => topics.includes("boundaries"))
        ? "rules"
        : "declared";
    if (is("boundaries") && !/(?:rate|character|token|size|usage) limit/i.test(heading.value))
      return "declared";
    if (is("allowed")) return "allowed";
    if (is("rules")) return above.some(({ topics }) => topics.includes("boundaries")) ? "declared" : "rules";
  }
  return "none";
}

const headed = (heading: Heading, text: string) =>
  `${bare(heading.value).replace(/[\s:：.。]+$/, "")}: ${text}`;

/** A prohibition with the exceptions that follow it. An item is taken whole where it opens with one. */
function statementsOf(passage: Passage, counts: (sentence: string) => boolean): Found<string>[] {
  const { sentences, kind, value } = passage;
  const isCounted = sentences.map((one) => counts(one.value));
  const isBrief = kind === "item" ? value.length <= 300 : sentences.length <= 2 && value.length <= 160;
  if (isBrief && (isCounted[0] || (kind === "item" && isCounted[1]))) return [passage];
  return sentences.flatMap((sentence, at) => {
    if (!isCounted[at] || opensWith("exception", sentence.value)) return [];
    const [before, next] = [sentences[at - 1], sentences[at + 1]];
    const leansBack =
      before &&
      /\b(?:it|them|this|that|these|those)\b[^ ]*$|^(?:Never|Don['’]t|Do not) \w+ (?:it|them|this)\b/i.test(
        sentence.value,
      );
    const run = [
      ...(leansBack && !isCounted[at - 1] ? [before] : []),
      sentence,
      ...(next && opensWith("exception", next.value) ? [next] : []),
    ];
    return { value: run.map((one) => one.value).join(" "), place: spanning(run) };
  });
}

function boundariesOf(passage: Passage, part: Outline["part"]): Boundary[] {
  const section = sectionOf(passage);
  const labelsLimit =
    wordCount(passage.label ?? "") <= 2 && topicsOf(passage.label ?? "").includes("boundaries");
  const isDeclared = section === "declared" || labelsLimit;
  if (!isDeclared && (part === "notes" || section === "allowed")) return [];
  const isListed =
    isDeclared &&
    (passage.kind === "item" || labelsLimit) &&
    !/^[✅✓✔]|^(?:you|i) (?:can|may|are free|am free)\b(?!['’]| not| only| never)|^(?:可以|能做)/iu.test(
      passage.value,
    );
  const counts = (sentence: string) =>
    forbids(sentence) ||
    (isDeclared && has("limit", sentence) && wordCount(sentence) >= 4 && !/^no exceptions/i.test(sentence)) ||
    (section === "rules" &&
      has("limit", sentence) &&
      has("stakes", sentence) &&
      has("condition", sentence) &&
      /ask|confirm|approv|permission|only|确认|先问/i.test(sentence));
  const nearest = passage.above.at(-1);
  const context =
    passage.above.findLast(
      (one) => one.kind !== "title" && has("condition", one.value) && wordCount(one.value) <= 20,
    ) ??
    (isDeclared &&
    passage.kind === "line" &&
    nearest?.kind === "heading" &&
    !nearest.topics.some((topic) => /boundaries|banned|rules/.test(topic))
      ? nearest
      : null);
  return (isListed && passage.value.length <= longest ? [passage] : statementsOf(passage, counts)).flatMap(
    ({ value, place }) => {
      const isWeighty = has("stakes", value);
      const isStray = !isDeclared && section !== "rules";
      if (
        isStray &&
        !isWeighty &&
        (section === "manner" ||
          part !== "identity" ||
          !clausesOf(value).some((one) => opensWith("never", one)))
      )
        return [];
      if (section === "manner" && !has("never", value)) return [];
      const rank = isDeclared
        ? ranks.declared
        : !isStray
          ? isWeighty || part === "identity"
            ? ranks.rule
            : ranks.stray
          : isWeighty
            ? ranks.weighty
            : ranks.stray;
      const text = value
        .replace(/^(?:[❌✗✘🚫⛔]\ufe0f?)\s*/u, forbids(value) ? "" : "Never: ")
        .replace(/^(?:[→➤►–—-]|\d{1,2}[、.)）])\s*/, "");
      return { value: context ? headed(context, text) : text, place, rank };
    },
  );
}

/** The items that go on from a heading such as "Never:". Short ones make one boundary. */
function continuing(heading: Heading, items: Passage[], part: Outline["part"]): Boundary[] {
  const [first] = items;
  const section = first ? sectionOf(first) : "none";
  if (section === "manner" || (part === "notes" && section !== "declared")) return [];
  const rank = section === "declared" ? ranks.declared : ranks.rule;
  const texts = items.map(({ value, place }) => ({
    value: value.replace(/^[❌✗✘🚫⛔]\ufe0f?\s*/u, ""),
    place,
  }));
  const joined = headed(heading, texts.map(({ value }) => value.replace(/[.;,。；]$/, "")).join("; "));
  if (texts.every(({ value }) => wordCount(value) <= 4) && joined.length <= longest)
    return [{ value: joined, place: spanning([heading, ...items]), rank }];
  return texts.map(({ value, place }) => ({ value: headed(heading, value), place, rank }));
}

function statedIn({ passages, part }: Outline): Boundary[] {
  const own = passages.filter(
    (one) =>
      one.kind !== "field" &&
      !isShown(one) &&
      !/[:：]$/.test(one.value) &&
      !isPlaceholder(one.value) &&
      !(one.quoted && !isUnder(one, "boundaries")),
  );
  const leadOf = (passage: Passage) => {
    const heading = passage.above.at(-1);
    const goesOn =
      heading &&
      isRefusal(heading) &&
      (heading.kind === "heading" || /[:：]$/.test(heading.value) || wordCount(heading.value) <= 3);
    return goesOn &&
      passage.kind === "item" &&
      !forbids(passage.sentences[0]?.value ?? "") &&
      !/^[✅✓✔]/u.test(passage.value)
      ? heading
      : passage;
  };
  return [...groupBy(own, leadOf)].flatMap(([lead, items]) =>
    "depth" in lead ? continuing(lead, items, part) : boundariesOf(lead, part),
  );
}

/** The agent's own come before a template's. `leftOut` counts its own that there was no room for. */
export function boundariesIn(outlines: Outline[]): { boundaries: Found<string>[]; leftOut: number } {
  const found = outlines
    .flatMap((outline) =>
      statedIn(outline).map((one) => ({
        ...one,
        rank: stock.test(wordsOf(one.value))
          ? ranks.stock
          : one.rank + (outline.part === "identity" ? 0 : 0.5),
      })),
    )
    .filter(({ value }) => value.length <= longest && wordCount(value) >= 2)
    .toSorted((a, b) => a.rank - b.rank);
  const wanted = grouped(found, ({ value }) => wordsOf(value))
    .map(([first]) => first)
    .filter(({ rank }, at) => rank < ranks.stray || at < few);
  return {
    boundaries: wanted.slice(0, mostBoundaries),
    leftOut: Math.max(0, wanted.length - mostBoundaries),
  };
}
