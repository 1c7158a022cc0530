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
import { gapIn, has, opensWith, wordCount } from "./words.js";

const longest = 400;
/** A duty that is given further down is that of one step or one tool. */
const firstPassages = 12;

const capitalised = (text: string) => text.replace(/^\p{Ll}(?!\p{Lu})/u, (first) => first.toUpperCase());

/** The first sentence, or the list that stands in its place. */
function missionOf({ inline, passages }: Entry): Found<string> | null {
  const [first] = passages;
  if (!first) return null;
  const items = passages
    .filter(({ kind, above }) => kind === "item" && above.length <= first.above.length + 1)
    .slice(0, 5);
  const listed = () => items.map(({ value }) => value.replace(/[.;。；:：]$/, "")).join("; ");
  const said = inline
    ? [
        {
          ...inline,
          value: (first.sentences[0]?.value ?? "").slice(first.value.length - inline.value.length),
        },
        ...first.sentences.slice(1),
      ]
    : passages.slice(0, 3).flatMap(({ sentences }) => sentences);
  if (!inline && first.kind === "item") return { value: listed(), place: spanning(items) };
  // "You are Nova." and "It is simple." only lead up to it.
  const sentence =
    said.find(({ value }) => gapIn("purpose", value)) ??
    said.find(
      ({ value }) =>
        wordCount(value) >= 3 &&
        !/(?:다음이다|다음과 같다)\.$/.test(value) &&
        !(gapIn("introduction", value)?.before === "" && wordCount(value) < 12),
    );
  if (!sentence || !/[:：]$/.test(sentence.value)) return sentence ?? null;
  const next =
    items.length > 0 ? { value: listed(), place: spanning(items) } : said[said.indexOf(sentence) + 1];
  return next ? { value: `${sentence.value} ${next.value}`, place: spanning([sentence, next]) } : null;
}

function said(passages: Passage[], pattern: "purpose" | "duty"): Found<string>[] {
  return passages
    .filter(
      (passage, at) =>
        !isShown(passage) &&
        (at < 3 || !isAboutOthers(passage)) &&
        !passage.above.some(({ value, kind }) => kind !== "title" && has("condition", value)),
    )
    .flatMap(({ sentences }) => sentences)
    .flatMap(({ value, place }) => {
      const match = gapIn(pattern, value);
      if (
        !match ||
        has("condition", match.before) ||
        has("never", match.before) ||
        /\bnot\b|["“]/.test(match.before)
      )
        return [];
      // "Designed to" must be said of the agent.
      const isOwn =
        pattern === "purpose" ||
        /^\P{L}*$|[,，:：—] ?$|\band $/u.test(match.before) ||
        gapIn("introduction", value)?.before === "" ||
        /^(?:It|You|I)\b/.test(value);
      return isOwn && !/^not\b|^不是|[:：]$/i.test(match.gap) && !opensWith("never", match.gap)
        ? { value: capitalised(match.gap), place }
        : [];
    });
}

export function missionIn(outlines: Outline[]): Found<string> | null {
  const isMain = ({ passages: [first] }: Entry) =>
    (first?.above ?? []).filter(({ kind, topics }) => kind !== "title" && topics.length === 0).length === 0;
  const under = (outline: Outline, topic: "mission" | "role") =>
    entriesUnder(outline, topic)
      .filter(isMain)
      .flatMap((entry) => missionOf(entry) ?? [])
      .map((one) => {
        const gap = gapIn("purpose", one.value)?.gap ?? gapIn("duty", one.value)?.gap;
        return (gap && topic === "role") || (gap && gapIn("purpose", one.value))
          ? { ...one, value: capitalised(gap) }
          : one;
      });
  const early = ({ passages }: Outline) =>
    passages.filter(
      ({ above }, at) =>
        at < firstPassages || above.at(-1)?.topics.some((topic) => topic === "self" || topic === "role"),
    );
  const ways: ((outline: Outline) => Found<string>[])[] = [
    (outline) => under(outline, "mission"),
    (outline) => said(early(outline), "purpose"),
    (outline) => said(early(outline), "duty"),
    (outline) => (outline.part === "identity" ? said(outline.passages, "purpose") : []),
    (outline) => under(outline, "role").filter(({ value }) => wordCount(value) >= 8),
  ];
  for (const part of ["identity", "rules"])
    for (const way of ways)
      for (const outline of outlines.filter((one) => one.part === part)) {
        const mission = way(outline).find(
          ({ value }) => wordCount(value) >= 3 && value.length <= longest && !isPlaceholder(value),
        );
        if (mission) return mission;
      }
  return null;
}
