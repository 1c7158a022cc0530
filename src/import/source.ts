import * as z from "zod";
import type { Field } from "../contract/contract.js";
import { present } from "../support/errors.js";
import type { SourceFile } from "./sources.js";

/** Lines of a file, from 1. */
export interface Place {
  file: string;
  from: number;
  to: number;
}

export interface Found<T> {
  value: T;
  place: Place;
}

/** Where the draft found a field, or one item of a list. */
export interface Citation extends Place {
  field: Field;
  /** The item's place in its list; null for a field that is no list. */
  index: number | null;
}

/** From the first of some things in one file to the last. */
export function spanning(found: Found<unknown>[]): Place {
  const { place } = present(found[0], "passage");
  return { ...place, to: found.at(-1)?.place.to ?? place.to };
}

/** Prose to read fields from. */
export interface Text {
  text: string;
  /** `rules` say how the agent works and seldom who it is. Of `notes`, only a list of boundaries is read. */
  part: "identity" | "rules" | "notes";
  /** Where these lines of the text are. */
  placeOf(from: number, to: number): Place;
}

export const textOf = ({ name, text }: SourceFile, part: Text["part"]): Text => ({
  text,
  part,
  placeOf: (from, to) => ({ file: name, from, to }),
});

/** What may be the agent's name. */
export interface Candidate extends Found<string> {
  /** A `field` is where a format keeps the name. A `hint` is not enough alone, and an `alias` is only ever another name. */
  how: "field" | "label" | "naming" | "introduction" | "title" | "hint" | "alias";
  isTitle: boolean;
  /** Other names that were written with it: 楓（かえで）. */
  beside: string[];
}

/** What a file holds of an identity, and no more. */
export interface Source {
  format: string;
  /** What was left out, and why. */
  notes: string[];
  prose: string | null;
  texts: Text[];
  /** What the format has fields for. */
  names?: Candidate[];
  traits?: Found<string>[];
  /** What it says of the agent's user. */
  user?: Text[];
  /** The files whose lines its prose is made of. */
  files?: SourceFile[];
  workspace?: string;
}

/** Other people's optional fields: null, missing or of another type all mean that there is none. */
export const maybeText = z
  .union([z.string(), z.array(z.string()).transform((lines) => lines.join("\n"))])
  .transform((text) => text.trim())
  .catch("");
export const maybeTexts = z
  .union([z.string().transform((one) => [one]), z.array(maybeText)])
  .transform((items) => items.map((item) => item.trim()).filter(Boolean))
  .catch([]);

/** A name that JSON holds as a number is still a name. */
export const maybeName = z.union([z.string().trim(), z.number().transform(String)]).catch("");

/** Texts under their headings, leaving out the empty ones. */
export function proseOf(parts: [heading: string | null, text: string][]): string | null {
  const kept = parts.filter(([, text]) => text.trim() !== "");
  return (
    kept.map(([heading, text]) => (heading ? `## ${heading}\n\n${text.trim()}` : text.trim())).join("\n\n") ||
    null
  );
}

export function bullets(items: string[]): string {
  return items.map((item) => `- ${item}`).join("\n");
}
