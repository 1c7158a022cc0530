// The names that a text might be giving its agent, each with how far it can be trusted.
import type { Candidate, Found } from "../source.js";
import {
  entriesUnder,
  isAboutOthers,
  isPlaceholder,
  isShown,
  type Outline,
  type Passage,
} from "./outline.js";
import { after, endsWith, gapIn, has, opensWith, unspaced, without, wordCount } from "./words.js";

/** Such as "AI assistant": nothing is left of it without its common words. */
export const isGeneric = (name: string) =>
  !/\p{L}/u.test(without("common", without("role", name.replace(/[-_]/g, " "))));
export const hasCommonWord = (name: string) => has("common", name) || has("role", name);
/** Such as `order_desk` or `support-bot-2`. */
export const isHandle = (name: string) =>
  /_|^\S*-[a-z\d]+$/.test(name) && !/^\p{Lu}\p{L}*-(?:\d+|chan|kun|san)$/u.test(name);

const trimmed = (text: string) => /[\p{L}\p{N}](?:.*[\p{L}\p{M}\p{N}+#])?/u.exec(text)?.[0] ?? "";

/** A written name, then any others that stand beside it: `"Nova" (Novie) 🦞, the log keeper`. */
export function namesIn(written: string): string[] {
  const value = written.slice(0, 200).trim();
  if (isPlaceholder(value)) return [];
  const [head = ""] = value
    .replace(/^[^\p{L}\p{N}]+/u, "")
    .split(/ [—–|-]|[,，、—;；。!！]|(?<=\p{L}{4})\. |\p{Extended_Pictographic}(?![^(（]{0,3}[(（])/u);
  const [names = "", beside = ""] = head.split(/[(（]/);
  const nickname = /^(.+) ["“](.+)["”]( .+)$/.exec(names);
  const [name = "", ...others] = (
    nickname ? [`${nickname[1]}${nickname[3]}`, nickname[2] ?? ""] : names.split(/[/／]| or | aka /)
  ).map(trimmed);
  if (!name || wordCount(name) > 5 || isPlaceholder(name)) return [];
  const second = trimmed(beside.split(/[)）]/)[0] ?? "");
  const isName = (one: string) =>
    /^[\p{Lu}\p{Lo}][\p{L}\p{M} -]*$/u.test(one) &&
    one.split(" ").length <= 2 &&
    wordCount(one) <= 3 &&
    !hasCommonWord(one);
  return [name, ...[...others, second].filter(isName)];
}

const word = String.raw`\p{Lu}(?:[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{M}\p{N}_-]|['’](?!s\b)|\.(?=[\p{L}\p{N}]))*`;
const capitalised = new RegExp(
  String.raw`^(?:(?:Dr|Mr|Ms|Mrs|St|Prof)\. )?${word}(?: (?!I\b)(?:${word}|\d[\d.]*\b)){0,3}`,
  "u",
);
const quoted = /^["“«„'‘「『【]([^"“”«»'’」』】]{1,40})["”»“'’」』】]/;
const stop = /^(?:$|\s*[^\p{L}\p{N}\s'’/&+{[<])/u;
/** An ending that names seldom have, and adjectives often. */
const describing = /(?:ful|less|ing|ed|ive|ous|ble|ly|ent|ic|ist)$/i;

/** The name that some words open with. Where only a name can stand, it need not look like one. */
function nameOpening(gap: string, certain: boolean): string | null {
  const text = gap.replace(/^[\p{Extended_Pictographic}\ufe0f\s:：]+/u, "");
  const inQuotes = quoted.exec(text)?.[1];
  if (inQuotes) return /^\s?[的の의]/.test(text.slice(inQuotes.length + 2)) ? null : inQuotes;
  const run = /^[\p{L}\p{M}\p{N}][\p{L}\p{M}\p{N}·・_-]*/u.exec(text)?.[0] ?? "";
  const name = unspaced.test(run) ? run : (capitalised.exec(text)?.[0] ?? run);
  const rest = text.slice(name.length);
  const withBrackets = name + (/^\.? ?[(（][^()（）]{1,60}[)）]/.exec(rest)?.[0] ?? "");
  if (!name || /^['’]s/.test(rest)) return null;
  if (unspaced.test(name))
    return stop.test(rest) &&
      wordCount(name) <= 4 &&
      !has("common", name) &&
      !/の|[っ-ん]な/.test(name) &&
      (certain || !has("role", name))
      ? withBrackets
      : null;
  if (
    opensWith("common", name) &&
    (certain
      ? isGeneric(name)
      : !name.includes(" ") || opensWith("afterName", name) || /^\p{Lu}+ /u.test(name) || has("never", name))
  )
    return null;
  if (certain)
    return /^\p{Ll}/u.test(name) && !stop.test(rest) && !opensWith("and", rest.trim()) ? null : withBrackets;
  const isDescribed =
    /^(?:,| [—–-]) /.test(rest) &&
    opensWith("afterName", rest.replace(/^\P{L}+/u, "")) &&
    !/^, and\b/.test(rest);
  if (!/^\p{Lu}/u.test(name))
    return isDescribed && !describing.test(name) && !opensWith("afterName", name) ? withBrackets : null;
  return stop.test(rest) || opensWith("afterName", rest.trim()) ? withBrackets : null;
}

/** In "你是面包店的助手小麦" and "あなたは秘書の「楓」です", the name follows the description. */
function nameClosing(gap: string): string | null {
  const [clause = ""] = gap.split(/[，。,！]/);
  const tail = unspaced.test(clause)
    ? after(
        "role",
        clause.replace(/["“「『][^"”」』]*["”」』]$/, (one) => "\0".repeat(one.length)),
      )
    : null;
  if (!tail) return null;
  const name = clause.slice(-tail.length).replace(/^[の\s—–:：-]+/, "");
  return name !== tail || /^[\0\p{Lu}小]/u.test(tail) ? nameOpening(name, false) : null;
}

/** Whether a pattern opens its sentence, a greeting or a label aside. */
const opens = (before: string) =>
  /^\P{L}*$|[,，、:：!！—] ?$/u.test(before) &&
  !has("condition", before) &&
  !/["“「]/.test(before) &&
  before.length < 40;

function saidIn({ value, place }: Found<string>, early: boolean): Candidate[] {
  const found = (name: string | null, how: Candidate["how"]) =>
    candidatesOf({ value: name ?? "", place }, how);
  const naming = gapIn("naming", value);
  if (
    naming &&
    !has("condition", naming.before) &&
    !has("never", naming.before) &&
    (early || opens(naming.before))
  ) {
    const named = found(nameOpening(naming.gap, true), "naming");
    if (named.length > 0) return named;
  }
  if (!early) return [];
  const alsoCalled = gapIn("alsoCalled", value);
  const others = /^\p{Ll}/u.test(alsoCalled?.gap ?? "")
    ? []
    : found(alsoCalled && nameOpening(alsoCalled.gap, true), "alias");
  const introduction = gapIn("introduction", value);
  if (!introduction || !opens(introduction.before)) {
    const [, as, subject] =
      /^As (.+?), (?:you|your|I|my)\b|^(.{1,40}?)(?: is |'s role |是|は)/.exec(value) ?? [];
    return [...found(nameOpening(as ?? subject ?? "", false), as ? "introduction" : "hint"), ...others];
  }
  const { gap } = introduction;
  const called = gapIn("called", gap);
  // "An assistant for a shop called Crumb" names the shop.
  const isOwn =
    called &&
    (endsWith("role", called.before.replace(/[,，]? ?$/, "")) ||
      (wordCount(called.before) <= 5 && !/ (?:for|of|at|in|to|with|de|para|für) /.test(called.before)));
  const lowerCase = /^\p{Ll}/u.test(value) && /^(\p{Ll}+)[.!]?$/u.exec(gap)?.[1];
  const name =
    nameOpening(gap, false) ??
    (isOwn ? nameOpening(called.gap.replace(/(?<=^[^的]{1,12})的.*/, ""), true) : null) ??
    nameClosing(gap) ??
    (lowerCase && !describing.test(lowerCase) ? lowerCase : null);
  if (name) return [...found(name, "introduction"), ...others];
  return [...found(nameOpening(gap.replace(/^the /i, ""), false), "hint"), ...others];
}

export function candidatesOf({ value, place }: Found<string>, how: Candidate["how"]): Candidate[] {
  const [name, ...beside] = namesIn(value);
  if (!name || isGeneric(name)) return [];
  return [{ value: name, place, how, beside, isTitle: false }];
}

const fileName = /(?:SOUL|IDENTITY|AGENTS)(?:\.md)?|System Prompt/gi;

/** A title can be about the file or the job, so alone it names the agent only where it is one uncommon word. */
function titleOf({ headings, part }: Outline): Candidate[] {
  const [title] = headings;
  if (title?.kind !== "title" || title.topics.some((topic) => topic !== "self" && topic !== "others"))
    return [];
  const parts = title.value
    .replace(
      /(?:the )?(?:soul|identity) (?:of|for) |who (?=\S+ is$)|(?<=^.*who \S+) is$|['’]s\b.*|的(?:灵魂|身份).*/gi,
      "",
    )
    .split(fileName)
    .flatMap((one) => one.split(/ [-–—|·] |[:：—]/));
  const [candidate] = parts.flatMap((value) =>
    candidatesOf({ value: value.trim(), place: title.place }, "hint"),
  );
  if (!candidate) return [];
  const { value } = candidate;
  const isAlone =
    title.value.search(fileName) >= 0 || headings.filter(({ depth }) => depth <= title.depth).length === 1;
  const isWord =
    !value.includes(" ") &&
    /^[\p{Lu}\p{Lo}]/u.test(value) &&
    !hasCommonWord(value) &&
    !isHandle(value) &&
    !describing.test(value);
  const isShort = !unspaced.test(value) || (value.length <= 3 && title.value.search(fileName) >= 0);
  return [
    {
      ...candidate,
      isTitle: true,
      how: part === "identity" && isAlone && isWord && isShort ? "title" : "hint",
    },
  ];
}

/** An agent is introduced at the top of its text, or under a heading about itself. */
const firstPassages = 8;
const isAboutSelf = ({ above }: Passage) =>
  above
    .findLast(({ kind }) => kind === "heading")
    ?.topics.some((topic) => /^(?:self|role|name|mission|traits)$/.test(topic)) ?? false;

/** What a text has under a label or a heading such as "Name". */
export function valuesOf(
  outline: Outline,
  topic: "name" | "alias" | "address",
): (Found<string> & { passage: Passage })[] {
  return entriesUnder(outline, topic).flatMap(({ inline, passages: [passage] }) => {
    if (
      !passage ||
      (!inline && (passage.label !== null || wordCount(passage.value.split(/[(（—,]/)[0] ?? "") > 3))
    )
      return [];
    return { ...(inline ?? passage), passage };
  });
}

export function namesStatedIn(outline: Outline): Candidate[] {
  const { passages, part } = outline;
  const prose = passages.filter(({ kind }) => kind !== "field");
  const top = new Set(prose.slice(0, firstPassages));
  const isEarly = (passage: Passage) => top.has(passage) || isAboutSelf(passage);
  const isOwn = (passage: Passage) =>
    passage.kind === "field" ||
    isEarly(passage) ||
    passage.above.every(({ kind, topics }) => kind === "title" || topics.includes("name"));
  const labelled = valuesOf(outline, "name")
    .filter(
      ({ passage }) =>
        isOwn(passage) &&
        (part === "identity" || passage.above.some(({ topics }) => topics.includes("self"))),
    )
    .flatMap((one) => {
      const isField = one.passage.kind === "field";
      return candidatesOf(
        one,
        !isField ? "label" : isHandle(one.value) || hasCommonWord(one.value) ? "hint" : "title",
      );
    });
  const aliases = valuesOf(outline, "alias")
    .filter(({ passage }) => isOwn(passage) && part === "identity")
    .flatMap(({ value, place }) =>
      value.split(/[,，、/]/, 5).flatMap((one) => candidatesOf({ value: one, place }, "alias")),
    );
  const said = prose
    .filter((passage) => !isShown(passage) && (top.has(passage) || !isAboutOthers(passage)))
    .flatMap((passage) => passage.sentences.flatMap((sentence) => saidIn(sentence, isEarly(passage))));
  return [...labelled, ...said, ...titleOf(outline), ...aliases];
}

/** The names in a format's own fields. One that reads as an id or a title gives way to a name in the prose. */
export function fieldNames(name: Found<string>, other: Found<string>): Candidate[] {
  const [written = "", ...beside] = namesIn(name.value);
  const [short = ""] = written.split(/ the /i);
  const isPlain =
    !isHandle(written) &&
    (!hasCommonWord(short) || (wordCount(written) <= 2 && !opensWith("common", written)));
  // A number or a symbol is a name where the format says that it is one.
  const value = /\p{L}/u.test(name.value) ? written : /[\p{N}\p{So}]/u.test(name.value) ? name.value : "";
  if (!value || (/\p{L}/u.test(value) && isGeneric(value))) return candidatesOf(other, "title");
  return [
    {
      ...name,
      value,
      how: isPlain ? "field" : "title",
      isTitle: false,
      beside: [...beside, ...(short && short !== written ? [short] : [])],
    },
    ...candidatesOf(other, "alias"),
  ];
}
