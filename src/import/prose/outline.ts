// A text as passages under their headings. Most prompts are only loosely Markdown, so a line can be a heading too.
import { type Block, blocksOf, sentencesOf } from "../../support/markdown.js";
import { withoutSecrets } from "../../support/secrets.js";
import type { Found, Text } from "../source.js";
import { endsWith, has, labelsOf, opensWith, type Topic, topicsOf, wordCount } from "./words.js";

/** A heading, a line that leads in to what follows, or the item that holds a list. */
export interface Heading extends Found<string> {
  kind: "title" | "heading" | "lead-in";
  topics: Topic[];
  /** Larger is further in. */
  depth: number;
}

export interface Passage extends Found<string> {
  kind: "item" | "line" | "field";
  sentences: Found<string>[];
  /** `Name: Nova` has the label "Name", and "Nova" is the rest. With no label, all of it is the rest. */
  label: string | null;
  topics: Topic[];
  rest: string;
  /** Outermost first. */
  above: Heading[];
  quoted: boolean;
}

export interface Outline {
  part: Text["part"];
  headings: Heading[];
  passages: Passage[];
}

/** Nothing longer is a heading, or is read as a sentence. This also bounds the work of every pattern. */
const longestHeading = 160;
const longestSentence = 700;
const plainDepth = 7;

const labelled = /^([^:：|。!?"“]{1,40}?)\s?(?:：|:(?!\/\/|\d)| \| )\s?(.*)$/;
const bullet = /^(?:[❌✗✘🚫⛔✅✓✔→➤►–—-]|\d{1,2}[、.)）](?!\d)|[（(]\d{1,2}[)）])/u;
const framed =
  /^(?:[=─━═#*-]{2,} ?(.+?) ?[=─━═#*-]{2,}|【(.+)】|\[([^:]+)\]|<([\p{L}_ -]+)>|#{1,6}(\p{L}[^#]*))[:：]?$/u;
const ended = /[.!?。！？:：]["'”’)）」]?$/;

/** Whether a line was broken only to fit the page. */
function runsOn(line: string, next: string): boolean {
  const end = line.slice(-40);
  if (
    bullet.test(next) ||
    /^</.test(next) ||
    /[:：>]$/.test(end) ||
    (labelled.test(next.slice(0, 42)) && !/^\p{Ll}\S* \S+ /u.test(next))
  )
    return false;
  if (/[,，、;]$/.test(end) || endsWith("condition", end) || endsWith("afterName", end)) return true;
  if (ended.test(end)) return opensWith("exception", next);
  return (/^\p{Ll}/u.test(next) || line.length > 65) && !opensWith("never", next) && !opensWith("not", next);
}

interface Piece {
  text: string;
  line: number;
}

/** A block's lines, with those that run on kept together. */
function piecesOf({ text, line, kind }: Block): Piece[] {
  const pieces: Piece[] = [];
  let before = "";
  for (const [index, written] of text.split("\n").entries()) {
    const [row, last] = [written.trim(), pieces.at(-1)];
    const inItem = kind === "item" && pieces.length === 1 && !/[:：]$/.test(before);
    const isPlain = () =>
      !labelled.test(row.slice(0, 42)) &&
      !bullet.test(row) &&
      !/^[<=【[]/.test(row) &&
      row !== row.toUpperCase();
    if (last && before && row && kind !== "front-matter" && (runsOn(before, row) || (inItem && isPlain())))
      last.text += `\n${row}`;
    else if (row) pieces.push({ text: row, line: line + index });
    before = row;
  }
  return pieces;
}

/** The text of a line that stands as a heading with no mark of Markdown's. */
function plainHeading(text: string, mayBePlain: boolean): string | null {
  const inner = framed.exec(text)?.slice(1).find(Boolean);
  if (inner || !mayBePlain || ended.test(text) || labelled.test(text)) return inner ?? null;
  const words = wordCount(text);
  if (words > 2 && (opensWith("never", text) || opensWith("not", text))) return null;
  const isCapitals = /\p{Lu}{3}/u.test(text) && !/[\p{Ll}\p{Lo}]/u.test(text);
  return (isCapitals && words <= 8) || (words <= 3 && topicsOf(text).length > 0) ? text : null;
}

/** A quotation is not parted at its own full stops. */
function wholeSentences(piece: Piece) {
  const whole: ReturnType<typeof sentencesOf> = [];
  let open = false;
  for (const sentence of sentencesOf(piece)) {
    const last = whole.at(-1);
    if (open && last && last.text.length < longestSentence)
      Object.assign(last, { text: `${last.text} ${sentence.text}`, to: sentence.to });
    else whole.push(sentence);
    if ((sentence.text.match(/["“”「」«»]/g)?.length ?? 0) % 2 === 1) open = !open;
  }
  return whole.filter(({ text }) => text.length <= longestSentence);
}

/** A fence that holds most of a file holds its prompt. */
function proseBlocks(text: string): Block[] {
  return blocksOf(text).flatMap((block) => {
    if (block.kind !== "code") return block;
    if (block.text.length < text.length / 2 || /^\s*[{[]/.test(block.text)) return [];
    return blocksOf(block.text).flatMap((one) =>
      one.kind === "code" ? [] : { ...one, line: one.line + block.line - 1 },
    );
  });
}

export function outlineOf({ text, part, placeOf }: Text): Outline {
  const outline: Outline = { part, headings: [], passages: [] };
  let above: Heading[] = [];
  const leave = (depth: number) => {
    if (above.some((one) => one.depth >= depth)) above = above.filter((one) => one.depth < depth);
  };
  const enter = (kind: Heading["kind"], { value, place }: Found<string>, depth: number) => {
    leave(depth);
    const heading = {
      kind,
      value: value.slice(0, longestHeading),
      place,
      depth,
      topics: topicsOf(value.slice(0, longestHeading)),
    };
    above = [...above, heading];
    if (kind !== "lead-in") outline.headings.push(heading);
  };

  const blocks = proseBlocks(text);
  let leadsIn = false;
  for (const [index, block] of blocks.entries()) {
    const { kind, level, quoted = false } = block;
    if (kind === "heading") {
      const isTitle = outline.headings.length === 0 && outline.passages.every((one) => one.kind === "field");
      const value = withoutSecrets(block.text.replace(/\s+/g, " ").trim());
      enter(
        isTitle && level < 6 ? "title" : "heading",
        { value, place: placeOf(block.line, block.line) },
        level,
      );
      leadsIn = false;
      continue;
    }
    // An item holds the list inside it. A lead-in holds the list or the paragraph that follows it.
    const depth = plainDepth + 2 * level + 1;
    if (kind === "item") leave(depth - 1);
    else if (!leadsIn && !/^(?:header-)?row$/.test(kind) && !bullet.test(block.text)) leave(depth);
    const pieces = piecesOf(block);
    for (const [at, piece] of pieces.entries()) {
      const value = withoutSecrets(piece.text.replace(/\s+/g, " "));
      const place = placeOf(piece.line, piece.line + piece.text.split("\n").length - 1);
      const isItem = (kind === "item" && at === 0) || bullet.test(value);
      const isShort = value.length <= longestHeading && kind !== "front-matter";
      const heading =
        isShort && !isItem ? plainHeading(value, kind === "paragraph" && level === 0 && !leadsIn) : null;
      leadsIn = false;
      if (heading) enter("heading", { value: heading, place }, plainDepth);
      if (isShort && /^<\/[^<>]+>$/.test(value)) leave(plainDepth);
      else if (!heading) {
        const sentences = wholeSentences(piece).map((one) => ({
          value: withoutSecrets(one.text),
          place: placeOf(one.from, one.to),
        }));
        const [, label = null, rest = value] = labelled.exec(value) ?? [];
        const next = blocks[index + 1];
        const holdsList = at === pieces.length - 1 && next?.kind === "item" && next.level > level;
        const last = sentences.at(-1);
        leadsIn = /[:：]$/.test(value);
        const leads =
          last &&
          kind !== "front-matter" &&
          (leadsIn ||
            (holdsList && (isItem || (/following|以下|다음/.test(last.value) && has("never", last.value)))));
        if (leads && !isItem) leave(depth);
        outline.passages.push({
          kind: kind === "front-matter" ? "field" : isItem || kind === "row" ? "item" : "line",
          value,
          place,
          sentences,
          label,
          topics: label ? labelsOf(label) : [],
          rest,
          above,
          quoted,
        });
        if (leads) enter("lead-in", last, kind === "item" && at === 0 ? depth - 1 : depth);
      }
    }
  }
  return outline;
}

export const isUnder = ({ above }: Passage, topic: Topic) =>
  above.some(({ kind, topics }) => kind !== "title" && topics.includes(topic));

const speaker = /^(?:the )?(?:user|human|customer|assistant|ai|bot|q|a|good|bad|用户|ユーザー|사용자)\d?$/i;

/** Whether the text shows this, as an example or a quotation, and does not say it. */
export const isShown = (passage: Passage) =>
  isUnder(passage, "examples") ||
  speaker.test(passage.label ?? "") ||
  /^["“「«].*["”」»]$/.test(passage.value);

/** Whether this is about someone else. A heading about the agent itself, further in, outweighs one that is not. */
export function isAboutOthers({ above }: Passage): boolean {
  return above.some(
    ({ kind, topics }) => kind !== "title" && topics.includes("others") && !topics.includes("self"),
  );
}

export interface Entry {
  /** The label or the heading. */
  title: string;
  /** What stands after the label. Null for a heading. */
  inline: Found<string> | null;
  passages: Passage[];
}

/** What a text has under each label or heading of a topic, in its order. */
export function entriesUnder({ passages }: Outline, topic: Topic): Entry[] {
  const entries = new Map<Heading | Passage, Entry>();
  for (const passage of passages) {
    const heading = passage.above.findLast(({ topics }) => topics.includes(topic));
    const isLabelled = passage.topics.includes(topic) && passage.rest !== "";
    if ((!heading && !isLabelled) || isShown(passage) || isAboutOthers(passage)) continue;
    if (isLabelled) {
      const inline = { value: passage.rest, place: passage.place };
      entries.set(passage, { title: passage.label ?? "", inline, passages: [passage] });
    } else if (heading) {
      const entry = entries.get(heading) ?? { title: heading.value, inline: null, passages: [] };
      entry.passages.push(passage);
      entries.set(heading, entry);
    }
  }
  return [...entries.values()];
}

/** A hint in brackets, a variable or a word such as "TBD", where a value should be. */
export const isPlaceholder = (value: string) =>
  /^[([<{（【].*[)\]>}）】]$|\{\{|\$\{|^[$%]|\[[A-Z_ ]{3,}\]|^[A-Z]+_[A-Z_]+$|^\P{L}*$/u.test(value) ||
  (wordCount(value) <= 8 && has("placeholder", value.slice(0, 24)));
