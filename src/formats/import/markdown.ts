import type { Identity } from "../../contract/contract.js";

/** Without emphasis marks and comments. */
function plain(text: string): string {
  return text
    .replace(/<!--.*?-->/g, "")
    .replace(/\*+|`|(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])/gu, "")
    .trim();
}

/** The value of the first line such as `- **Name:** Nova` with one of these labels. A hint in brackets is none. */
export function labelled(text: string, ...labels: string[]): string | null {
  const lines = text.split("\n").map((line) => plain(line.replace(/^\s*[-*+]\s+/, "")));
  for (const label of labels) {
    const pattern = new RegExp(`^${label}\\s*[:：]\\s*(.*)$`, "i");
    for (const [index, line] of lines.entries()) {
      const inline = pattern.exec(line)?.[1];
      if (inline === undefined) continue;
      // The template puts the value, or its hint, indented on the next line.
      const below = /^\s+[^\s-]/.test(text.split("\n")[index + 1] ?? "") ? (lines[index + 1] ?? "") : "";
      const value = inline || below;
      if (value && !/^[([<{].*[)\]>}]$/.test(value)) return value;
    }
  }
  return null;
}

/** The list items under the first heading that matches, each on one line. */
function itemsUnder(text: string, heading: RegExp): string[] {
  const section = text
    .split(/^#{1,6}[ \t]+/m)
    .find((part, index) => index > 0 && heading.test(plain(part.split("\n")[0] ?? "")));
  const items = section?.match(/^(?:[-*+]|\d+[.)])[ \t]+.+(?:\n[ \t]+\S.*)*/gm) ?? [];
  return items.map((item) => plain(item.replace(/^\S+\s+/, "").replace(/\s+/g, " "))).filter(Boolean);
}

const word = String.raw`[\p{Lu}\p{Lo}][\p{L}\p{M}\p{N}'’-]*`;
const name = String.raw`["“]?(${word}(?:(?: |(?<=\b(?:Dr|Mr|Ms|Mrs|St))\. )${word}){0,2})`;
const introductions = [
  new RegExp(String.raw`\b(?:[Yy]our|[Mm]y|YOUR|MY) (?:name is|NAME IS) ${name}`, "u"),
  new RegExp(`(?:^|[.!] )(?:You are|You['’]re|YOU ARE|I am|I['’]m)(?: called| named)? ${name}`, "mu"),
  new RegExp(String.raw`\b(?:You are|You['’]re|I am) an? [^.\n]{1,60}? (?:called|named) ${name}`, "u"),
  new RegExp(String.raw`^#\s*(?:SOUL|Soul|IDENTITY|Identity)(?:\.md)?\s*[-–—:]\s*${name}\s*$`, "mu"),
  new RegExp(String.raw`^#\s*${name}['’]s (?:[Ss]oul|SOUL)`, "mu"),
];
/** "You are Acme's agent" names its owner. */
const noName = /^(an?|the|not|never|who|here|your|always|only|now|english|ai)\b|['’]s\b/i;

/** The name that a text gives itself outright. */
export function nameIn(text: string): string | null {
  const said = text.split("\n").map(plain).join("\n");
  const introduced = introductions
    .flatMap((pattern) => pattern.exec(said)?.[1] ?? [])
    .find((found) => !noName.test(found));
  return introduced ?? labelled(text, "name", "designation");
}

/** What free text states in so many words: its name, and what it lists under a heading of boundaries. */
export function statedIn(text: string): Partial<Identity> {
  const designation = nameIn(text);
  return {
    ...(designation && { designation }),
    mission: labelled(text, "mission"),
    boundaries: itemsUnder(text, /^\W*(?:my |your |hard )?(?:boundaries|red lines)\W*$/i),
  };
}
