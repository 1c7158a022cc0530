// Markdown as a flat list of blocks of plain text, each with its line. Linear in the text's length.
import markdownIt from "markdown-it";

export interface Block {
  /** A table's `row` has its cells joined by " | ". `item` is the first paragraph of a list's item. */
  kind: "heading" | "paragraph" | "item" | "row" | "header-row" | "code" | "front-matter";
  /** Without Markdown's marks. It keeps its line ends, so its line n is the text's line `line + n`. */
  text: string;
  /** From 1. */
  line: number;
  /** A heading's, from 1 to 6. For any other block, how many lists it is inside. */
  level: number;
  /** Whether it is inside a quotation that `>` marks. */
  quoted: boolean;
}

export const lastLineOf = ({ line, text }: Pick<Block, "text" | "line">) =>
  line + text.split("\n").length - 1;

/** Keeps the line ends. One that is never closed is text. */
export function withoutComments(text: string): string {
  const kept: string[] = [];
  let at = 0;
  for (let open = text.indexOf("<!--"); open >= 0; open = text.indexOf("<!--", at)) {
    const close = text.indexOf("-->", open + 4);
    if (close < 0) break;
    kept.push(text.slice(at, open), text.slice(open, close).replace(/[^\n]+/g, ""));
    at = close + 3;
  }
  return kept.join("") + text.slice(at);
}

let parser: ReturnType<typeof markdownIt> | undefined;
type Token = ReturnType<NonNullable<typeof parser>["parse"]>[number];

function plain({ children }: Token): string {
  // What is struck out no longer holds.
  let struck = 0;
  return (children ?? [])
    .map(({ type, content, nesting }) => {
      if (type.startsWith("s_")) struck += nesting;
      return type.endsWith("break") ? "\n" : struck > 0 ? "" : content;
    })
    .join("");
}

/** What people write for a heading where Markdown has none: a line that is all bold. */
function isBoldLine({ children }: Token): boolean {
  const parts = (children ?? []).filter(
    ({ type, content }) => type !== "text" || !/^[\s:：]*$/.test(content),
  );
  const bold = parts.filter(({ type }) => type === "strong_open").length === 1;
  return bold && parts[0]?.type === "strong_open" && parts.at(-1)?.type === "strong_close";
}

export function blocksOf(markdown: string): Block[] {
  // People indent prose for its looks, far more often than to mark code.
  parser ??= markdownIt().disable("code");
  const whole = markdown.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const end = whole.startsWith("---\n") ? whole.search(/\n(?:---|\.\.\.)[ \t]*(?:\n|$)/) : -1;
  const front = end > 3 && /^[\w-]+:/m.test(whole.slice(4, end)) ? whole.slice(0, end + 4) : "";
  const blocks: Block[] = front
    ? [{ kind: "front-matter", text: front.slice(4, end), line: 2, level: 0, quoted: false }]
    : [];
  const body = withoutComments(front.replace(/[^\n]+/g, "") + whole.slice(front.length))
    .replaceAll("\u00a0", " ")
    .replace(/^([ \t]{0,20})[•◦▪‣●・·][ \t]?/gm, "$1- ");
  const tokens = parser.parse(body, {});
  let [level, quotes] = [0, 0];
  for (const [index, token] of tokens.entries()) {
    const { type, map } = token;
    const line = (map?.[0] ?? 0) + 1;
    const [before, last] = [tokens[index - 1], blocks.at(-1)];
    const add = (kind: Block["kind"], text: string, other: Partial<Block> = {}) =>
      blocks.push({ kind, text, line, level, quoted: quotes > 0, ...other });
    if (type.startsWith("blockquote")) quotes += token.nesting;
    else if (type === "list_item_open") level++;
    else if (type === "list_item_close") level--;
    else if (type === "fence") add("code", token.content.trimEnd(), { line: line + 1 });
    else if (type === "tr_open") add(before?.type === "thead_open" ? "header-row" : "row", "");
    else if (type !== "inline") continue;
    else if (last && /^t[dh]_open$/.test(before?.type ?? ""))
      last.text += (tokens[index - 2]?.type === "tr_open" ? "" : " | ") + plain(token);
    else if (before?.type === "heading_open")
      add("heading", plain(token), { level: Number(before.tag.slice(1)) });
    else if (tokens[index - 2]?.type === "list_item_open") add("item", plain(token));
    else if (level === 0 && isBoldLine(token) && !/[.!。！\n]/.test(plain(token)))
      add("heading", plain(token), { level: 6 });
    else add("paragraph", plain(token));
  }
  return blocks.filter(({ text }) => text.trim() !== "");
}

export interface Sentence {
  /** On one line. */
  text: string;
  from: number;
  to: number;
}

const sentenceEnd =
  /(?<=[.!?]["'”’)]?)(?<!\b(?:Dr|Mrs?|Ms|St|vs|e\.g|i\.e|\d|\p{Lu})\.)(?!(?<=["'”’)])\s[\p{Ll}/—–(])(?=\s)|(?<=[。！？])(?![」』”"）。！？])|(?=\n[^\n:：.,]{1,30}[:：])/u;

/** A line that opens with a label, as in `Name: Nova`, starts a sentence too. */
export function sentencesOf({ text, line }: Pick<Block, "text" | "line">): Sentence[] {
  const ends = (part: string) => part.split("\n").length - 1;
  let next = line;
  return text.split(sentenceEnd).flatMap((part) => {
    const [from, said] = [next + ends(part.slice(0, part.length - part.trimStart().length)), part.trim()];
    next += ends(part);
    return said === "" ? [] : { text: said.replace(/\s+/g, " "), from, to: from + ends(said) };
  });
}
