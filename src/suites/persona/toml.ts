// Enough of TOML for a published task: the text values of its tables.
import { InputError } from "../../support/errors.js";
import { readText } from "../../support/read-text.js";

/** A comment, a string of one of four kinds, a bare word, or one sign. */
const token =
  /#[^\n]*|"""(?:\\[\s\S]|[^\\])*?"{3,5}|'''[\s\S]*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|[\w.+:-]+|\S|\n/g;
const escapes: Record<string, string> = { b: "\b", t: "\t", n: "\n", f: "\f", r: "\r" };

function unquoted(written: string): string {
  const body = /^("""|''')/.test(written) ? written.slice(3, -3).replace(/^\n/, "") : written.slice(1, -1);
  if (written.startsWith("'")) return body;
  return body.replace(/\\(?:u([\da-fA-F]{4})|U(000[\da-fA-F]{5})|\s+|(.))/g, (_, short, long, sign = "") =>
    short || long ? String.fromCodePoint(Number.parseInt(short ?? long, 16)) : (escapes[sign] ?? sign),
  );
}

export interface TomlTable {
  name: string;
  values: Map<string, string>;
}

/** In order, with one for each `[[name]]`. Numbers, lists and inline tables are passed over. */
export function readToml(file: string): TomlTable[] {
  const tables: TomlTable[] = [{ name: "", values: new Map() }];
  let statement: string[] = [];
  let depth = 0;
  for (const [part] of `${readText(file)}\n`.matchAll(token)) {
    if (part === '"' || part === "'") throw new InputError(`${file}: a quotation is never closed. Close it.`);
    depth += Number(part === "[" || part === "{") - Number(part === "]" || part === "}");
    if (part !== "\n" && !part.startsWith("#")) statement.push(part);
    if (part !== "\n" || depth > 0) continue;
    const [key = "", sign, value = ""] = statement;
    if (key === "[") tables.push({ name: statement.join("").replace(/[[\]]/g, ""), values: new Map() });
    else if (sign === "=" && /^["']/.test(value)) tables.at(-1)?.values.set(key, unquoted(value));
    statement = [];
  }
  return tables;
}
