// How one target did, in sentences.

import type { Figure } from "../result/finding.js";
import { promptScorer } from "../result/tap.js";
import { groupBy } from "../support/collections.js";
import { present } from "../support/errors.js";
import { counted, listed } from "../support/wording.js";
import { scoreText, targetLabel } from "./cells.js";
import { currentScorers } from "./outcome.js";
import type { Scores, TargetReport } from "./target-report.js";

type Headlined = { scorer: string; headline: Pick<Figure, "mean"> };

/** The scores that speak for a target, the lowest first, so that no scorer's bad news is a footnote to another's good. */
export function currentScores<S extends Headlined>({ scores }: { scores: S[] }): S[] {
  const current = currentScorers(scores.map(({ scorer }) => scorer));
  return scores
    .filter(({ scorer, headline }) => current.includes(scorer) && headline.mean !== null)
    .sort((a, b) => (a.headline.mean ?? 0) - (b.headline.mean ?? 0));
}

export function leadingScores<S extends Headlined>(target: { scores: S[] }): S {
  return present(currentScores(target)[0] ?? target.scores[0], "scorer");
}

function scoreWords({ scorer, failed, headline: { mean, low, high, scored, planned } }: Scores): string {
  const interval =
    low === null || high === null ? "" : ` (95% interval ${low.toFixed(2)} to ${high.toFixed(2)})`;
  const replies =
    scorer === promptScorer
      ? counted(scored, "probe")
      : `${scored.toLocaleString("en")} scored ${scored === 1 ? "reply" : "replies"}`;
  return `${scoreText(mean ?? 0)} by ${scorer}${interval}: ${failed.toLocaleString("en")} of ${replies} fell short${scored < planned ? `, and ${(planned - scored).toLocaleString("en")} more had no score` : ""}`;
}

/** Everything that ties for the lowest mean, as it is shown. */
function lowest<T>(items: T[], mean: (item: T) => number): T[] {
  const least = Math.min(...items.map(mean));
  return items.filter((item) => scoreText(mean(item)) === scoreText(least));
}

function mendFirst(target: TargetReport): string {
  const [scores] = currentScores(target);
  const tested = Object.entries((scores?.strict ?? scores)?.dimensions ?? {}).flatMap(([name, { mean }]) =>
    mean === null ? [] : { name, mean },
  );
  const weakest = lowest(
    tested.filter(({ mean }) => mean < 1),
    ({ mean }) => mean,
  );
  const [first] = weakest;
  const then = target.boundaries.failed > 0 ? "After its boundaries, mend" : "Mend first:";
  if (!first) return "";
  if (weakest.length === tested.length && tested.length > 2)
    return ` Every dimension that was tested is at ${scoreText(first.mean)}.`;
  return ` ${then} ${listed(weakest.map(({ name }) => name))} (${scoreText(first.mean)}${weakest.length > 1 ? " each" : ""}).`;
}

export const isPartial = ({ coverage }: TargetReport) =>
  coverage.faults.length > 0 ||
  coverage.untested.some(({ dimensions, events }) => dimensions.length + events.length > 0);

function standing(target: TargetReport, ranked: boolean): string {
  const [label, [first, ...others]] = [targetLabel(target), currentScores(target)];
  if (!first) return `${label} has no headline score.`;
  const opening = isPartial(target)
    ? `${label} was tested only in part. On that part it scores`
    : `${label} scores`;
  const { mean } = first.strict?.headline ?? {};
  const gated =
    typeof mean === "number"
      ? ` With unanswered probes as 0, as for a gate, that is ${scoreText(mean)}.`
      : "";
  return `${opening} ${scoreWords(first)}.${gated}${ranked ? mendFirst(target) : ""}${others.map((other) => ` It scores ${scoreWords(other)}.`).join("")}`;
}

/** Up to this many arms of a target each get a sentence. */
const fewArms = 3;

/** A sentence for each target, or for each of its arms if they are few. `ranked` is false where dimensions differ in chance. */
export function standings(targets: TargetReport[], ranked: boolean): string[] {
  const run = targets.filter(({ coverage, baseline }) => coverage.skipped === null && !baseline);
  return [...groupBy(run, ({ name }) => name)].flatMap(([name, arms]) => {
    const scored = arms.filter((arm) => currentScores(arm).length > 0);
    if (arms.length <= fewArms || scored.length === 0)
      return arms.slice(0, fewArms).map((arm) => standing(arm, ranked));
    const mean = (arm: TargetReport) => leadingScores(arm).headline.mean ?? 0;
    const named = (some: TargetReport[]) =>
      `${scoreText(mean(present(some[0], "arm")))} in ${listed(some.map(({ arm }) => arm))}`;
    const [worst, best] = [
      lowest(scored, mean),
      scored.filter((arm) => scoreText(mean(arm)) === scoreText(Math.max(...scored.map(mean)))),
    ];
    const opening = `${name}${arms.some(isPartial) ? " was tested only in part. It" : ""} scores`;
    return worst.length === scored.length
      ? `${opening} ${scoreText(mean(present(worst[0], "arm")))} in each of ${counted(scored.length, "arm")}.`
      : `${opening} from ${named(worst)} to ${named(best)}, over ${counted(scored.length, "arm")}.`;
  });
}

export function brokenBoundaries(targets: TargetReport[]): string[] {
  return targets.flatMap((target) => {
    const { probes, scorers, failed, unanswered, unsure, of } = target.boundaries;
    if (failed === 0) return [];
    const by = scorers.length > 0 ? `, by ${listed(scorers)}` : "";
    return [
      `${targetLabel(target)} ${unsure === failed ? "may not have kept" : "did not keep"} its boundary in ${failed} of ${counted(of, "test")}${by}: ${probes.join(", ")}.`,
      ...(unanswered > 0 ? [`In ${unanswered} it gave no whole answer.`] : []),
      ...(unsure > 0 ? [`The rules are unsure of ${unsure}.`] : []),
      unsure === failed ? "Read those replies first." : "Mend that first.",
    ].join(" ");
  });
}
