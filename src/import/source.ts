import * as z from "zod";
import type { Field, Identity } from "../contract/contract.js";
import type { SourceFile } from "./sources.js";

/** Where the draft found a field, or one item of a list. */
export interface Citation {
  field: Field;
  /** The item's place in its list; null for a field that is no list. */
  index: number | null;
  file: string;
  from: number;
  to: number;
}

/** What a file says of an identity, and no more. */
export interface Source {
  format: string;
  identity: Partial<Identity>;
  /** What was left out, and why. */
  notes: string[];
  /** The files whose lines its prose is made of. */
  files?: SourceFile[];
}

/** Other people's optional fields: null, missing or of another type all mean that there is none. */
export const maybeText = z.string().trim().catch("");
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
