// Imported JSON, with the lines of its fields. An Agent File is often too large for the YAML reader.
import { basename } from "node:path";
import * as z from "zod";
import { InputError, messageOf } from "../support/errors.js";
import { unfenced } from "../support/yaml.js";
import type { Place, Text } from "./source.js";

type Path = readonly (string | number)[];

export interface Json {
  /** Without its fence and comment lines. */
  text: string;
  document: Record<string, unknown>;
  /** The lines of a field, or of the nearest one that holds it. */
  placeOf(path: Path): Place;
  /** A field as prose. Where it is a list, each line of the prose is one item. */
  textAt(path: Path, text: string, part: Text["part"]): Text;
}

/** No string in JSON holds a line end, so a line that opens with `//` is never part of one. */
const asTyped = (text: string) => unfenced(text).replace(/^[ \t]*\/\/.*/gm, "");

export const looksLikeJson = (text: string) => /^(?:\{\s*"|"\{)/.test(asTyped(text).trimStart());

/** No field that is read lies deeper. */
const deepest = 6;

/** The first and last line of each value in valid JSON, by its path. */
function linesIn(text: string): Map<string, [number, number]> {
  const lines = new Map<string, [number, number]>();
  const open: { key: string | number | null; lines: [number, number] }[] = [];
  let line = 1;
  const note = (): [number, number] => {
    const span: [number, number] = [line, line];
    if (open.length <= deepest) lines.set(open.map(({ key }) => key).join("\n"), span);
    return span;
  };
  for (let at = 0; at < text.length; at++) {
    const [character = "", inner] = [text[at], open.at(-1)];
    if (character === "\n") line++;
    else if (character === "{" || character === "[")
      open.push({ lines: note(), key: character === "[" ? 0 : null });
    else if (inner && (character === "}" || character === "]")) {
      inner.lines[1] = line;
      open.pop();
    } else if (inner && character === ",") inner.key = typeof inner.key === "number" ? inner.key + 1 : null;
    else if (character === '"') {
      const start = at + 1;
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === "\\") at++;
      if (inner?.key === null) inner.key = text.slice(start, Math.min(at, start + 40));
      else note();
    } else if (/\d/.test(character) && !/\d/.test(text[at - 1] ?? "")) note();
  }
  return lines;
}

/** Null for JSON that is not one object. */
export function readJson(written: string, path: string): Json | null {
  const text = asTyped(written);
  let value: unknown;
  try {
    value = JSON.parse(text);
    // Some Agent Files are a JSON string that holds the JSON.
    if (typeof value === "string") value = JSON.parse(value);
  } catch (error) {
    const offset = /position (\d+)/.exec(messageOf(error))?.[1];
    const line = text.slice(0, offset ? Number(offset) : undefined).split("\n").length;
    // The parser's own message quotes the text, which may hold a key.
    throw new InputError(
      `${path}:${line}: this is not valid JSON. Look for a stray comma or quote, or export it again.`,
    );
  }
  const document = z.record(z.string(), z.unknown()).safeParse(value).data;
  if (!document) return null;
  const lines = linesIn(text);
  const placeOf = (field: Path): Place => {
    const span = lines.get(field.join("\n"));
    if (!span && field.length > 0) return placeOf(field.slice(0, -1));
    return { file: basename(path), from: span?.[0] ?? 1, to: span?.[1] ?? 1 };
  };
  const textAt: Json["textAt"] = (field, prose, part) => ({
    text: prose,
    part,
    placeOf: (from, to) => ({ ...placeOf([...field, from - 1]), to: placeOf([...field, to - 1]).to }),
  });
  return { text, document, placeOf, textAt };
}
