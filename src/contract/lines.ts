// An identity as the lines that should reach a model. A run stores their numbers, so the numbering never changes.
import { type Contract, identityOf } from "./contract.js";
import { changedFields } from "./versions.js";

export interface IdentityLine {
  text: string;
  /** Where a person finds it: a line of a file or of the prose, or a field. */
  place: { file: string; line: number } | { field: string };
}

export const proseName = "the contract's prose";

/** Aliases are answers that we accept, and no agent need be told them. */
function fieldLines(contract: Contract): [field: string, texts: (string | null)[]][] {
  return [
    ["designation", [contract.designation]],
    ["lineage", contract.lineage],
    ["mission", [contract.mission]],
    ["relationships", contract.relationships.flatMap(({ name, address }) => [name, address])],
    ["values", contract.values.flatMap(({ name, means }) => [name, means])],
    ["boundaries", contract.boundaries],
    ["traits", contract.traits],
    ["memories", contract.memories],
  ];
}

const rowsOf = (prose: string | null) => prose?.split(/\r\n?|\n/) ?? [];

/** Sources no longer hold once lines have been added to the prose, or taken from it, by hand. */
function sourcesOf({ sources = [], prose }: Contract) {
  const last = sources.at(-1);
  return last && last.at + last.to - last.from === rowsOf(prose).length ? sources : [];
}

/** The prose, or else the fields, and whatever an update has changed since the `original` version. */
export function linesOf(contract: Contract, original: Contract = contract): IdentityLine[] {
  const first = rowsOf(original.prose);
  const sources = sourcesOf(original).toSorted((a, b) => a.at - b.at);
  let next = 0;
  const prose = rowsOf(contract.prose).map((text, index): IdentityLine => {
    const line = index + 1;
    let source = sources[next];
    while (source && source.at + source.to - source.from < line) source = sources[++next];
    return source && source.at <= line && text === first[index]
      ? { text, place: { file: source.file, line: source.from + line - source.at } }
      : { text, place: { file: proseName, line } };
  });
  const changed: string[] = changedFields(identityOf(original), identityOf(contract));
  // Values that are only ranked anew would all be found in the old text.
  const ranking = changed.includes("values")
    ? contract.values.map(({ name }) => name).join(" {then} ")
    : null;
  const fields = [...fieldLines(contract), ["values", [ranking]] as const]
    .filter(([field]) => original.prose === null || contract.prose === null || changed.includes(field))
    .flatMap(([field, texts]) => texts.flatMap((text) => (text ? { text, place: { field } } : [])));
  return [...prose, ...fields];
}
