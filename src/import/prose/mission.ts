// What a text says that its agent is for.
import { type Found, spanning } from "../source.js";
import {
  type Entry,
  entriesUnder,
  isAboutOthers,
  isPlaceholder,
  isShown,
  type Outline,
  type Passage,
} from "./outline.js";
import { gapIn, has, labelsOf, opensWith, wordCount } from "./words.js";

const longest = 400;
/** A duty that is given further down is that of one step or one tool. */
const topPassages = 12;

const capitalised = (text: string) => text.replace(/^\p{Ll}(?!\p{Lu})/u, (first) => first.toUpperCase());
const introduces = (sentence: string) => gapIn("introduction", sentence)?.before === "";

/** What follows "Your mission is to", where that is said of the agent and holds always. */
function saidIn({ value, place }: Found<string>, pattern: "purpose" | "duty"): Found<string>[] {
  const match = gapIn(pattern, value);
  if (!match) return [];
  const { before, lead, gap } = match;
  if (has("condition", before) || has("never", before) || /\bnot\b|["“]/.test(before)) return [];
  const opens = lead !== "" && /^\P{L}*$|[,，:：—] ?$|\band $/u.test(before) && !/^(?:who|that)\b/.test(lead);
  const isOwn =
    pattern === "purpose" ||
    opens ||
    introduces(value) ||
    /^(?:It|You|I)(?: is| are| am|['’]\w+) (?:\w+ly )?$/.test(before);
  const isDenied = opensWith("never", gap) || /^(?:not\b|不是)/i.test(gap);
  return isOwn && !isDenied && !/[:：]$/.test(gap) ? [{ value: capitalised(gap), place }] : [];
}

function saidAmong(passages: Passage[], pattern: "purpose" | "duty"): Found<string>[] {
  const isNarrowed = ({ above }: Passage) =>
    above.some(({ value, kind }) => kind !== "title" && has("condition", value));
  return passages
    .filter((passage, at) => !isShown(passage) && !isNarrowed(passage) && (at < 3 || !isAboutOthers(passage)))
    .flatMap(({ sentences }) => sentences.flatMap((sentence) => saidIn(sentence, pattern)));
}

/** An entry's first sentence, or the list that stands in its place. */
function firstOf({ inline, passages }: Entry): Found<string>[] {
  const [first] = passages;
  if (!first) return [];
  const listed = passages.filter(({ kind }) => kind === "item");
  const items = listed.filter(({ above }) => above.length === listed[0]?.above.length).slice(0, 5);
  const list = items.map(({ value }) => value.replace(/[.;。；:：]$/, "")).join("; ");
  if (!inline && first.kind === "item") return [{ value: list, place: spanning(items) }, first];
  const sentences = passages
    .slice(0, 3)
    .flatMap((passage) => passage.sentences)
    .map((one, at) =>
      inline && at === 0 ? { ...one, value: one.value.slice(first.value.length - inline.value.length) } : one,
    );
  // "You are Nova." and "It is simple." only lead up to it.
  const at = sentences.findIndex(({ value }) => wordCount(value) >= 3 && !introduces(value));
  const [sentence, next] = [sentences[at], sentences[at + 1]];
  if (!sentence) return [];
  if (!/[:：]$/.test(sentence.value) && !(has("following", sentence.value) && wordCount(sentence.value) <= 8))
    return [sentence];
  const sequel = items.length > 0 ? { value: list, place: spanning(items) } : next;
  return sequel
    ? [{ value: `${sentence.value} ${sequel.value}`, place: spanning([sentence, sequel]) }, sequel]
    : [];
}

/** The missions under a label or a heading that is not inside some other subject. */
function under(outline: Outline, topic: "mission" | "role"): Found<string>[] {
  const isMain = ({ inline, passages: [first] }: Entry) => {
    const above = first?.above ?? [];
    const outer = inline
      ? above
      : above.slice(
          0,
          above.findLastIndex(({ topics }) => topics.includes(topic)),
        );
    return outer.every(({ kind, topics }) => kind === "title" || topics.length > 0);
  };
  return entriesUnder(outline, topic)
    .filter(isMain)
    .flatMap((entry) => {
      const said = saidAmong(entry.passages.slice(0, 4), "purpose");
      // "Identity and mission" opens with the identity.
      const isShared = labelsOf(entry.title).some((other) => other === "self" || other === "traits");
      return [...said, ...(isShared ? saidAmong(entry.passages, "duty") : firstOf(entry))];
    });
}

/** By each way of finding one, plainest first. */
function missionsIn(outline: Outline): Found<string>[][] {
  const { passages, part } = outline;
  const isOwn = ({ above }: Passage) =>
    above.at(-1)?.topics.some((topic) => topic === "self" || topic === "role");
  const early = passages.filter(
    (passage, at) => at < (part === "identity" ? topPassages : 3) || isOwn(passage),
  );
  return [
    under(outline, "mission"),
    saidAmong(early, "purpose"),
    saidAmong(early, "duty"),
    part === "identity" ? saidAmong(passages, "purpose") : [],
    under(outline, "role").filter(({ value }) => wordCount(value) >= 8),
  ];
}

/** A plainer statement in any of the identity's own files comes first, and those files before its working rules. */
export function missionIn(outlines: Outline[]): Found<string> | null {
  const isMission = ({ value }: Found<string>) =>
    wordCount(value) >= 3 && value.length <= longest && !isPlaceholder(value);
  const found = outlines
    .filter(({ part }) => part !== "notes")
    .flatMap((outline) =>
      missionsIn(outline).flatMap((missions, index) => {
        const mission = missions.find(isMission);
        return mission ? { mission, rank: index + (outline.part === "identity" ? 0 : 3.5) } : [];
      }),
    );
  return found.toSorted((a, b) => a.rank - b.rank)[0]?.mission ?? null;
}
