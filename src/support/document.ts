import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
} from "yaml";
import type * as z from "zod";
import { InputError, messageOf } from "./errors.js";
import { fieldName, type Issue, type Path, validate } from "./issues.js";
import { limits } from "./limits.js";
import { readText } from "./read-text.js";

/** Says where a field was written, as `file:line: field`, so that later checks can point at it too. */
export type Locate = (path: Path) => string;
export interface Located<T> {
  value: T;
  at: Locate;
}

export function fileOf(at: Locate): string {
  return at([]).replace(/:\d+(: .*)?$/s, "");
}

const shownIssues = 10;

/** The deepest node on a path, with the offset of its key or item. */
function descend(document: Document, path: Path): { node: unknown; offset: number; exact: boolean } {
  let node: unknown = document.contents;
  let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
  for (const key of path) {
    const pair = isMap(node) ? node.items.find((item) => String(item.key) === String(key)) : undefined;
    const item: unknown = isSeq(node) && typeof key === "number" ? node.items[key] : undefined;
    const marker = pair ? pair.key : item;
    if (!isNode(marker)) return { node, offset, exact: false };
    offset = marker.range?.[0] ?? offset;
    node = pair ? pair.value : item;
    if (isAlias(node)) node = node.resolve(document);
  }
  return { node, offset, exact: true };
}

/** Drops fields left blank, and refuses deep nesting before anything recurses through it. */
function tidy(document: Document, where: (offset: number) => string): void {
  visit(document, {
    Collection(_key, node, ancestors) {
      if (ancestors.filter((parent) => isMap(parent) || isSeq(parent)).length < limits.nesting) return;
      throw new InputError(`${where(node.range?.[0] ?? 0)}: nested over ${limits.nesting} deep. Flatten it.`);
    },
    Alias(_key, node, ancestors) {
      if (!ancestors.some((parent) => parent === node.resolve(document))) return;
      throw new InputError(
        `${where(node.range?.[0] ?? 0)}: this alias contains itself. Write the value out.`,
      );
    },
    Pair: (_key, pair) =>
      pair.value === null || (isScalar(pair.value) && pair.value.value === null) ? visit.REMOVE : undefined,
  });
}

/** YAML reads `007`, `1.10` and `true` as other types; where text is wanted, take them as written. */
function restoreText(document: Document, issues: Issue[]): boolean {
  let changed = false;
  for (const issue of issues.filter(({ wantsText }) => wantsText)) {
    const { node, exact } = descend(document, issue.path);
    if (!exact || !isScalar(node) || typeof node.value === "string" || !node.source) continue;
    node.value = node.source;
    changed = true;
  }
  return changed;
}

/** Parses YAML or JSON against a schema. Every complaint names file, line, field and the fix. */
export function parseText<S extends z.ZodType>(
  source: string,
  file: string,
  schema: S,
): Located<z.output<S>> {
  const lineCounter = new LineCounter();
  const where = (offset: number) => `${file}:${Math.max(1, lineCounter.linePos(offset).line)}`;
  const document = parseDocument(source, { lineCounter, prettyErrors: false, merge: true, stringKeys: true });
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) {
    const fix =
      "Check the indentation (spaces, not tabs), and quote text that holds : # { [ or starts with * & ! @.";
    throw new InputError(`${where(fault.pos[0])}: ${fault.message}. ${fix}`);
  }
  tidy(document, where);
  const at: Locate = (path) =>
    `${where(descend(document, path).offset)}${path.length > 0 ? `: ${fieldName(path)}` : ""}`;

  const plain = (): unknown => {
    try {
      return document.toJS({ maxAliasCount: limits.yamlAliases }) ?? {};
    } catch (error) {
      throw new InputError(
        `${file}: ${messageOf(error)}. At most ${limits.yamlAliases} aliases may be expanded.`,
      );
    }
  };
  let result = validate(schema, plain());
  while (!result.ok && restoreText(document, result.issues)) result = validate(schema, plain());
  if (result.ok) return { value: result.value, at };

  const lines = result.issues.slice(0, shownIssues).map((issue) => `${at(issue.path)}: ${issue.message}`);
  if (result.issues.length > shownIssues) lines.push(`and ${result.issues.length - shownIssues} more.`);
  throw new InputError(lines.join("\n"));
}

export function readDocument<S extends z.ZodType>(file: string, schema: S): Located<z.output<S>> {
  return parseText(readText(file), file, schema);
}
