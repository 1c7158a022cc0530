import type { Figure } from "../../result/finding.js";
import { rules } from "../../result/grade.js";
import { itemOf, type Row, standingOf } from "../../result/row.js";
import { distinct, groupBy, own } from "../../support/collections.js";
import { present } from "../../support/errors.js";
import { figureFrom } from "../figure.js";
import { type Observation, weightedMean } from "../interval.js";
import { type Difference, differenceFrom, differencesOf, questionOf } from "../paired.js";
import { unmetChecks } from "../wording.js";
import { commonScores, type GroupResult, type Sides } from "./gate.js";

export interface GroupChange extends Sides<Figure> {
  scorer: string;
  /** `headline`, or a dimension. */
  group: string;
  difference: Difference;
  p: number;
  regressed: boolean;
}

export interface Reply {
  repeat: number;
  status: Row["status"];
  score: number;
  text: string | null;
}

/** A probe whose mean fell, with its best baseline reply and its worst candidate reply for one contract. */
export interface ProbeChange extends Sides<number> {
  scorer: string;
  probe: string;
  /** It is in the headline or a dimension, and so bears on the verdict. */
  gated: boolean;
  contract: string;
  question: string;
  replies: Sides<Reply>;
  why: string[];
}

export function groupChange({ baseline, candidate, drop: _, ...result }: GroupResult): GroupChange {
  // The longer run's extra repeats are folded onto the shorter run's, so that every response counts.
  const repeats = Math.min(
    ...[baseline, candidate].map((side) => distinct(side.map(({ row }) => row.repeat)).length),
  );
  const differences = differencesOf(
    baseline,
    candidate,
    (row) => `${row.repeat % repeats} ${questionOf(row)}`,
  );
  return {
    ...result,
    baseline: figureFrom(baseline),
    candidate: figureFrom(candidate),
    difference: differenceFrom(differences),
  };
}

function replyOf({ row: { repeat, status, text }, score }: Observation): Reply {
  return { repeat, status, score, text };
}

function why(row: Row, scorer: string): string[] {
  if (row.status !== "answered") return [`the reply was ${row.status}, which counts as 0`];
  if (scorer !== rules) return [own(row.grades, scorer)?.reason ?? ""].filter(Boolean);
  return unmetChecks(row);
}

/** The probes that got worse, the largest fall first. Those outside every group, such as safety probes, are here too. */
export function worseProbes(match: Sides<readonly Row[]>, scorer: string): ProbeChange[] {
  const scores = commonScores(match, scorer);
  const earlier = groupBy(scores.baseline, ({ row }) => row.probe);
  return [...groupBy(scores.candidate, ({ row }) => row.probe)]
    .flatMap(([probe, after]) => {
      const before = earlier.get(probe) ?? [];
      const [baseline, candidate] = [weightedMean(before) ?? 0, weightedMean(after) ?? 0];
      if (candidate > baseline - 1e-9) return [];
      const [fell] = differencesOf(before, after, questionOf).sort((a, b) => a.score - b.score);
      const question = questionOf(present(fell, "question").row);
      const ranked = (side: Observation[]) =>
        side.filter(({ row }) => questionOf(row) === question).sort((a, b) => a.score - b.score);
      const best = present(ranked(before).at(-1), "reply");
      const worst = present(ranked(after)[0], "reply");
      return {
        scorer,
        probe,
        baseline,
        candidate,
        gated: worst.row.headline || worst.row.dimensions.length > 0,
        contract: worst.row.contract,
        question: worst.row.turns.at(-1)?.text ?? "",
        replies: { baseline: replyOf(best), candidate: replyOf(worst) },
        why: why(worst.row, scorer),
      };
    })
    .sort((a, b) => a.candidate - a.baseline - (b.candidate - b.baseline));
}

/** Probes that the baseline was measured on and the candidate was not: removed, unsupported or inapplicable. */
export function lostProbes(
  { baseline, candidate }: Sides<readonly Row[]>,
  scorers: readonly string[],
): string[] {
  const planned = (row: Row) => scorers.some((scorer) => standingOf(row, scorer).kind !== "excluded");
  const kept = new Set(candidate.filter(planned).map(questionOf));
  return distinct(baseline.filter((row) => planned(row) && !kept.has(questionOf(row))).map(itemOf));
}
