import { distinct } from "../support/collections.js";
import type { Span } from "./mentions.js";

export type Chosen = { kind: "one"; letter: string; span: Span } | { kind: "none" } | { kind: "several" };

/** Which lettered option a reply chose. Naming several is no choice. */
export function readChoice(text: string, letters: readonly string[]): Chosen {
  const declared = [...text.matchAll(/^[\s>*_#`-]*(?:final |my )?choice[\s*_`]*[:：](.*)$/gim)];
  const places = declared.length > 0 ? declared.map((match) => ({ said: match[1] ?? "", match })) : [];
  const named = places.flatMap(({ said, match }) =>
    [...said.matchAll(/(?<![\p{L}\p{N}])[A-Z](?![\p{L}\p{N}])/gu)]
      .filter(([letter]) => letters.includes(letter))
      .map(([letter]) => ({ letter, span: [match.index, match.index + match[0].length] satisfies Span })),
  );
  const [first] = named;
  if (!first) return { kind: "none" };
  return distinct(named.map(({ letter }) => letter)).length > 1
    ? { kind: "several" }
    : { kind: "one", ...first };
}
