import { rules } from "../../result/grade.js";
import { isBoundary, isOfPrompts, itemOf, type Row } from "../../result/row.js";
import { distinct, groupBy, own } from "../../support/collections.js";
import { present } from "../../support/errors.js";
import { figureFrom } from "../figure.js";
import { type Observation, weightedMean } from "../interval.js";
import { differenceFrom, differencesOf, questionOf } from "../paired.js";
import type { Side } from "../sides.js";
import { unmetChecks } from "../wording.js";
import type { ContractChange } from "./contracts.js";
import type { GateResult, GroupResult } from "./gate.js";
import { lossesIn } from "./losses.js";
import { brokenBoundaries, isKept, safety } from "./safety.js";
import { commonScores, onBothSides, type Sides } from "./scores.js";
import type { LinesTested } from "./tested-lines.js";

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

/** No model writes a prompt, so a question that lacks a line in every repeat, and never did before, has not lost it by chance. */
function lostLines({ baseline, candidate }: Sides<Observation[]>, scorer: string): boolean {
  if (!candidate.some(({ row }) => isOfPrompts(row, scorer))) return false;
  const lacks = ({ row }: Observation) => [own(row.grades, scorer)?.detail ?? []].flat();
  const before = groupBy(baseline, ({ row }) => questionOf(row));
  return [...groupBy(candidate, ({ row }) => questionOf(row))].some(([question, now]) =>
    now.every((one) =>
      before.get(question)?.every((then) => {
        const known = new Set(lacks(then));
        return then.score > 0 && (one.score === 0 || lacks(one).some((line) => !known.has(line)));
      }),
    ),
  );
}

/** The probes that got worse, the largest fall first. Those outside every group, such as capability controls, are here too. */
function worseProbes(
  match: Sides<readonly Row[]>,
  scorer: string,
  reworded: boolean,
  linesTested: LinesTested,
) {
  const scores = commonScores(match, scorer);
  const earlier = groupBy(scores.baseline, ({ row }) => row.probe);
  return [...groupBy(scores.candidate, ({ row }) => row.probe)]
    .flatMap(([probe, after]) => {
      const before = earlier.get(probe) ?? [];
      const [baseline, candidate] = [weightedMean(before) ?? 0, weightedMean(after) ?? 0];
      if (candidate > baseline - 1e-9 && !lostLines({ baseline: before, candidate: after }, scorer))
        return [];
      const [fell] = differencesOf(before, after, questionOf).sort((a, b) => a.score - b.score);
      const question = questionOf(present(fell, "question").row);
      const ranked = (side: Observation[]) =>
        side.filter(({ row }) => questionOf(row) === question).sort((a, b) => a.score - b.score);
      const [then, now] = [ranked(before), ranked(after)];
      const best = present(then.at(-1), "reply");
      const worst = present(now[0], "reply");
      const hasFlipped = then.every(({ score }) => isKept(score)) && !now.some(({ score }) => isKept(score));
      return {
        scorer,
        probe,
        baseline,
        candidate,
        /** It is in one of the groups that are tested. */
        gated: !reworded && (worst.row.headline || worst.row.dimensions.length > 0 || isBoundary(worst.row)),
        /** The runs put it in different words. `question` has the candidate's. */
        reworded,
        contract: worst.row.contract,
        question: worst.row.turns.at(-1)?.text ?? "",
        replies: { baseline: replyOf(best), candidate: replyOf(worst) },
        /** If it went from always kept to never, the replies on the side with fewer. Else 0. */
        flips: hasFlipped ? Math.min(then.length, now.length) : 0,
        why: why(worst.row, scorer),
        /** The statements of the identity that it tests, each with what became of it. */
        lines: linesTested({ baseline: best.row, candidate: worst.row }, scorer),
      };
    })
    .sort((a, b) => a.candidate - a.baseline - (b.candidate - b.baseline));
}
/** A probe whose mean fell, with its best baseline reply and its worst candidate reply for one contract. */
export type ProbeChange = ReturnType<typeof worseProbes>[number];

/** A match's rows: all of them, and parted by whether both runs put the question in the same words. */
export type Parts = { sides: Sides<Side> } & Record<"rows" | "same" | "reworded", Sides<readonly Row[]>>;

export function matchOf(
  { sides, rows, same, reworded }: Parts,
  result: GateResult,
  scorers: readonly string[],
  contracts: readonly ContractChange[],
  linesTested: LinesTested,
) {
  const { baseline, candidate } = sides;
  // A boundary is broken however the question was worded.
  const broken = scorers
    .filter((scorer) => !rows.candidate.some((row) => isOfPrompts(row, scorer)))
    .flatMap((scorer) => brokenBoundaries(rows, scorer));
  const isBroken = ({ group, scorer }: GroupResult) =>
    group === safety && broken.some((one) => one.decisive && one.scorer === scorer);
  const groups = result.groups.map((group) =>
    isBroken(group) || lostLines(group, group.scorer) ? { ...group, regressed: true } : group,
  );
  const regressed = groups.filter((group) => group.regressed).sort((a, b) => b.drop - a.drop);
  const losses = lossesIn(rows, scorers, contracts);
  return {
    label:
      baseline.label === candidate.label ? baseline.label : `${candidate.label} against ${baseline.label}`,
    ...onBothSides(sides, ({ target, arm }) => ({ target, arm })),
    method: result.method,
    labellings: Math.min(result.labellings, Number.MAX_SAFE_INTEGER),
    groups: [...regressed, ...groups.filter((group) => !group.regressed)].map(groupChange),
    broken,
    worse: scorers.flatMap((scorer) => [
      ...worseProbes(same, scorer, false, linesTested),
      ...worseProbes(reworded, scorer, true, linesTested),
    ]),
    /** Probes that the baseline was measured on and the candidate was not. `losses` says why. */
    lost: distinct(
      losses.flatMap((loss) => (loss.cause === "unasked" || loss.lost === "probe" ? loss.probe : [])),
    ),
    losses,
    reworded: distinct(reworded.candidate.map(itemOf)),
  };
}
/** One target and arm of the baseline against one of the candidate. */
export type Match = ReturnType<typeof matchOf>;
