import {
  type Alias,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Scalar,
  visit,
  type YAMLMap,
} from "yaml";
import * as z from "zod";
import { InputError, InputErrors, messageOf } from "./errors.js";
import { fieldName, type Issue, type Path, validate } from "./issues.js";
import { readText } from "./read-text.js";
import { remembered } from "./remembered.js";
import { offsetOf, type Parsed, parseYaml } from "./yaml.js";

/** Says where a field was written, as `file:line: field`, so that later checks can point at it too. */
export type Locate = (path: Path) => string;
export interface Located<T> {
  value: T;
  at: Locate;
}

export function fileOf(at: Locate): string {
  return at([]).replace(/:\d+(: .*)?$/s, "");
}

const pairsIn = remembered((map: YAMLMap) => new Map(map.items.map((pair) => [String(pair.key), pair])));

/** The library walks the whole document to resolve one. */
const targetsIn = remembered((document: Document) => remembered((alias: Alias) => alias.resolve(document)));

/** The deepest node on a path, with the offset of its key or item. */
function descend(document: Document, path: Path): { node: unknown; offset: number; exact: boolean } {
  let node: unknown = document.contents;
  let offset = offsetOf(node);
  for (const key of path) {
    const pair = isMap(node) ? pairsIn(node).get(String(key)) : undefined;
    const item: unknown = isSeq(node) && typeof key === "number" ? node.items[key] : undefined;
    const marker = pair ? pair.key : item;
    if (!isNode(marker)) return { node, offset, exact: false };
    offset = offsetOf(marker);
    node = pair ? pair.value : item;
    if (isAlias(node)) node = targetsIn(document)(node);
  }
  return { node, offset, exact: true };
}

function scalarAt(document: Document, path: Path): Scalar | null {
  const { node, exact } = descend(document, path);
  return exact && isScalar(node) ? node : null;
}

/** What the writer of a scalar meant, now that we know which type the field wants. */
function meaning({ value, source = "" }: Scalar, { expected }: Issue): unknown {
  if (value === null || value === undefined) return undefined;
  // YAML reads `007`, `1.10` and `true` as other types.
  if (expected === "string") return typeof value === "string" ? value : source;
  if (expected === "boolean" && /^(yes|on|true)$/i.test(source)) return true;
  if (expected === "boolean" && /^(no|off|false)$/i.test(source)) return false;
  return expected === "number" && /^-?\d+(\.\d+)?$/.test(source) ? Number(source) : value;
}

/** Rereads the scalars that the schema rejected, each once. Says whether any changed. */
function reread(document: Document, issues: Issue[], settled: Set<Scalar>): boolean {
  const before = settled.size;
  for (const issue of issues) {
    const scalar = scalarAt(document, issue.path);
    if (!scalar || settled.has(scalar) || meaning(scalar, issue) === scalar.value) continue;
    scalar.value = meaning(scalar, issue);
    settled.add(scalar);
  }
  return settled.size > before;
}

/** A field left blank is a field left out. It goes only once the schema has said that it may. */
function dropBlanks(document: Document): void {
  visit(document, {
    Pair: (_key, { value }) => (isScalar(value) && value.value === undefined ? visit.REMOVE : undefined),
  });
}

function validated<S extends z.ZodType>(parsed: Parsed, file: string, schema: S): Located<z.output<S>> {
  const { where } = parsed;
  let { document } = parsed;
  const at: Locate = (path) =>
    `${where(descend(document, path).offset)}${path.length > 0 ? `: ${fieldName(path)}` : ""}`;
  const plain = (): unknown => {
    try {
      return document.toJS({ maxAliasCount: -1 }) ?? {};
    } catch (error) {
      throw new InputError(`${file}: ${messageOf(error)}. Write the value out.`);
    }
  };
  const settled = new Set<Scalar>();
  let result = validate(schema, plain());
  // Rereading changes scalars to suit this schema, and the next one must see them as they were written.
  if (!result.ok) document = document.clone();
  while (!result.ok && reread(document, result.issues, settled)) result = validate(schema, plain());
  if (result.ok && [...settled].some(({ value }) => value === undefined)) {
    dropBlanks(document);
    result = validate(schema, plain());
  }
  if (result.ok) return { value: result.value, at };

  const lines = result.issues.map(({ path, message, expected }) => {
    const scalar = scalarAt(document, path);
    const nothing = expected === "string" && scalar?.value === undefined && scalar?.source;
    return `${at(path)}: ${nothing ? `${nothing} means no value. Write some text, or "${nothing}" in quotes.` : message}`;
  });
  throw new InputErrors(lines);
}

/** A YAML or JSON file, parsed once however many readers look at it. */
export interface ParsedFile {
  file: string;
  /** Its fields, unchecked, to tell which kind of file it is. */
  fields(): Record<string, unknown>;
  /** Every complaint names file, line, field and the fix. */
  read<S extends z.ZodType>(schema: S): Located<z.output<S>>;
}

export function parseFile(file: string, text = readText(file)): ParsedFile {
  const parsed = parseYaml(text, file);
  return {
    file,
    fields: () => validated(parsed, file, z.looseObject({})).value,
    read: (schema) => validated(parsed, file, schema),
  };
}

export function readDocument<S extends z.ZodType>(file: string, schema: S): Located<z.output<S>> {
  return parseFile(file).read(schema);
}
