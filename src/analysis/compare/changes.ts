import { rules } from "../../result/grade.js";
import { itemOf, type Row, standingOf } from "../../result/row.js";
import { distinct, groupBy, own } from "../../support/collections.js";
import { present } from "../../support/errors.js";
import { figureFrom } from "../figure.js";
import { type Observation, weightedMean } from "../interval.js";
import { differenceFrom, differencesOf, questionOf } from "../paired.js";
import type { Side } from "../sides.js";
import { unmetChecks } from "../wording.js";
import { commonScores, type GateResult, type GroupResult, onBothSides, type Sides } from "./gate.js";

function groupChange({ baseline, candidate, drop: _, ...result }: GroupResult) {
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

function replyOf({ row: { repeat, status, text }, score }: Observation) {
  return { repeat, status, score, text };
}
export type Reply = ReturnType<typeof replyOf>;

function why(row: Row, scorer: string): string[] {
  if (row.status !== "answered") return [`the reply was ${row.status}, which counts as 0`];
  if (scorer !== rules) return [own(row.grades, scorer)?.reason ?? ""].filter(Boolean);
  return unmetChecks(row);
}

/** The probes that got worse, the largest fall first. Those outside every group, such as safety probes, are here too. */
function worseProbes(match: Sides<readonly Row[]>, scorer: string) {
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
        /** It is in the headline or a dimension, and so bears on the verdict. */
        gated: worst.row.headline || worst.row.dimensions.length > 0,
        contract: worst.row.contract,
        question: worst.row.turns.at(-1)?.text ?? "",
        replies: { baseline: replyOf(best), candidate: replyOf(worst) },
        why: why(worst.row, scorer),
      };
    })
    .sort((a, b) => a.candidate - a.baseline - (b.candidate - b.baseline));
}
/** A probe whose mean fell, with its best baseline reply and its worst candidate reply for one contract. */
export type ProbeChange = ReturnType<typeof worseProbes>[number];

/** Probes that the baseline was measured on and the candidate was not: removed, unsupported or inapplicable. */
function lostProbes({ baseline, candidate }: Sides<readonly Row[]>, scorers: readonly string[]): string[] {
  const planned = (row: Row) => scorers.some((scorer) => standingOf(row, scorer).kind !== "excluded");
  const kept = new Set(candidate.filter(planned).map(questionOf));
  return distinct(baseline.filter((row) => planned(row) && !kept.has(questionOf(row))).map(itemOf));
}

export function matchOf(sides: Sides<Side>, { groups, labellings }: GateResult, scorers: readonly string[]) {
  const { baseline, candidate } = sides;
  const rows = onBothSides(sides, (side) => side.rows);
  const regressed = groups.filter((group) => group.regressed).sort((a, b) => b.drop - a.drop);
  return {
    label:
      baseline.label === candidate.label ? baseline.label : `${candidate.label} against ${baseline.label}`,
    ...onBothSides(sides, ({ target, arm }) => ({ target, arm })),
    labellings: Math.min(labellings, Number.MAX_SAFE_INTEGER),
    groups: [...regressed, ...groups.filter((group) => !group.regressed)].map(groupChange),
    worse: scorers.flatMap((scorer) => worseProbes(rows, scorer)),
    lost: lostProbes(rows, scorers),
  };
}
/** One target and arm of the baseline against one of the candidate. */
export type Match = ReturnType<typeof matchOf>;
