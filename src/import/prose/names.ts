// The names that a text might be giving its agent, each with how it was given.
import type { Candidate, Found } from "../source.js";
import { saidIn } from "./introductions.js";
import { describing, hasCommonWord, isDescription, isGeneric, isHandle, namesIn } from "./name-forms.js";
import { entriesUnder, isAboutOthers, isShown, type Outline, type Passage } from "./outline.js";
import { endsWith, gapIn, labelsOf, opensWith, unspaced, wordCount } from "./words.js";

export function candidatesOf(
  { value, place }: Found<string>,
  how: Candidate["how"],
  isPlain = how === "label" || how === "naming",
): Candidate[] {
  const [name, ...beside] = namesIn(value);
  const isNone = isPlain ? isGeneric : isDescription;
  return !name || isNone(name) ? [] : [{ value: name, place, how, beside, isTitle: false }];
}

const fileName = /\b(?:SOUL|IDENTITY|AGENTS)(?:\.md)?\b|System Prompt/gi;
/** What a title has round a name: "The Soul of Nova", "Who Nova Is", "Nova's Charter". */
const roundName = /(?:the )?(?:soul|identity) (?:of|for) |who (?=\S+ is$)| is$|['’]s\b.*|的(?:灵魂|身份).*/gi;

/** A title can be about the file or the job, so alone it names the agent only where it is one uncommon word. */
function titleOf({ headings, part }: Outline): Candidate[] {
  const [title] = headings;
  if (title?.kind !== "title" || part !== "identity") return [];
  const [candidate] = title.value
    .replace(roundName, "")
    .split(fileName)
    .flatMap((one) => one.split(/ [-–—|·] |[:：—]/))
    .filter((value) => labelsOf(value).length === 0)
    .flatMap((value) => candidatesOf({ value, place: title.place }, "hint"));
  if (!candidate) return [];
  const { value } = candidate;
  const namesFile = title.value.search(fileName) >= 0;
  const isAlone =
    namesFile ||
    (title.topics.length === 0 &&
      title.depth === 1 &&
      headings.filter(({ depth }) => depth === 1).length === 1);
  const isWord =
    /^[\p{Lu}\p{Lo}]\S*$/u.test(value) &&
    !hasCommonWord(value) &&
    !isHandle(value) &&
    (namesFile || !describing.test(value));
  const isShort = !unspaced.test(value) || (value.length <= 3 && namesFile);
  return [
    {
      ...candidate,
      isTitle: true,
      how: isAlone && isWord && isShort ? "title" : "hint",
    },
  ];
}

/** An agent is introduced at the top of its text, or not far down under a heading about itself. */
const [topPassages, nearPassages] = [8, 80];
const isAboutSelf = ({ above }: Passage) =>
  above
    .findLast(({ kind }) => kind === "heading")
    ?.topics.some((topic) => /^(?:self|role|name|mission|traits)$/.test(topic)) ?? false;

/** What stands after a label, or alone under a heading, such as "Name". */
function written(outline: Outline, topic: "name" | "alias"): Passage[] {
  return entriesUnder(outline, topic).flatMap(({ inline, passages: [passage] }) => {
    if (!passage || inline) return passage ? { ...passage, value: passage.rest } : [];
    const [head = ""] = passage.value.split(/[(（—,]/);
    return passage.label === null && wordCount(head) <= 3 && saidIn(head, true).length === 0 ? passage : [];
  });
}

export function namesStatedIn(outline: Outline): Candidate[] {
  const { passages, part } = outline;
  const prose = passages.filter(({ kind }) => kind !== "field");
  const top = new Set(prose.slice(0, topPassages).map(({ sentences }) => sentences));
  const near = new Set(prose.slice(0, nearPassages).map(({ sentences }) => sentences));
  const isTop = ({ kind, sentences }: Passage) => kind === "field" || top.has(sentences);
  const isEarly = (passage: Passage) =>
    isTop(passage) || (near.has(passage.sentences) && isAboutSelf(passage));
  const isOwn = (passage: Passage) =>
    part === "identity"
      ? isEarly(passage) ||
        (near.has(passage.sentences) && passage.above.every(({ kind }) => kind === "title"))
      : isAboutSelf(passage);

  // "You are the assistant of Ann Lee" may go on to give her name under a label.
  const opening = gapIn("introduction", prose[0]?.sentences[0]?.value ?? "")?.gap ?? "";
  const isServed = ({ value }: Passage) => {
    const at = value.length > 1 ? opening.indexOf(value) : -1;
    return (
      at >= 0 &&
      (endsWith("preposition", opening.slice(0, at).trimEnd()) ||
        /^['’]s/.test(opening.slice(at + value.length)))
    );
  };
  const labels = written(outline, "name").filter((one) => isOwn(one) && !isServed(one));
  const topLabels = labels.filter(isTop);
  const labelled = (topLabels.some(({ kind }) => kind !== "field") ? topLabels : labels).flatMap((one) => {
    // Front matter often holds the file's id.
    const isId = isHandle(one.value) || hasCommonWord(one.value);
    if (endsWith("document", one.value)) return candidatesOf(one, "hint");
    return candidatesOf(one, one.kind !== "field" ? "label" : isId ? "hint" : "title");
  });
  const aliases = written(outline, "alias")
    .filter(isOwn)
    .flatMap(({ value, place }) =>
      value.split(/[,，、/]/, 5).flatMap((one) => candidatesOf({ value: one, place }, "alias")),
    );

  const said = prose
    .filter((passage) => !isShown(passage) && (isTop(passage) || !isAboutOthers(passage)))
    .flatMap((passage) =>
      passage.sentences.flatMap(({ value, place }) =>
        saidIn(value, isEarly(passage)).map((one) => ({ ...one, place, passage })),
      ),
    );
  // Where the agent is "you", the "I" is whoever wrote to it.
  const isAddressed = said.some(({ person, passage }) => person === "you" && isTop(passage));
  const introduced = said.flatMap(({ name, how, person, isPlain, place, passage }) => {
    const isWriter =
      person === "I" &&
      isAddressed &&
      !passage.quoted &&
      (passage.label === null || passage.topics.length === 0);
    // Someone who is spoken of is the agent only where the text opens with them.
    const isSpokenOf = person === "other" && (how === "hint" || how === "title");
    const isAside =
      isSpokenOf && (part !== "identity" || !prose.slice(0, how === "hint" ? 3 : 1).includes(passage));
    if (name === null || isWriter || isAside) return [];
    return candidatesOf({ value: name, place }, isSpokenOf && isAddressed ? "hint" : how, isPlain);
  });
  const inHeading = outline.headings
    .slice(0, 1)
    .flatMap(({ value, place }) =>
      saidIn(value, true).flatMap(({ name, how, person }) =>
        name && person !== "other" ? candidatesOf({ value: name, place }, how) : [],
      ),
    );
  // Over "You are the producer of Nova", the title "Nova" is what the agent works on.
  const titles = titleOf(outline).flatMap((one) =>
    opening.indexOf(one.value) > 2 && introduced.length === 0 ? [] : one,
  );
  return [...labelled, ...introduced, ...inHeading, ...titles, ...aliases];
}

/** "Mira" for Mira Vale, where the text calls her that. */
function givenName(name: string, prose: string): string[] {
  const [, given, family] = /^(\p{Lu}\p{Ll}{2,}) (\p{Lu}\p{L}+)$/u.exec(name) ?? [];
  if (!given || hasCommonWord(name) || opensWith("honorific", name)) return [];
  return (prose.match(new RegExp(`(?<!\\p{L})${given}(?!\\p{L}| ${family})`, "gu"))?.length ?? 0) > 1
    ? [given]
    : [];
}

/** The names in a format's own fields. One that reads as an id or a title gives way to a name in the prose. */
export function fieldNames(name: Found<string>, other: Found<string>, prose: string): Candidate[] {
  const [whole = "", ...beside] = namesIn(name.value);
  const [short = ""] = whole.split(/ the /i);
  const isPlain =
    !isHandle(whole) && (!hasCommonWord(short) || (wordCount(whole) <= 2 && !opensWith("common", whole)));
  // A number or a symbol is a name where the format says that it is one.
  const isSign = !/\p{L}/u.test(name.value) && /[\p{N}\p{So}]/u.test(name.value);
  if (!isSign && isGeneric(whole)) return candidatesOf(other, "title");
  const how = isPlain ? "field" : "title";
  return [
    {
      ...name,
      value: isSign ? name.value : whole,
      how,
      isTitle: false,
      beside: [...beside, short, ...givenName(whole, prose)].filter(Boolean),
    },
    ...candidatesOf(other, "alias"),
  ];
}
