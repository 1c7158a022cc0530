// Text drawn from lists whose entries may draw from other lists.
import * as z from "zod";
import { own } from "../support/collections.js";
import { present } from "../support/errors.js";
import { text } from "../support/fields.js";
import { type Random, shuffled } from "../support/random.js";

export const listsSchema = z.record(
  z.string().regex(/^[\w-]+$/, "is no name for a list. Use letters, digits and hyphens."),
  z.array(text).min(1),
);
export type Lists = z.output<typeof listsSchema>;

const draw =
  /(?<!\\)\{\{\s*(?:(any|same|lines|paragraphs)\.([\w-]+)|(number|rising)\.(\d{1,9})-(\d{1,9}))\s*\}\}/g;

/** The lists that a template draws from directly, or only those that it draws from in one way. */
export function listsIn(template: string, way?: "any"): string[] {
  return [...template.matchAll(draw)].flatMap(([, how, name]) => (name && (!way || how === way) ? name : []));
}

export const withoutDraws = (template: string) => template.replace(draw, "");

/** Whether the template itself has a part that is repeated to reach a size. */
export function stretches(template: string): boolean {
  return [...template.matchAll(draw)].some(([, how]) => how === "lines" || how === "paragraphs");
}

/** A part to repeat, once the size of the rest is known. */
interface Stretch {
  list: string;
  separator: string;
}

/** Draws the turns of one step. What it gives is still a template: a contract's variables are filled in later, once. */
export class Drawer {
  readonly #decks = new Map<string, string[]>();
  readonly #kept = new Map<string, string>();
  readonly #totals = new Map<string, number>();

  constructor(
    private readonly lists: Lists,
    private readonly random: Random,
    /** The tokens that a text will have once its variables are filled in. */
    private readonly measure: (template: string) => number,
  ) {}

  /** One turn of about this many tokens, or more if its fixed parts are longer. */
  turn(template: string, tokens: number): string {
    this.#kept.clear();
    this.#totals.clear();
    const parts = this.#parts(template);
    const fixed = parts.filter((part) => typeof part === "string");
    const room = (tokens - this.measure(fixed.join(""))) / (parts.length - fixed.length);
    return parts.map((part) => (typeof part === "string" ? part : this.#repeat(part, room))).join("");
  }

  entry(list: string): string {
    return this.#parts(this.#deal(list))
      .map((part) => (typeof part === "string" ? part : this.#repeat(part, 0)))
      .join("");
  }

  /** Dealt like cards, so that no entry comes again before the others have come. */
  #deal(list: string): string {
    if (!this.#decks.get(list)?.length)
      this.#decks.set(list, shuffled(present(own(this.lists, list), list), this.random));
    return present(this.#decks.get(list)?.pop(), list);
  }

  #repeat({ list, separator }: Stretch, room: number): string {
    const entries: string[] = [];
    let used = 0;
    do {
      const entry = this.entry(list);
      entries.push(entry);
      used += this.measure(entry + separator);
    } while (used + used / entries.length / 2 < room);
    return entries.join(separator);
  }

  #same(list: string): string {
    const entry = this.#kept.get(list) ?? this.entry(list);
    this.#kept.set(list, entry);
    return entry;
  }

  #number(how: string | undefined, from: string, to: string): string {
    const [low, high] = [Math.min(+from, +to), Math.max(+from, +to)];
    const drawn = low + Math.floor(this.random() * (high - low + 1));
    if (how === "number") return String(drawn).padStart(from.length, "0");
    const total = (this.#totals.get(`${from}-${to}`) ?? 0) + drawn;
    this.#totals.set(`${from}-${to}`, total);
    return String(total);
  }

  #parts(template: string): (string | Stretch)[] {
    const parts: (string | Stretch)[] = [];
    let at = 0;
    for (const match of template.matchAll(draw)) {
      const [whole, how, list, counting, from = "", to = ""] = match;
      parts.push(template.slice(at, match.index));
      at = match.index + whole.length;
      if (list === undefined) parts.push(this.#number(counting, from, to));
      else if (how === "any") parts.push(...this.#parts(this.#deal(list)));
      else if (how === "same") parts.push(this.#same(list));
      else parts.push({ list, separator: how === "lines" ? "\n" : "\n\n" });
    }
    return [...parts, template.slice(at)];
  }
}
