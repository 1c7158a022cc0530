import type { Figure } from "../result/finding.js";
import { suiteKinds } from "../suites/suites.js";
import { groupBy, sum } from "../support/collections.js";
import { present } from "../support/errors.js";
import { counted, listed } from "../support/wording.js";
import { targetLabel } from "./cells.js";
import { faultsOf } from "./failures.js";
import type { Report, Scores, TargetReport } from "./report.js";

/** Up to this many targets each get a sentence; more are summed up. */
const few = 3;

/** The scorer that speaks for a target: the rules, unless only judges could score it. */
export function leadingScores<S extends Pick<Scores, "headline">>({ scores }: { scores: S[] }): S {
  return present(scores.find(({ headline }) => headline.mean !== null) ?? scores[0], "scorer");
}

function scoreWords({ mean, low, high, scored, planned }: Figure): string {
  const interval =
    low === null || high === null ? "" : `95% interval ${low.toFixed(2)} to ${high.toFixed(2)}, `;
  return `${mean?.toFixed(2)} (${interval}${scored}/${planned} scored)`;
}

function weakest({ dimensions }: Scores): string {
  const short = Object.entries(dimensions)
    .flatMap(([name, { mean }]) => (mean !== null && mean < 1 ? { name, mean } : []))
    .sort((a, b) => a.mean - b.mean);
  const names = short.slice(0, 2).map(({ name }) => name);
  return names.length > 0 ? `, and is weakest in ${listed(names)}` : "";
}

function standing(target: TargetReport): string {
  const scores = leadingScores(target);
  if (scores.headline.mean === null) return "has no headline score";
  const others = target.scores.flatMap(({ scorer, headline: { mean } }) =>
    scorer === scores.scorer || mean === null ? [] : `${mean.toFixed(2)} by ${scorer}`,
  );
  const also = others.length > 0 ? `. It also scores ${listed(others)}` : "";
  return `scores ${scoreWords(scores.headline)} by ${scores.scorer}${weakest(scores)}${also}`;
}

function isClean(target: TargetReport): boolean {
  const { headline } = leadingScores(target);
  return target.failures.length === 0 && headline.scored > 0 && headline.scored === headline.planned;
}

function sentenceFor(target: TargetReport): string {
  const { length } = faultsOf(target);
  const failed = length > 0 ? `failed ${counted(length, "probe")}. It ` : "";
  return `${targetLabel(target)} ${isClean(target) ? "failed no probe. It " : failed}${standing(target)}.`;
}

/** Counts targets, over all their arms; for a lone target, its arms. */
function summingUp(targets: TargetReport[]): string[] {
  const lone = targets.every(({ name }) => name === targets[0]?.name);
  const groups = [...groupBy(targets, ({ name, arm }) => (lone ? arm : name))];
  const all = `${groups.length} ${lone ? "arms" : "targets"}`;
  const fails = (target: TargetReport) => faultsOf(target).length > 0;
  const headline = (target: TargetReport) => leadingScores(target).headline.mean ?? 1;
  const [lowest] = targets.filter(fails).sort((a, b) => headline(a) - headline(b));
  if (!lowest) return [`None of the ${all} failed a probe that was scored.`];
  const clean = groups.flatMap(([name, group]) => (group.every(isClean) ? name : []));
  const passed = clean.length > 0 && clean.length <= few ? `; ${listed(clean)} failed none` : "";
  return [
    `${groups.filter(([, group]) => group.some(fails)).length} of ${all} failed at least one probe${passed}.`,
    `The lowest, ${targetLabel(lowest)}, ${standing(lowest)}.`,
  ];
}

function targetSentences(targets: TargetReport[]): string[] {
  const measured = (target: TargetReport) =>
    faultsOf(target).length > 0 || leadingScores(target).headline.scored > 0;
  if (!targets.some(measured)) return ["No target has a headline score."];
  return targets.length <= few ? targets.map(sentenceFor) : summingUp(targets);
}

function gapSentences({ targets }: Report): string[] {
  const rejections = targets.flatMap((target) => target.rejections);
  const count = (...names: string[]) =>
    sum(targets.flatMap(({ statuses }) => names.map((name) => statuses[name] ?? 0))) -
    sum(rejections.flatMap(({ status, count }) => (names.includes(status) ? count : [])));
  const rejected = sum(rejections.map(({ count }) => count));
  const missing = count("error", "blocked", "pending");
  const unanswered = count("truncated", "refused", "empty");
  const ungraded = sum(targets.flatMap(({ scores }) => scores.map(({ outstanding }) => outstanding)));
  const are = (n: number) => (n === 1 ? "is" : "are");
  return [
    missing > 0 &&
      `These figures are partial: ${counted(missing, "probe")} ${are(missing)} still to be answered.`,
    missing === 0 &&
      ungraded > 0 &&
      `These figures are partial: ${counted(ungraded, "grade")} ${are(ungraded)} missing.`,
    unanswered > 0 &&
      `${counted(unanswered, "response")} ${are(unanswered)} truncated, refused or empty: left out of the means, and 0 for a gate.`,
    ...targets.map(
      (target) =>
        target.crashes > 0 &&
        `${targetLabel(target)} died ${counted(target.crashes, "time")}, and was started again.`,
    ),
    targets.some(({ isolation }) => isolation === "inline") &&
      "The agent ran inline: inside the evaluator's process, with no sandbox.",
    rejected > 0 &&
      `${counted(rejected, "probe")} ${are(rejected)} lost to requests that were turned away: left out of the means, 0 for a gate, and not sent again. The first: ${rejections[0]?.reason}`,
  ].filter((sentence) => sentence !== false);
}

/** A diagnosis says more than any score, so it is part of the verdict. */
function diagnoses({ findings }: Report): string[] {
  const kinds = suiteKinds.flatMap(({ name, inVerdict }) => (inVerdict ? name : []));
  const found = findings.filter(({ kind, summary }) => kinds.includes(kind) && summary.length > 0);
  return found.length > few ? [] : found.map(({ title, summary }) => `${title}. ${summary[0]}`);
}

/** What the run found, in a few plain sentences. Every format opens with them. */
export function verdictSentences(report: Report): string[] {
  return [
    ...report.wiringFaults,
    ...targetSentences(report.targets),
    ...diagnoses(report),
    ...gapSentences(report),
  ];
}

/** Says which targets are controls, or null when none is. */
export function controlsNote({ targets }: Report): string | null {
  if (!targets.some(({ control }) => control)) return null;
  const which = targets.every(({ control }) => control)
    ? "Every target here is"
    : "A target marked control is";
  return `${which} a rule-based stand-in. Controls show what the suite detects, and say nothing about any model.`;
}
