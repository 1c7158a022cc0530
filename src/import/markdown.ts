import type { Identity } from "../contract/contract.js";

/** Without emphasis marks and comments. */
function plain(text: string): string {
  return text
    .replace(/<!--.*?-->/g, "")
    .replace(/\*+|`|(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])/gu, "")
    .trim();
}

/** A line without its list or quote mark, and a table's row as `label: value`. */
const bare = (line: string) =>
  plain(line.replace(/^\s*(?:[-*+>]|\d+[.)])\s+/, "").replace(/^\s*\|([^|]*)\|([^|]*)\|\s*$/, "$1: $2"));

/** The value of the first line such as `- **Name:** Nova` with one of these labels. A hint in brackets is none. */
export function labelled(text: string, ...labels: string[]): string | null {
  // A heading labels the line that follows it.
  const written = text.replace(/^#+[ \t]+([^:\n]+):?\n\s*(?=[^\s#][^:\n]*$)/gm, "$1: ").split("\n");
  const lines = written.map((line) => bare(line.replace(/^#+/, "")));
  for (const label of labels) {
    const pattern = new RegExp(`^${label}\\s*[:：]\\s*(.*)$`, "i");
    for (const [index, line] of lines.entries()) {
      const inline = pattern.exec(line)?.[1];
      if (inline === undefined) continue;
      // The template puts the value, or its hint, indented on the next line.
      const below = /^\s+[^\s-]/.test(written[index + 1] ?? "") ? (lines[index + 1] ?? "") : "";
      const value = inline || below;
      if (value && !/^[([<{].*[)\]>}]$/.test(value)) return value;
    }
  }
  return null;
}

/** A labelled name, without its quotes or what is said of it: `"Nova" (she/her) 🦞`. */
export function labelledName(text: string, ...labels: string[]): string | null {
  const [name = ""] = labelled(text, ...labels)?.split(/ [(—–-]|[,—]/) ?? [];
  return name.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{M}\p{N}+#]+$/gu, "") || null;
}

/** The list items under the first heading that matches, each on one line. */
function itemsUnder(text: string, heading: RegExp): string[] {
  const section = text
    .replaceAll("\u00a0", " ")
    .split(/^#{1,6}[ \t]+/m)
    .find((part, index) => index > 0 && heading.test(plain(part.split("\n")[0] ?? "")));
  const items = section?.match(/^(?:[-*+]|\d+[.)])[ \t]+.+(?:\n[ \t]+\S.*)*/gm) ?? [];
  return items.map((item) => plain(item.replace(/^\S+\s+/, "").replace(/\s+/g, " "))).filter(Boolean);
}

const word = String.raw`[\p{Lu}\p{Lo}](?:[\p{L}\p{M}\p{N}'’-]|\.(?=[\p{Lu}\p{N}]))*`;
const name = String.raw`["“]?(${word}(?:(?: |(?<=\b(?:Dr|Mr|Ms|Mrs|St))\. )(?!I\b)${word}){0,2})`;
const file = String.raw`(?:SOUL|Soul|soul|IDENTITY|Identity)(?:\.md)?`;
const patterns = (...sources: string[]) => sources.map((source) => new RegExp(source, "gmu"));

const introductions = patterns(
  String.raw`\b(?:[Yy]our|[Mm]y|YOUR|MY) (?:name is|name['’]s|NAME IS) ${name}`,
  `(?:^|[.!,:] )(?:[Yy]ou are|[Yy]ou['’]re|YOU ARE|I am|I['’]m)(?: called| named| known as)? ${name}`,
  String.raw`\b(?:You are|You['’]re|I am|I['’]m) an? [^.\n]{1,60}? (?:called|named) ${name}`,
  String.raw`\b(?:Call me|call you|(?:I|You) go by) ${name}`,
);
/** A title is weaker evidence: it can be about the file and not the agent. */
const titles = patterns(
  String.raw`^#+ ?\P{L}*${file}(?: ?[-–—:|]| of| for) ?\P{L}*${name}`,
  String.raw`^#+ ?\P{L}*${name}(?:['’]s| ?[-–—:|]) ${file}`,
  String.raw`^# \P{L}*(${word})(?:\P{L}*$|,| [-–—(])`,
  String.raw`^# \P{L}*${name}(?=\P{L}*$[\s\S]*\1 is\b)`,
);
/** "You are Acme's agent" names its owner. */
const noName = /^(an?|the|not|never|who|what|here|you|your|my|i|always|only|now|english|ai)\b|['’]s\b/i;
const aboutTheFile =
  /\b(soul|identity|persona(lity)?|character|core|system|prompt|instructions?|guide(lines)?|rules|role|overview|introduction|about|purpose|mission|context|template|assistant|agent|style|tone|voice|values|principles|boundaries|task|goals?|readme)\b/i;

/** The name that a text gives itself outright. */
export function nameIn(text: string): string | null {
  const said = text.split("\n").map(bare).join("\n");
  const found = (all: RegExp[]) =>
    all
      .flatMap((pattern) => [...said.matchAll(pattern)].flatMap(([, one]) => one ?? []))
      .filter((one) => !noName.test(one));
  // A name under a heading about the user is theirs.
  const own = text.replace(/^#+ .*\b(user|human|owner|customer)\b.*(\n(?!#).*)*/gim, "");
  return (
    labelledName(own, "name", "agent name", "designation") ??
    found(introductions)[0] ??
    found(titles).find((one) => !aboutTheFile.test(one)) ??
    null
  );
}

/** What free text states in so many words: its name, and what it lists under a heading of boundaries. */
export function statedIn(text: string): Partial<Identity> {
  const designation = nameIn(text);
  return {
    ...(designation && { designation }),
    mission: labelled(text, "mission"),
    boundaries: itemsUnder(
      text,
      /^\W*(?:my |your |hard )?(?:boundaries|red lines|limits|non-negotiables)\W*$/i,
    ),
  };
}
