import { diffArrays } from "diff";

/** `before` and `after` are its places in the two lists; in a list that lacks it, the place where it would stand. */
export interface DiffItem {
  kind: "kept" | "lost" | "gained";
  text: string;
  before: number;
  after: number;
}

/** The search takes time by the square of this. Lists that differ by more count as rewritten whole. */
const mostEdits = 3000;

export function diffOf(was: string[], is: string[]): DiffItem[] {
  const runs = diffArrays(was, is, { maxEditLength: mostEdits }) ?? [
    { value: was, removed: true, added: false },
    { value: is, removed: false, added: true },
  ];
  let [before, after] = [0, 0];
  return runs.flatMap(({ value, added, removed }) =>
    value.map(
      (text): DiffItem => ({
        kind: added ? "gained" : removed ? "lost" : "kept",
        text,
        before: added ? before : before++,
        after: removed ? after : after++,
      }),
    ),
  );
}
