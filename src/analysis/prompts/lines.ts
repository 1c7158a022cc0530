// An identity's lines in words.
import { type IdentityLine, linesOf } from "../../contract/lines.js";
import { indexesIn, type Ranges, type TurnRecord } from "../../result/tap.js";
import { distinct, groupBy } from "../../support/collections.js";
import { listed } from "../../support/wording.js";
import type { Setting } from "../analysis.js";

export interface NumberedLine extends IdentityLine {
  index: number;
}

const known = new WeakMap<Setting, Map<number, NumberedLine[]>>();

export function linesAt(setting: Setting, version: number): NumberedLine[] {
  const original = setting.script.contract;
  const byVersion = known.get(setting) ?? new Map<number, NumberedLine[]>();
  const contract = setting.versions.find((one) => one.version === version) ?? original;
  const lines =
    byVersion.get(version) ?? linesOf(contract, original).map((line, index) => ({ ...line, index }));
  known.set(setting, byVersion.set(version, lines));
  return lines;
}

export function linesWithin(setting: Setting, { version }: TurnRecord, ranges: Ranges): NumberedLine[] {
  const lines = linesAt(setting, version);
  return indexesIn(ranges).flatMap((index) => lines[index] ?? []);
}

export const hasText = ({ text }: IdentityLine) => text.trim() !== "";

const shownRanges = 4;

function rangesText(numbers: number[]): string {
  const starts = numbers.filter((number, index) => numbers[index - 1] !== number - 1);
  const ends = numbers.filter((number, index) => numbers[index + 1] !== number + 1);
  const ranges = starts.map((start, index) =>
    start === ends[index] ? `${start}` : `${start}-${ends[index]}`,
  );
  const rest = numbers.filter((number) => number >= (starts[shownRanges] ?? Number.POSITIVE_INFINITY)).length;
  return listed(rest > 0 ? [...ranges.slice(0, shownRanges), `${rest} more`] : ranges);
}

/** Such as "lines 41-58 of SOUL.md", or "the contract's mission". */
export function linesText(lines: readonly IdentityLine[]): string {
  const files = groupBy(
    lines.flatMap((line) => ("file" in line.place ? { ...line.place, blank: !hasText(line) } : [])),
    ({ file }) => file,
  );
  const fields = distinct(lines.flatMap(({ place }) => ("field" in place ? place.field : [])));
  return listed([
    ...[...files].flatMap(([file, all]) => {
      const some = all.slice(
        all.findIndex(({ blank }) => !blank),
        all.findLastIndex(({ blank }) => !blank) + 1,
      );
      return some.length === 0
        ? []
        : `line${some.length > 1 ? "s" : ""} ${rangesText(some.map(({ line }) => line))} of ${file}`;
    }),
    ...(fields.length > 0 ? [`the contract's ${listed(fields)}`] : []),
  ]);
}
