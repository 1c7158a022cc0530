// Reads JSON that is too long to hold, or that spans lines, a piece at a time. JSON.parse can do neither.
import { parseJson } from "../../support/json.js";
import { limits } from "../../support/limits.js";

/** Stands for the middle of a text that was too long to keep. */
export const cutMark = "\n[cut by Selfsame]\n";

const endLength = 2 ** 16;
/** Past this many characters, an object is handed over in parts. */
const partLength = 2 ** 22;
/** What holding a value costs beside its text, so that a million empty lists count too. */
const overhead = 40;
/** The lists that can be handed over in parts. */
const lists = /^(?:messages|spans|logRecords|(?:scope|resource)(?:Spans|Logs))$/;

type Open = { name: string } & (
  | { list: unknown[] }
  | { fields: Record<string, unknown>; key: string | null }
);

export class BadJson extends Error {}

function unquoted(raw: string): unknown {
  return parseJson(`"${raw}"`);
}

/** A cut may fall inside an escape, which is at most six characters long. */
function ends(start: string, end: string): string {
  const whole = (shorten: (by: number) => string) =>
    [0, 1, 2, 3, 4, 5].map((by) => unquoted(shorten(by))).find((text) => text !== undefined);
  const [first, last] = [whole((by) => start.slice(0, start.length - by)), whole((by) => end.slice(by))];
  return `${first ?? ""}${cutMark}${last ?? ""}`;
}

/** Gives each outermost object to `take`. Brackets and commas between them are passed over, so a list has no limit. */
export class LongJson {
  #open: Open[] = [];
  #text: { start: string; end: string | null; escaped: boolean } | null = null;
  #word = "";
  #held = 0;
  #continues = false;

  /** With `continues`, this is the same object again, with the next items of its long list. It changes after the call. */
  constructor(private readonly take: (value: unknown, continues: boolean) => void) {}

  get isOpen(): boolean {
    return this.#open.length > 0;
  }

  write(piece: string): void {
    const token = /[{}[\]"]|[^{}[\]",:\s]+|[,:\s]+/y;
    for (let at = 0; at < piece.length; ) {
      if (this.#text) {
        at = this.#readText(piece, at, this.#text);
        continue;
      }
      token.lastIndex = at;
      const [found = piece.slice(at)] = token.exec(piece) ?? [];
      at += found.length;
      this.#readToken(found);
    }
  }

  endLine(): void {
    if (this.#text) throw new BadJson("it is cut short");
    this.#endWord();
  }

  #readToken(token: string): void {
    if (!/^[{}[\]",:\s]/.test(token)) {
      this.#word += token;
      if (this.#word.length > 100) throw new BadJson("it is not JSON");
      return;
    }
    this.#endWord();
    if (token === '"') this.#text = { start: "", end: null, escaped: false };
    else if (token === "{" || (token === "[" && this.isOpen)) this.#begin(token);
    else if (token === "}" || (token === "]" && this.isOpen)) this.#close(token);
  }

  #readText(piece: string, from: number, text: { start: string; end: string | null; escaped: boolean }) {
    const special = /["\\]/g;
    special.lastIndex = from + Number(text.escaped);
    let found = special.exec(piece);
    text.escaped = false;
    for (; found?.[0] === "\\"; found = special.exec(piece)) {
      text.escaped = found.index === piece.length - 1;
      special.lastIndex++;
    }
    const raw = piece.slice(from, found?.index);
    if (text.end === null && text.start.length + raw.length <= limits.logTextBytes) text.start += raw;
    else {
      const all = (text.end ?? text.start) + raw;
      if (text.end === null) text.start = all.slice(0, endLength);
      text.end = all.slice(-endLength);
    }
    if (!found) return piece.length;
    this.#text = null;
    this.#add(text.end === null ? unquoted(text.start) : ends(text.start, text.end));
    return found.index + 1;
  }

  #endWord(): void {
    const word = this.#word;
    this.#word = "";
    // Python writes these for numbers that JSON lacks.
    if (word !== "") this.#add(/^(?:NaN|-?Infinity)$/.test(word) ? null : parseJson(word));
  }

  #add(value: unknown): void {
    const inner = this.#open.at(-1);
    if (!inner || value === undefined) throw new BadJson("it is not JSON");
    this.#held += overhead + (typeof value === "string" ? value.length : 0);
    if (this.#held > limits.logRecordBytes)
      throw new BadJson(`it holds one record of over ${limits.logRecordBytes / 2 ** 20} MiB`);
    if ("list" in inner) inner.list.push(value);
    else if (inner.key !== null) {
      if (inner.key !== "__proto__") inner.fields[inner.key] = value;
      inner.key = null;
    } else if (typeof value === "string") inner.key = value;
    else throw new BadJson("it is not JSON");
  }

  #begin(bracket: string): void {
    const outer = this.#open.at(-1);
    const name = (outer && "key" in outer && outer.key) || "";
    const inner: Open = bracket === "[" ? { name, list: [] } : { name, fields: {}, key: null };
    if (outer) this.#add("list" in inner ? inner.list : inner.fields);
    if (this.#open.push(inner) > 200) throw new BadJson("it is nested too deeply");
  }

  #close(bracket: string): void {
    const closed = this.#open.pop();
    if (!closed || ("list" in closed ? bracket !== "]" : bracket !== "}" || closed.key !== null))
      throw new BadJson("it is not JSON");
    const [root = closed, inner] = [this.#open[0], this.#open.at(-1)];
    const isDue = inner && this.#held > partLength && "list" in inner && lists.test(inner.name);
    if ("list" in root || (inner && !isDue)) return;
    this.take(root.fields, this.#continues);
    this.#held = 0;
    this.#continues = inner !== undefined;
    // Of the lists that enclose it, only the item that is still being read stays.
    for (const one of this.#open)
      if ("list" in one) one.list.splice(0, one.list.length - Number(one !== inner));
  }
}
