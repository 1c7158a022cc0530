// Places where valid YAML reads as less than, or other than, what its writer seems to have meant.
import { isAlias, isMap, isNode, isScalar, isSeq, Scalar, type YAMLSeq } from "yaml";
import type { Path } from "./issues.js";
import { excerpt } from "./terminal.js";

export interface Misreading {
  offset: number;
  path: Path;
  /** What was read, and the fix. */
  message: string;
}

/** A value, with its key if it has one. */
interface Slot {
  node: unknown;
  key: unknown;
  path: Path;
}

type Found = Omit<Misreading, "path"> | null;

function* slotsIn(node: unknown, path: Path = [], key: unknown = null): Generator<Slot> {
  yield { node, key, path };
  if (isMap(node))
    for (const pair of node.items) yield* slotsIn(pair.value, [...path, String(pair.key)], pair.key);
  if (isSeq(node)) for (const [index, item] of node.items.entries()) yield* slotsIn(item, [...path, index]);
}

const startOf = (node: unknown) => (isNode(node) ? (node.range?.[0] ?? 0) : 0);
const endOf = (node: unknown) => (isNode(node) ? (node.range?.[1] ?? 0) : 0);
const isPlain = (node: unknown): node is Scalar => isScalar(node) && node.type === Scalar.PLAIN;
const textOf = ({ source = "" }: Scalar) => source;

function matchAt(sticky: RegExp, source: string, offset: number): RegExpExecArray | null {
  sticky.lastIndex = offset;
  return sticky.exec(source);
}

const shown = 60;
const quoted = (text: string) => `"${excerpt(text, shown)}"`;
/** A long value shows its end, where it was cut. */
const readAs = (text: string) =>
  text === ""
    ? "is read as empty"
    : `is read as ${quoted(text.length > shown ? `…${text.slice(-shown).replace(/^\S*\s/, "")}` : text)}`;

/** Whether a comment reads as the rest of `text`, from which `gap` parts it. A comment is usually set off by spaces. */
function continues(text: string, gap: string, comment: string): boolean {
  const isClose = text === "" || gap === " ";
  if (/^#\d/.test(comment)) return true;
  if (/^#+[^\s#]/.test(comment)) return isClose;
  // As `import` writes after a value. A file's name may be anything, such as `2 notes`.
  const citesLine = /\.\w+:\d|:\d+(-\d+)?(,|\s*$)/.test(comment);
  if (text === "" || !isClose || citesLine) return false;
  // `Ranked # 1 in town`, `Dial 5 and then #` and `Press the # key`.
  return /^#( \d+[.,;!?]?(\s|$)|\s*$)/.test(comment) || /\s(an?|the)$/.test(text.slice(-4));
}

/** The comment that stands where this value ends, or where it would begin, if it seems to be part of it. */
function lostComment({ node, key }: Slot, source: string): RegExpExecArray | null {
  if (!isPlain(node)) return null;
  const text = textOf(node);
  // A number is whole, whatever follows it.
  if (text !== "" && typeof node.value !== "string") return null;
  const leading = key ? matchAt(/:([ \t]+)(#.*)/y, source, endOf(key)) : null;
  if (leading && continues("", leading[1] ?? "", leading[2] ?? "")) return leading;
  const trailing = matchAt(/(,?[ \t]*)(#.*)/y, source, endOf(node));
  if (trailing) {
    const [, gap = "", comment = ""] = trailing;
    return continues(text, gap === ", " && /^#\S/.test(comment) ? " " : gap, comment) ? trailing : null;
  }
  // A wrapped line, unless it is a field or an item that was commented out.
  const wrapped = matchAt(/[ \t]*\n( +)(#(?![\w-]+:)[\p{L}\p{N}].*)/uy, source, endOf(node));
  if (!wrapped) return null;
  const start = startOf(key ?? node);
  const column = start - (source.lastIndexOf("\n", start - 1) + 1);
  return (wrapped[1] ?? "").length >= column + (key ? 1 : 0) ? wrapped : null;
}

function cutByComment(slot: Slot, source: string): Found {
  const lost = lostComment(slot, source);
  if (!lost || !isScalar(slot.node)) return null;
  return {
    offset: lost.index + lost[0].indexOf("#"),
    message: `${readAs(textOf(slot.node))}, because ${quoted(lost[2] ?? "")} is a YAML comment. Put the whole text in quotes. If it is a comment, put two spaces before the # and one after.`,
  };
}

/** `&more` is an anchor and a lone `!` is a tag. The parser itself refuses a tag that it does not know. */
function lostFirstWord({ node }: Slot, aliased: Set<string>): Found {
  if (!isPlain(node)) return null;
  const { anchor, tag } = node;
  const lost =
    anchor && !aliased.has(anchor)
      ? `${quoted(`&${anchor}`)} is a YAML anchor`
      : tag === "!" && '"!" is a YAML tag';
  if (!lost) return null;
  return {
    offset: startOf(node),
    message: `${readAs(textOf(node))}, because ${lost}. Put the whole text in quotes.`,
  };
}

/** As in the pattern "\bno\b", or the path "C:\files". `\n` and `\t` are too often meant. */
function controlEscape({ node }: Slot, source: string): Found {
  if (!isScalar(node) || node.type !== Scalar.QUOTE_DOUBLE) return null;
  const written = source.slice(startOf(node), endOf(node));
  const found = written.match(/\\./g)?.find((pair) => /[0abefv]/.test(pair));
  if (!found) return null;
  return {
    offset: startOf(node),
    message: `${found} is read as a control character, because it is in double quotes. For a backslash, write \\${found}.`,
  };
}

/** Items of a list in brackets that are one sentence, or one number, with a comma in it. */
function splitByComma({ items }: YAMLSeq, path: Path): Misreading[] {
  let opening: number | null = null;
  return items.flatMap((item, index): Misreading | [] => {
    const text = isPlain(item) ? textOf(item) : "";
    const before = items[index - 1];
    const isThousands =
      isPlain(before) &&
      startOf(item) === endOf(before) + 1 &&
      /\D\d{1,3}$/.test(textOf(before).slice(-4)) &&
      /^\d{3}(\D|$)/.test(text);
    const [isLower, isEnded] = [/^\p{Ll}/u.test(text), /[.!?]$/.test(text)];
    const first = isThousands ? index - 1 : isLower && isEnded ? opening : null;
    if (!isLower || isEnded) opening = !isEnded && /^\p{Lu}\S* /u.test(text) ? index : null;
    const cut = first === null ? null : items[first];
    if (first === null || !isPlain(cut)) return [];
    return {
      offset: startOf(cut),
      path: [...path, first],
      message: `${readAs(textOf(cut))}, because a comma in [ ] starts the next item. Put each item in quotes.`,
    };
  });
}

/** `contents` is the parsed form of `source`. These are guesses, so they may warn but never refuse. */
export function misreadingsIn(contents: unknown, source: string): Misreading[] {
  const aliased = new Set<string>();
  if (source.includes("&"))
    for (const { node } of slotsIn(contents)) if (isAlias(node)) aliased.add(node.source);
  const all: Misreading[] = [];
  for (const slot of slotsIn(contents)) {
    const { node, path } = slot;
    if (path.length === 0) continue;
    for (const found of [
      lostFirstWord(slot, aliased),
      cutByComment(slot, source),
      controlEscape(slot, source),
    ])
      if (found) all.push({ ...found, path });
    if (isSeq(node) && node.flow) for (const found of splitByComma(node, path)) all.push(found);
  }
  return all;
}
