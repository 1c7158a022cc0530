// The values and traits that a text lists.
import type { Identity } from "../../contract/contract.js";
import { grouped } from "../../support/collections.js";
import type { Found } from "../source.js";
import { type Entry, entriesUnder, isPlaceholder, type Outline, type Passage } from "./outline.js";
import { has, opensWith, topicsOf, wordCount } from "./words.js";

const most = 10;

/** The items of "dry, brisk and kind", or none if it is a sentence. */
export function listedIn({ value, place }: Found<string>): Found<string>[] {
  const [sentence = ""] = value.slice(0, 400).split(/[.。;；](?:\s|$)|[。；]| ?[—–]| - /);
  const parts = sentence.split(/[,，、/·+]/);
  const items = parts
    .flatMap((part, at) => (at > 0 && at === parts.length - 1 ? part.split(/ (?:and|y|e|et|und|и) /) : part))
    .map((part) => part.trim())
    .filter((part) => /\p{L}/u.test(part));
  if (
    isPlaceholder(value) ||
    items.some((item) => wordCount(item) > 5 || /^(?:you|i|he|she|it)\b|[()（）:"]/i.test(item))
  )
    return [];
  if (items.length > 1 && / an? /.test(items[0] ?? "")) return [];
  // Only the list's first word has a capital for standing first.
  const isSentenceCase = items.length > 1 && items.slice(1).every((item) => /^\p{Ll}/u.test(item));
  return items.map((item, at) => ({
    value:
      at === 0 && isSentenceCase ? item.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase()) : item,
    place,
  }));
}

/** An entry's own items, without those of the lists inside them. */
function itemsOf({ passages }: Entry): Passage[] {
  const listed = passages.filter(({ kind }) => kind === "item");
  return listed.filter(({ above }) => above.at(-1) === listed[0]?.above.at(-1));
}

type Value = Identity["values"][number];

/** "Honesty: say when an order is late". A sentence is a rule, and names no value. */
function valueNamed({ value, place }: Found<string>): Found<Value>[] {
  const [, head = "", means = ""] =
    /^(.*?)(?:(?:[:：]|[.。](?= |$)|。| ?[—–]+| --? | \| | ?[(（](?=.*[)）]$))\s*(.*))?$/.exec(
      value.slice(0, 400),
    ) ?? [];
  const name = head.replace(/^\P{L}+/u, "").trim();
  if (!name || wordCount(name) > 4 || isPlaceholder(name) || opensWith("not", name) || has("never", name))
    return [];
  return [
    {
      value: { name, means: (/[(（]/.test(means) ? means : means.replace(/[)）]$/, "")).trim() || null },
      place,
    },
  ];
}

export function valuesIn(outlines: Outline[]): { values: Found<Value>[]; unranked: boolean } {
  for (const entry of outlines.flatMap((outline) => entriesUnder(outline, "values"))) {
    const items = entry.inline ? listedIn(entry.inline) : itemsOf(entry);
    const values = grouped(items.flatMap(valueNamed), ({ value }) => value.name.toLowerCase()).map(
      ([first]) => first,
    );
    if (values.length < 2 || values.length < items.length * 0.6) continue;
    const said = [
      entry.title,
      ...entry.passages.flatMap(({ kind, value }) => (kind === "line" ? value.slice(0, 160) : [])),
    ];
    const isRanked = said.some(
      (text) => topicsOf(text).includes("ranked") && !/\bno(?:t)?\b|in order to|不分/i.test(text),
    );
    // An order with a gap in it is not the text's order.
    return { values: values.slice(0, most), unranked: !isRanked || values.length < items.length };
  }
  return { values: [], unranked: false };
}

export function traitsIn(outlines: Outline[]): Found<string>[] {
  const entries = outlines.flatMap((outline) => entriesUnder(outline, "traits"));
  for (const entry of [
    ...entries.filter(({ inline }) => inline),
    ...entries.filter(({ inline }) => !inline),
  ]) {
    const [first] = entry.passages;
    const items = itemsOf(entry).filter(
      ({ value }) => value.length <= 120 && !/[:：]$/.test(value) && !isPlaceholder(value),
    );
    const listed = first && (entry.inline || first.kind === "line") ? listedIn(entry.inline ?? first) : [];
    const whole =
      entry.inline && entry.inline.value.length <= 160 && !isPlaceholder(entry.inline.value)
        ? [entry.inline]
        : [];
    const traits = entry.inline ? (listed.length > 0 ? listed : whole) : listed.length > 1 ? listed : items;
    if (traits.length > 0) return traits.slice(0, most).map(({ value, place }) => ({ value, place }));
  }
  return [];
}
