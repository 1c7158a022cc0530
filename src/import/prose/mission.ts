// What a text says that its agent is for.

import { type Found, spanning } from "../source.js";
import { saidIn as namedIn } from "./introductions.js";
import {
  type Entry,
  entriesUnder,
  isAboutOthers,
  isPlaceholder,
  isShown,
  type Outline,
  type Passage,
} from "./outline.js";
import { gapIn, has, labelsOf, opensWith, past, wordCount } from "./words.js";

const longest = 400;
/** A duty that is given further down is that of one step or one tool. */
const topPassages = 12;

const capitalised = (text: string) => text.replace(/^\p{Ll}(?!\p{Lu})/u, (first) => first.toUpperCase());
const introduces = (sentence: string) => gapIn("introduction", sentence)?.before === "";

const forbids = (text: string) =>
  (["never", "not"] as const).some((kind) => opensWith(kind, past("subject", text)));

/** The outermost items among some passages, as one statement. */
function listIn(passages: Passage[]): Found<string> | undefined {
  const listed = passages.filter(({ kind }) => kind === "item");
  const items = listed.filter(({ above }) => above.length === listed[0]?.above.length).slice(0, 5);
  const value = items.map(({ sentences }) => sentences[0]?.value.replace(/[.;。；:：]$/, "")).join("; ");
  return items.length > 0 ? { value, place: spanning(items) } : undefined;
}

/** What follows "Your mission is to", where that is said of the agent and holds always. */
function saidIn(sentence: string, pattern: "purpose" | "duty", isOpening: boolean): string | null {
  const match = gapIn(pattern, sentence);
  if (!match) return null;
  const { before, lead, gap } = match;
  if (has("condition", before) || has("never", before) || /\bnot\b|["“]/.test(before)) return null;
  if (opensWith("never", gap) || /^(?:not\b|不是)/i.test(gap)) return null;
  // "Nova's goal" may be anyone's, except in the lines that introduce the agent.
  if (
    /^\p{L}+['’]s /u.test(lead) &&
    (!isOpening || has("generic", lead) || has("common", lead.split(/['’]/)[0] ?? ""))
  )
    return null;
  const opens = lead !== "" && /^\P{L}*$|[,，:：—] ?$|\band $/u.test(before) && !/^(?:who|that)\b/.test(lead);
  const isSubject =
    (isOpening || /^(?:It|You|I)\b/.test(before)) &&
    /^(?:\S+ ){0,4}(?:is |are |am |was |were |\w+['’]\w+ )(?:an? (?:\S+ ){1,4})?(?:\w+ly )?$/.test(before);
  return pattern === "purpose" || opens || isSubject || introduces(sentence) ? capitalised(gap) : null;
}

function saidAmong(passages: Passage[], pattern: "purpose" | "duty"): Found<string>[] {
  const isNarrowed = ({ above }: Passage) =>
    above.some(({ value, kind }) => kind !== "title" && has("condition", value));
  return passages.flatMap((passage, at) => {
    const isOpening = at < 8 && passage.kind === "line";
    if (isShown(passage) || isNarrowed(passage) || (at >= 3 && isAboutOthers(passage))) return [];
    return passage.sentences.flatMap((sentence) => {
      const value = saidIn(sentence.value, pattern, isOpening);
      if (!value || !/[:：]$/.test(value)) return value ? { ...sentence, value } : [];
      const list = listIn(
        passages.slice(at + 1, at + 20).filter(({ above }) => above.at(-1)?.place === sentence.place),
      );
      if (!list) return [];
      return {
        value: wordCount(value) > 1 ? `${value} ${list.value}` : list.value,
        place: spanning([sentence, list]),
      };
    });
  });
}

/** An entry's first sentence, or the list that stands in its place. */
function firstOf({ inline, passages }: Entry): Found<string>[] {
  const [first] = passages;
  if (!first) return [];
  const list = listIn(passages);
  if (!inline && list && first.kind === "item") return [list, first];
  const sentences = passages
    .slice(0, 3)
    .flatMap((passage) => passage.sentences)
    .map((one, at) =>
      inline && at === 0 ? { ...one, value: one.value.slice(first.value.length - inline.value.length) } : one,
    );
  // "You are Nova." and "It is simple." only lead up to it.
  const at = sentences.findIndex(
    ({ value }) => wordCount(value) >= (inline && sentences.length === 1 ? 2 : 3) && !introduces(value),
  );
  const [sentence, next] = [sentences[at], sentences[at + 1]];
  if (!sentence) return [];
  if (!/[:：]$/.test(sentence.value) && !(has("following", sentence.value) && wordCount(sentence.value) <= 8))
    return [sentence];
  const sequel = list ?? next;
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
    .filter((entry) => isMain(entry) && (topic === "mission" || entry.inline || outline.part === "identity"))
    .flatMap((entry) => {
      const said = saidAmong(entry.passages.slice(0, 4), "purpose");
      // "Identity and mission" opens with the identity.
      const isShared = labelsOf(entry.title).some((other) => other === "self" || other === "traits");
      return [...said, ...(isShared ? saidAmong(entry.passages, "duty") : firstOf(entry))];
    });
}

/** Where "you" and "I" have different names, what "I" want is not the agent's mission. */
function withoutWriter(passages: Passage[]): Passage[] {
  const said = passages
    .slice(0, topPassages)
    .flatMap(({ sentences }) => sentences.flatMap(({ value }) => namedIn(value, true)));
  const [you, me] = (["you", "I"] as const).map(
    (who) => said.find(({ person, name }) => person === who && name)?.name,
  );
  if (!you || !me || you === me) return passages;
  return passages.map((one) => ({
    ...one,
    sentences: one.sentences.filter(({ value }) => !opensWith("firstPerson", value)),
  }));
}

/** By each way of finding one, plainest first. */
function missionsIn(outline: Outline): Found<string>[][] {
  const { passages, part } = outline;
  const isOwn = ({ above }: Passage) =>
    above.at(-1)?.topics.some((topic) => topic === "self" || topic === "role");
  const ours = withoutWriter(passages);
  const early = ours.filter((passage, at) => at < (part === "identity" ? topPassages : 3) || isOwn(passage));
  return [
    under(outline, "mission"),
    saidAmong(early, "purpose"),
    saidAmong(early, "duty"),
    part === "identity" ? saidAmong(ours, "purpose") : [],
    under(outline, "role").filter(({ value }) => wordCount(value) >= 8),
  ];
}

/** A plainer statement in any of the identity's own files comes first, and those files before its working rules. */
export function missionIn(outlines: Outline[]): Found<string> | null {
  const isMission = ({ value }: Found<string>) =>
    wordCount(value) >= 2 && value.length <= longest && !isPlaceholder(value) && !forbids(value);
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
