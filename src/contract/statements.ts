// An identity's prose as statements: the sentences that a probe can test.
import { blocksOf, sentencesOf } from "../support/markdown.js";
import type { Contract } from "./contract.js";

/** A sentence of prose, from and to a line of it. */
export interface ProseStatement {
  text: string;
  from: number;
  to: number;
  /** The nearest heading above it. */
  heading: string | null;
}

/** Letters and digits alone, so that marks, case and line ends do not keep two texts from matching. */
export function wordsOf(text: string): string {
  return (
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).join(" ");
}

/** Headings, code and front matter state nothing. */
export function proseStatements({ prose }: Pick<Contract, "prose">): ProseStatement[] {
  let heading: string | null = null;
  return blocksOf(prose ?? "").flatMap((block) => {
    if (block.kind === "heading") heading = block.text;
    if (block.kind !== "paragraph" && block.kind !== "item" && block.kind !== "row") return [];
    return sentencesOf(block).flatMap((sentence) => (wordsOf(sentence.text) ? { ...sentence, heading } : []));
  });
}
