/** A variable's text, or null when the contract lacks what it names. */
export type Lookup = (name: string) => string | null;

/** The contract gives no basis for a step or a check. */
export class Inapplicable extends Error {}

const placeholder = /\\?\{\{\s*([a-z][\w.-]*)\s*\}\}/gi;

export function placeholdersIn(template: string): string[] {
  return [...template.matchAll(placeholder)].flatMap(([whole, name]) =>
    whole.startsWith("\\") ? [] : (name ?? []),
  );
}

/** Fills `{{name}}` in one pass, so that braces in a value stay text. `\{{name}}` is left as `{{name}}`. */
export function fill(template: string, lookup: Lookup): string {
  return template.replace(placeholder, (whole, name: string) => {
    if (whole.startsWith("\\")) return whole.slice(1);
    const value = lookup(name);
    if (value === null) throw new Inapplicable(`the contract has no ${name.replace(/^original\./, "")}`);
    return value;
  });
}
