import type { Row } from "../../result/row.js";
import { groupBy } from "../../support/collections.js";
import { observe } from "../figure.js";
import type { Observation } from "../interval.js";
import { questionOf } from "../paired.js";

/** One target and arm of each run. */
export interface Sides<T> {
  baseline: T;
  candidate: T;
}

export const sideNames = ["baseline", "candidate"] as const;

export function onBothSides<T, R>(sides: Sides<T>, work: (one: T, side: keyof Sides<T>) => R): Sides<R> {
  return { baseline: work(sides.baseline, "baseline"), candidate: work(sides.candidate, "candidate") };
}

/** The id of a row's contract, or for a twin that of the contract it mirrors. */
export const mirrored = ({ contract }: Row) => contract.replace(/~twin$/, "");

/** The headline, a dimension or safety, under one scorer. */
export interface Group extends Sides<Observation[]> {
  scorer: string;
  group: string;
}

/** The candidate's suite says what a probe weighs and where it counts, so that an edit there is no change of score. */
function restated(repeats: Observation[], current: Row | undefined): Observation[] {
  const place = (row?: Row) => `${row?.weight} ${row?.headline} ${row?.dimensions}`;
  if (!current || place(current) === place(repeats[0]?.row)) return repeats;
  const { weight, headline, dimensions } = current;
  return repeats.map(({ row, score }) => ({ row: { ...row, weight, headline, dimensions }, score }));
}

/** The scores of the questions that every repeat of both runs has scored. Unanswered ones are 0. */
export function commonScores(
  { baseline, candidate }: Sides<readonly Row[]>,
  scorer: string,
): Sides<Observation[]> {
  const complete = (rows: readonly Row[]) =>
    new Map(
      [...groupBy(rows, questionOf)].flatMap(([question, repeats]) => {
        const { scored } = observe(repeats, scorer, "strict");
        return scored.length === repeats.length ? [[question, scored] as const] : [];
      }),
    );
  const [before, after] = [complete(baseline), complete(candidate)];
  const shared = [...before.keys()].filter((question) => after.has(question));
  return {
    baseline: shared.flatMap((question) =>
      restated(before.get(question) ?? [], after.get(question)?.[0]?.row),
    ),
    candidate: shared.flatMap((question) => after.get(question) ?? []),
  };
}
