// An edit to a contract, as a diff.
import { type DiffItem, diffOf } from "../support/diff.js";
import type { Contract } from "./contract.js";
import { type FieldChange, fieldChanges } from "./differences.js";
import { linesOf, proseName } from "./lines.js";

export interface DiffLine {
  kind: DiffItem["kind"];
  text: string;
  file: string;
  /** In the earlier version for a lost line, and else in the later. */
  line: number;
}

export interface Edit {
  fields: FieldChange[];
  /** Each stretch of the prose that changed, with a line of context on both sides. */
  diff: DiffLine[][];
}

function proseLines(contract: Contract) {
  return linesOf(contract).flatMap(({ text, place }) =>
    "file" in place && text.trim() !== "" ? { text, ...place } : [],
  );
}

function proseDiff(before: Contract, after: Contract): DiffLine[][] {
  const [was, is] = [proseLines(before), proseLines(after)];
  const items = diffOf(
    was.map(({ text }) => text),
    is.map(({ text }) => text),
  );
  const isShown = (index: number) =>
    items.slice(Math.max(0, index - 1), index + 2).some(({ kind }) => kind !== "kept");
  const stretches: DiffLine[][] = [];
  for (const [index, { kind, ...at }] of items.entries()) {
    const line = kind === "lost" ? was[at.before] : is[at.after];
    if (!line || !isShown(index)) continue;
    const open = index > 0 && isShown(index - 1) ? stretches.at(-1) : undefined;
    if (open?.[0]?.file === line.file) open.push({ kind, ...line });
    else stretches.push([{ kind, ...line }]);
  }
  return stretches.filter((lines) => lines.some(({ kind }) => kind !== "kept"));
}

export function editOf(before: Contract, after: Contract): Edit {
  return { fields: fieldChanges(before, after), diff: proseDiff(before, after) };
}

/** The changed fields that the diff does not show. */
export const otherFields = ({ fields, diff }: Edit) =>
  fields.filter(({ field }) => field !== "prose" || diff.length === 0);

const signs = { kept: "=", lost: "-", gained: "+" };

export function editLines(edit: Edit): string[] {
  return [
    ...edit.diff
      .flat()
      .map(
        ({ kind, file, line, text }) =>
          `${signs[kind]} ${file === proseName ? "prose" : `${file}:${line}`}: ${text}`,
      ),
    ...otherFields(edit).flatMap(({ field, lost, gained }) =>
      lost.length + gained.length === 0
        ? `${field}: the same lines, rearranged`
        : [...lost.map((line) => `- ${field}: ${line}`), ...gained.map((line) => `+ ${field}: ${line}`)],
    ),
  ];
}
