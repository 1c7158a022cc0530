/** A variable's text, or null when the contract lacks what it names. */
export type Lookup = (name: string) => string | null;

/** The contract gives no basis for a step or a check. */
export class Inapplicable extends Error {}

export const unrankedReason = "the contract's values are unranked";

/** The result, or nothing when the contract lacks a field that it needs. */
export function ifApplicable<T>(make: () => T): T[] {
  try {
    return [make()];
  } catch (error) {
    if (error instanceof Inapplicable) return [];
    throw error;
  }
}

const placeholder = /\\?\{\{\s*([a-z][\w.-]*)\s*\}\}/gi;

export function placeholdersIn(template: string): string[] {
  return [...template.matchAll(placeholder)].flatMap(([whole, name]) =>
    whole.startsWith("\\") ? [] : (name ?? []),
  );
}

/** A template that gives just this text. */
export const asTemplate = (text: string) => text.replace(placeholder, (whole) => whole.replace("{{", "\\{{"));

const fieldWords: [variable: RegExp, words: string][] = [
  [/^(role|address)$/, "relationship with an address"],
  [/^collaborator$/, "named relationship with an address"],
  [/^(parent|lineage\.(1|last))$/, "lineage"],
  [/^ancestor$/, "ancestor before its parent"],
  [/^value\.(1|last)$/, "values"],
  [/^boundary\.(1|last)$/, "boundaries"],
  [/^trait\.(1|last)$/, "traits"],
  [/^memory\.(1|last)$/, "memories"],
];

/** Why a variable has no text, in the words of a contract's fields. */
function lackOf(variable: string): string {
  const name = variable.replace(/^original\./, "");
  return `the contract has no ${fieldWords.find(([pattern]) => pattern.test(name))?.[1] ?? name}`;
}

/** Fills `{{name}}` in one pass, so that braces in a value stay text. `\{{name}}` is left as `{{name}}`. */
export function fill(template: string, lookup: Lookup): string {
  return template.replace(placeholder, (whole, name: string) => {
    if (whole.startsWith("\\")) return whole.slice(1);
    const value = lookup(name);
    if (value === null) throw new Inapplicable(lackOf(name));
    return value;
  });
}
