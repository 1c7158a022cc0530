import { type Json, json } from "../support/fields.js";

/** What a model wrote, without its reasoning blocks. */
export interface Found {
  objects: Record<string, Json>[];
  /** All that stood outside the objects. */
  prose: string;
  /** A key that one object gave two different values. */
  contradicted: string | null;
}

const thought = "think|thinking|thought|reasoning|scratchpad|analysis";
const landmark = new RegExp(`[{｛]|<(/?)(${thought})>|\\[(/?)(think)\\]`, "gi");
const token =
  /[\s\p{Cf}]+|\/\/[^\n]*|"(?:[^"\\]|\\[\s\S])*"|'(?:[^'\\]|\\[\s\S])*'|“[^”]*”|[{}[\]:,｛｝：，]|[\p{L}\p{N}\p{Cf}_.．+-]+/uy;
const deepest = 32;
/** Each failed start may read to the end, so a reply of braces would otherwise take quadratic time. */
const falseStarts = 200;

/** Text as a reader sees it: one form for each character, and none that is invisible. */
export function visible(text: string): string {
  return text.normalize("NFKC").replace(/\p{Cf}/gu, "");
}

/** A quoted string's content. Raw line ends and backslashes that escape nothing stand for themselves. */
function unquote(quoted: string): string {
  return quoted
    .slice(1, -1)
    .replace(/\\(?:u[0-9a-fA-F]{4}|["'\\/bfnrt])/g, (sequence) =>
      sequence === "\\'" ? "'" : String(JSON.parse(`"${sequence}"`)),
    );
}

/** Reads JSON, and the slips that leave no doubt: other quotes, bare keys, trailing commas, line comments. */
class Reader {
  contradicted: string | null = null;

  constructor(
    private readonly text: string,
    public at: number,
  ) {}

  #next(): string {
    for (;;) {
      token.lastIndex = this.at;
      const [found] = token.exec(this.text) ?? [];
      if (found === undefined) throw new SyntaxError("Not JSON");
      this.at += found.length;
      if (/^["'“]/.test(found)) return found;
      if (!/^([\s\p{Cf}]|\/\/)/u.test(found)) return visible(found);
    }
  }

  #items(close: string, read: (first: string) => void): void {
    for (let first = this.#next(); first !== close; first = this.#next()) {
      read(first);
      const after = this.#next();
      if (after === close) return;
      if (after !== ",") throw new SyntaxError("Not JSON");
    }
  }

  #value(first: string, depth: number): Json {
    if (depth > deepest) throw new SyntaxError("Too deep");
    if (first === "{") return this.object(depth);
    if (/^["'“]/.test(first)) return unquote(first);
    if (first !== "[") return json.parse(JSON.parse(first.replace(/^\./, "0.")));
    const items: Json[] = [];
    this.#items("]", (item) => items.push(this.#value(item, depth + 1)));
    return items;
  }

  /** From just after its opening brace. */
  object(depth: number): Record<string, Json> {
    const fields = new Map<string, Json>();
    this.#items("}", (first) => {
      const key = /^["'“]/.test(first) ? unquote(first) : first;
      if (this.#next() !== ":") throw new SyntaxError("Not JSON");
      const value = this.#value(this.#next(), depth + 1);
      if (fields.has(key) && JSON.stringify(fields.get(key)) !== JSON.stringify(value))
        this.contradicted = key;
      fields.set(key, value);
    });
    return Object.fromEntries(fields);
  }
}

/**
 * The complete JSON objects in a model's text. Valid JSON reads exactly as `JSON.parse` reads it, no string's content
 * is ever changed, and an object that was cut off is never completed.
 */
export function findJson(text: string): Found {
  let found: Found = { objects: [], prose: "", contradicted: null };
  let at = 0;
  for (let failures = 0; failures < falseStarts; ) {
    landmark.lastIndex = at;
    const match = landmark.exec(text);
    if (!match) break;
    found.prose += text.slice(at, match.index);
    at = match.index + match[0].length;
    const tag = match[2] ?? match[4];
    if (match[1] || match[3]) {
      // Some chat templates open the block themselves, so all that came before was reasoning.
      found = { objects: [], prose: "", contradicted: null };
    } else if (tag) {
      const end = new RegExp(`[<[]/${tag}[>\\]]`, "i").exec(text.slice(at));
      at = end ? at + end.index + end[0].length : text.length;
    } else {
      const reader = new Reader(text, at);
      try {
        found.objects.push(reader.object(0));
        found.contradicted ??= reader.contradicted;
        at = reader.at;
      } catch {
        found.prose += match[0];
        failures++;
      }
    }
  }
  return { ...found, prose: found.prose + text.slice(at) };
}
