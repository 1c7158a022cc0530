// A drafted contract as YAML, with a comment that says where each field came from.
import { Document, isMap, isNode, isSeq, type Node } from "yaml";
import type { Contract, Field } from "../../contract/contract.js";
import { distinct, groupBy } from "../../support/collections.js";
import { canonical } from "../../support/hash.js";
import { excerpt, inert } from "../../support/terminal.js";
import type { Draft } from "../draft.js";
import { type Proposals, withProposals } from "../propose.js";
import type { Citation } from "../source.js";

export const comment = (text: string) => ` ${inert(excerpt(text, 400))}`;
export const yamlText = (document: Document) => document.toString({ lineWidth: 0, blockQuote: "literal" });

/** A value without the fields that are empty, as a person would write it. */
export function filled(value: unknown): unknown {
  const text = JSON.stringify(value, (_key, item: unknown) =>
    item === null || (Array.isArray(item) && item.length === 0) ? undefined : item,
  );
  return text === undefined ? undefined : JSON.parse(text);
}

/** The node whose comment stands on the first line of this one. */
function firstLineOf(node: unknown): Node | null {
  if (isMap(node) && !node.flow) return firstLineOf(node.items[0]?.value);
  if (isSeq(node)) node.flow = true;
  return isNode(node) ? node : null;
}

const citationText = ({ file, from, to }: Citation) => `${file}:${from}${to > from ? `-${to}` : ""}`;
const citationStart = /^(?:,? [^:]*[^:\s]:\d+(?:-\d+)?(?![\w:]))+/;

/** What a person wrote in the comments on an item, as against what `import` did. */
export function commentsByHand(item: unknown): string[] {
  const nodes = distinct([item, isMap(item) && !item.flow ? item.items[0]?.value : null]).filter(isNode);
  return nodes
    .flatMap(({ commentBefore, comment }) => [commentBefore, comment?.replace(citationStart, "")])
    .flatMap((text) => text?.split("\n") ?? [])
    .filter((text) => text.trim() !== "" && !text.startsWith(" Model-written ("));
}

/** Writes each citation beside what it is for, wherever `contract`, which the document holds, has that now. */
export function cite(document: Document, contract: Contract, draft: Draft): void {
  const itemIn = (holder: Contract, field: Field, index: number | null): unknown => {
    const value = holder[field];
    return index !== null && Array.isArray(value) ? value[index] : value;
  };
  const keyOf = (holder: Contract, field: Field, index: number | null) =>
    `${field} ${canonical(itemIn(holder, field, index) ?? null)}`;
  const cited = groupBy(draft.citations, ({ field, index }) => keyOf(draft.contract, field, index));
  for (const field of distinct(draft.citations.map(({ field }) => field)).filter((one) => one !== "prose")) {
    const node = document.get(field, true);
    const places = isSeq(node) ? [...node.items.entries()] : [[null, node] as const];
    for (const [index, item] of places) {
      const citations = cited.get(keyOf(contract, field, index));
      const line = citations && firstLineOf(item);
      if (!line) continue;
      const text = comment(distinct(citations.map(citationText)).slice(0, 3).join(", "));
      const was = line.comment ?? "";
      line.comment = `${text}${was === text ? "" : was.replace(citationStart, "")}`;
    }
  }
  const sources = document.get("sources", true);
  for (const item of isSeq(sources) ? sources.items : []) if (isMap(item)) item.flow = true;
}

/** Each proposal is marked, with its passage. */
export function contractText(draft: Draft, proposals: Proposals | null): string {
  const contract = withProposals(draft.contract, proposals);
  const { version: _v, governance: _g, ...fields } = contract;
  const document = new Document(filled(fields));
  document.commentBefore = comment(
    `Drafted from this agent's ${draft.format}. Read it, and add what is missing.`,
  );
  cite(document, contract, draft);
  for (const field of ["values", "boundaries", "traits"] as const) {
    const list = document.get(field, true);
    for (const [index, { passage }] of (proposals?.[field] ?? []).entries()) {
      const item = isSeq(list) ? list.items[draft.contract[field].length + index] : null;
      if (isNode(item)) item.commentBefore = comment(`Model-written (${proposals?.by}), from: "${passage}"`);
    }
  }
  return yamlText(document);
}

/** A file of ours, under a comment with one sentence to a line. */
export function headedText(heading: string, content: object): string {
  const document = new Document({ format: 1, ...content }, { aliasDuplicateObjects: false });
  document.commentBefore = heading
    .split(/(?<=\.) /)
    .map(comment)
    .join("\n");
  return yamlText(document);
}
