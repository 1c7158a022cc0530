// A probe that flips just when its own line is edited. The edit names it beforehand, so it is not one of many.
import { distinct, grouped } from "../../support/collections.js";
import { excerpt } from "../../support/terminal.js";
import { someOf } from "../wording.js";
import type { Match } from "./changes.js";

/** All kept on one side and none on the other is then one labelling in 20. */
export const flipsToBlame = 3;

const verbs = { went: "removed", changed: "changed", unchanged: "added text beside" };

/** A sentence for each line. It is `sure` where the line went, or the flip is beyond chance. */
export function editedLineFalls({ label, worse }: Match): { sure: boolean; text: string }[] {
  const falls = worse.flatMap(({ gated, flips, probe, lines }) => {
    const line =
      lines.find(({ fate }) => fate === "went") ??
      lines.find((one) => one.fate !== "unchanged" || one.added !== null);
    return gated && flips > 0 && line ? { probe, flips, line } : [];
  });
  return grouped(falls, ({ line }) => line.text).map((same) => {
    const [{ line }] = same;
    const went = line.fate === "went";
    const probes = someOf(distinct(same.map(({ probe }) => probe)));
    return {
      sure: went || same.some(({ flips }) => flips >= flipsToBlame),
      text: `${label}: the edit ${verbs[line.fate]} "${excerpt(line.text, 120)}" (${line.place}), and what tests it now fails: ${probes}.`,
    };
  });
}
