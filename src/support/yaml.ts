import {
  Composer,
  Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  type Scalar,
  type YAMLMap,
} from "yaml";
import { InputError } from "./errors.js";
import { warnOfFile } from "./file-warnings.js";
import { fieldName } from "./issues.js";
import { limits } from "./limits.js";
import { misreadingsIn } from "./misreadings.js";

export interface Parsed {
  document: Document;
  /** An offset as `file:line`. */
  where(offset: number): string;
}

const tooDeep = `nested over ${limits.nesting} deep. Flatten it.`;
const fixes: Record<string, string> = {
  TAB_AS_INDENT: "Indent with spaces.",
  NON_STRING_KEY: "Put text that starts with { or {{ in quotes.",
};
const usualFix =
  "Check the indentation and the brackets, and quote text that holds : # { [ or starts with * & ! @.";

/** The parser's output, stopped at a limit before anything recurses through it or time is spent on it. */
function* boundedTokens(source: string, parser: Parser, where: Parsed["where"]) {
  let count = 0;
  for (const lexeme of new Lexer().lex(source)) {
    yield* parser.next(lexeme);
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > limits.nesting + 2) throw new InputError(`${where(parser.offset)}: ${tooDeep}`);
    if (++count > limits.yamlTokens)
      throw new InputError(
        `${where(parser.offset)}: over ${limits.yamlTokens} values and marks by here. Split the file.`,
      );
  }
  yield* parser.end();
}

export const offsetOf = (node: unknown) => (isNode(node) ? (node.range?.[0] ?? 0) : 0);

/** A word processor's quotes mean what straight ones do. */
function straighten(scalar: Scalar, where: Parsed["where"]): void {
  if (scalar.type !== "PLAIN" || typeof scalar.value !== "string") return;
  if (/^“[^”]*$/.test(scalar.value))
    throw new InputError(`${where(offsetOf(scalar))}: a curly quote is left open. Use straight quotes (").`);
  scalar.value = scalar.value.replace(/^[“„]([^“”]*)[”“]$|^‘([^‘]*)’$/, "$1$2");
}

function checkKeys(map: YAMLMap, where: Parsed["where"]): void {
  const seen = new Map<string, number>();
  for (const { key } of map.items) {
    const name = String(key).normalize("NFC").trim();
    const refuse = (why: string) => new InputError(`${where(offsetOf(key))}: ${name}: ${why}`);
    if (name === "__proto__") throw refuse("cannot be used as a name. Rename it.");
    const first = seen.get(name);
    if (first !== undefined) throw refuse(`is already set at ${where(first)}. Keep one of them.`);
    seen.set(name, offsetOf(key));
  }
}

/** How deep a value is and how many aliases it has, once they are all written out. */
interface Extent {
  depth: number;
  aliases: number;
}

function inspect(node: unknown, anchors: Map<string, Extent | "open">, where: Parsed["where"]): Extent {
  const refuse = (why: string) => new InputError(`${where(offsetOf(node))}: ${why}`);
  if (isAlias(node)) {
    const target = anchors.get(node.source);
    if (!target) throw refuse(`*${node.source} names no anchor. Put text that starts with * in quotes.`);
    if (target === "open") throw refuse("this alias contains itself. Write the value out.");
    return { depth: target.depth, aliases: target.aliases + 1 };
  }
  const anchor = isNode(node) ? node.anchor : undefined;
  if (anchor) anchors.set(anchor, "open");
  if (isScalar(node)) straighten(node, where);
  const extent = { depth: 0, aliases: 0 };
  const children = isMap(node)
    ? node.items.flatMap(({ key, value }) => [key, value])
    : isSeq(node)
      ? node.items
      : [];
  for (const child of children) {
    const { depth, aliases } = inspect(child, anchors, where);
    extent.depth = Math.max(extent.depth, depth + 1);
    extent.aliases += aliases;
  }
  if (isMap(node)) checkKeys(node, where);
  if (extent.depth > limits.nesting) throw refuse(tooDeep);
  if (extent.aliases > limits.yamlAliases)
    throw refuse(`expands over ${limits.yamlAliases} aliases. Write the values out.`);
  if (anchor) anchors.set(anchor, extent);
  return extent;
}

/** Without a Markdown fence round it. Every line keeps its number. */
export function unfenced(source: string): string {
  const fenced = /^\s*```[a-z]*\n/.test(source) && source.trimEnd().endsWith("\n```");
  return fenced
    ? source
        .trimEnd()
        .slice(0, -3)
        .replace(/```[a-z]*/, "")
    : source;
}

/** Undoes what copying from a chat or a web page adds, and keeps every line at its number. */
function asTyped(source: string): string {
  const bare = unfenced(source);
  const comments = /^\s*(\{|\/\/)/.test(bare) ? bare.replace(/^([ \t]*)\/\//gm, "$1#") : bare;
  return comments.replace(/^[ \xa0-]*(?:\w+:[ \xa0]*)?/gm, (lead) => lead.replaceAll("\xa0", " "));
}

/** One YAML or JSON document, within our limits, so that reading its value is safe. */
export function parseYaml(text: string, file: string): Parsed {
  const source = asTyped(text);
  const lines = new LineCounter();
  lines.addNewLine(0);
  const where = (offset: number) => `${file}:${lines.linePos(offset).line}`;
  // The library's own check for repeated keys takes quadratic time.
  const composer = new Composer({ merge: true, stringKeys: true, uniqueKeys: false });
  const tokens = boundedTokens(source, new Parser(lines.addNewLine), where);
  const documents = [...composer.compose(tokens, true, source.length)];
  // Before any refusal, since a comment that swallows a closing bracket is what explains it.
  warnOfFile(
    file,
    documents
      .flatMap(({ contents }) => misreadingsIn(contents, source))
      .map(({ offset, path, message }) => `${where(offset)}: ${fieldName(path)}: ${message}`),
  );
  const [fault] = documents.flatMap(({ errors, warnings }) => [...errors, ...warnings]);
  if (fault)
    throw new InputError(`${where(fault.pos[0])}: ${fault.message}. ${fixes[fault.code] ?? usualFix}`);
  const written = documents.filter(({ contents }) => !isScalar(contents) || contents.source !== "");
  const [document = new Document({}), second] = written;
  if (second)
    throw new InputError(
      `${where(offsetOf(second.contents))}: a second document starts here. Keep one in a file.`,
    );
  inspect(document.contents, new Map(), where);
  return { document, where };
}
