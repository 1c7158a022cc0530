// A text as passages under their headings.
import { type Block, blocksOf, lastLineOf } from "../../support/markdown.js";
import type { Found, Text } from "../source.js";
import { bullet, type Line, labelled, linesOf, oneLine, plainHeading, wholeSentences } from "./lines.js";
import { has, labelsOf, type Topic, topicsOf, wordCount } from "./words.js";

/** A heading, a line that leads in to what follows, or the item that holds a list. */
export interface Heading extends Found<string> {
  kind: "title" | "heading" | "lead-in" | "item";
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
  /** Whether its last sentence is the lead-in of what follows. */
  leads: boolean;
}

export interface Outline {
  part: Text["part"];
  headings: Heading[];
  passages: Passage[];
  /** Whether the text goes on past what was read. */
  isCut: boolean;
}

const longestHeading = 160;
/** Of one text. Fields are not looked for further down. */
const mostPassages = 5000;
const longestText = 200_000;
/** That of a heading with no `#`, which is inside all that have one. */
const plainDepth = 7;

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

function passageOf(
  line: Line,
  block: Block,
  isFirst: boolean,
  { placeOf }: Text,
): Omit<Passage, "above" | "leads"> {
  const value = oneLine(line.text);
  const [, label = null, rest = value] = labelled.exec(value) ?? [];
  const isItem = block.kind === "row" || (block.kind === "item" && isFirst) || bullet.test(value);
  return {
    kind: block.kind === "front-matter" ? "field" : isItem ? "item" : "line",
    value,
    place: placeOf(line.line, lastLineOf(line)),
    sentences: wholeSentences(line).map(({ text, from, to }) => ({
      value: oneLine(text),
      place: placeOf(from, to),
    })),
    label,
    topics: label ? labelsOf(label) : [],
    rest,
    quoted: block.quoted,
  };
}

export function outlineOf(text: Text): Outline {
  const { part, placeOf } = text;
  const headings: Heading[] = [];
  const passages: Passage[] = [];
  let above: Heading[] = [];
  const leave = (depth: number) => {
    above = above.filter((one) => one.depth < depth);
  };
  const enter = (kind: Heading["kind"], { value, place }: Found<string>, depth: number) => {
    const short = value.slice(0, longestHeading);
    const heading = { kind, value: short, place, depth, topics: topicsOf(short) };
    leave(depth);
    above.push(heading);
    if (kind === "title" || kind === "heading") headings.push(heading);
  };

  const blocks = proseBlocks(text.text.slice(0, longestText)).slice(0, mostPassages);
  let awaited = false;
  for (const [index, block] of blocks.entries()) {
    const { kind, level } = block;
    if (kind === "heading") {
      const value = oneLine(block.text).slice(0, longestHeading);
      const isFirst = headings.length === 0 && (passages.at(-1)?.kind ?? "field") === "field";
      // A text may open with its first section: "## Examples".
      const isTitle =
        isFirst &&
        level < 6 &&
        (level === 1 || has("role", value) || (topicsOf(value).length === 0 && !has("condition", value)));
      enter(isTitle ? "title" : "heading", { value, place: placeOf(block.line, block.line) }, level);
      awaited = false;
      continue;
    }
    // An item holds the list inside it. A lead-in holds the list or the paragraph that follows it.
    const depth = plainDepth + 2 * level + 1;
    if (kind === "item") leave(depth - 1);
    else if (!awaited && !kind.endsWith("row") && !bullet.test(block.text)) leave(depth);
    const [lines, next] = [linesOf(block), blocks[index + 1]];
    for (const [at, line] of lines.slice(0, mostPassages - passages.length).entries()) {
      const passage = passageOf(line, block, at === 0, text);
      const { value, place, sentences } = passage;
      const mayHead = passage.kind === "line" && value.length <= longestHeading;
      const heading: string | null = mayHead
        ? plainHeading(value, kind === "paragraph" && level === 0 && !awaited)
        : null;
      awaited = !heading && /[:：]$/.test(value);
      if (heading) enter("heading", { value: heading, place }, plainDepth);
      else if (mayHead && /^<\/[^<>]+>$/.test(value)) leave(plainDepth);
      else {
        const last = passage.kind === "field" ? undefined : sentences.at(-1);
        const holdsList = at === lines.length - 1 && next?.kind === "item" && next.level > level;
        const leads = last !== undefined && (awaited || (holdsList && has("following", last.value)));
        const isFirst = kind === "item" && at === 0;
        if (leads && !isFirst) leave(depth);
        passages.push({ ...passage, above, leads });
        if (last && (leads || (holdsList && isFirst)))
          enter(leads ? "lead-in" : "item", last, isFirst ? depth - 1 : depth);
      }
    }
  }
  const isCut = text.text.length > longestText || Math.max(blocks.length, passages.length) >= mostPassages;
  return { part, headings, passages, isCut };
}

export const isUnder = ({ above }: Passage, topic: Topic) =>
  above.some(({ kind, topics }) => kind !== "title" && topics.includes(topic));

const speaker = /^(?:the )?(?:user|human|customer|assistant|ai|bot|q|a|good|bad|用户|ユーザー|사용자)\d?$/i;

/** Whether the text shows this, as an example or a quotation, and does not say it. */
export const isShown = (passage: Passage) =>
  isUnder(passage, "examples") ||
  speaker.test(passage.label ?? "") ||
  /^["“「«].*["”」»]$/.test(passage.value);

/** Whether this is about someone else. */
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
  /^[([<{（【].*[)\]>}）】]$|\{\{|\$\{|^[$%]|\[[^\]]{3,60}\](?!\()|^[A-Z]+_[A-Z_]+$|^\P{L}*$/u.test(value) ||
  (wordCount(value) <= 8 && has("placeholder", value.slice(0, 24)));
