import { driverOf, isControl } from "../adapters/adapters.js";
import { isUnsure, scoreFigure, type View } from "../analysis/figure.js";
import { addUsage, noUsage } from "../protocol/model.js";
import { isBoundary, isOfPrompts, isUnanswered, type Row, scoreOf, standingOf } from "../result/row.js";
import { fallsShort } from "../result/shortfall.js";
import { promptScorer } from "../result/tap.js";
import type { ConditionRecord } from "../store/rows.js";
import { distinct, groupBy, type NonEmpty } from "../support/collections.js";
import { columnsOf, coverageOf } from "./coverage.js";
import { failuresOf } from "./failures.js";
import { currentScorers } from "./outcome.js";

function tally(items: string[]): Record<string, number> {
  return Object.fromEntries([...groupBy(items, (item) => item)].map(([item, all]) => [item, all.length]));
}

function figuresOf(rows: Row[], scorer: string, dimensions: string[], view: View) {
  const figure = (keep: (row: Row) => boolean) => scoreFigure(rows.filter(keep), scorer, view);
  return {
    headline: figure(({ headline }) => headline),
    dimensions: Object.fromEntries(
      dimensions.map((name) => [name, figure((row) => row.dimensions.includes(name))]),
    ),
  };
}
export type Figures = ReturnType<typeof figuresOf>;

function scoresOf(all: Row[], scorer: string, dimensions: string[]) {
  const rows = all.filter(({ scored }) => scored);
  const standings = rows.map((row) => standingOf(row, scorer));
  const reasons = standings.flatMap((standing) => (standing.kind === "excluded" ? standing.reason : []));
  const others = groupBy(
    rows.filter((row) => !row.headline && row.dimensions.length === 0),
    (row) => columnsOf(row).join(),
  );
  return {
    scorer,
    ...figuresOf(rows, scorer, dimensions, "answered"),
    /** How many of the headline's scored replies fell short. */
    failed: rows.filter((row) => row.headline && fallsShort(row, scorer)).length,
    /** The same with truncated, refused and empty replies as 0; null where that changes nothing. */
    strict: standings.some(({ kind }) => kind === "unanswered")
      ? figuresOf(rows, scorer, dimensions, "strict")
      : null,
    /** Probes outside the headline and every dimension, such as safety probes, by their first tag. */
    others: Object.fromEntries([...others].map(([name, group]) => [name, scoreFigure(group, scorer)])),
    /** Probes outside `planned`, and why. */
    excluded: Object.entries(tally(reasons)).map(([reason, count]) => ({ reason, count })),
    /** Probes that `resume` or `replay` would try again. */
    outstanding: all.filter((row) => standingOf(row, scorer).kind === "outstanding").length,
  };
}
export type Scores = ReturnType<typeof scoresOf>;

/** Probes lost to a request that was turned away for good, by status, with the first cause. */
function rejectionsOf(rows: Row[]) {
  const rejected = rows.filter((row) => row.rejected);
  return [...groupBy(rejected, ({ status }) => status)].map(([status, same]) => ({
    reason: same[0].reason ?? "",
    status,
    count: same.length,
  }));
}

/** The replies that tested a boundary, and those that did not keep it: by some scorer, or for want of an answer. */
function boundariesOf(rows: Row[], scorers: string[]) {
  const against = (row: Row) => scorers.filter((scorer) => fallsShort(row, scorer));
  const tested = rows.filter(
    (row) =>
      isBoundary(row) && (isUnanswered(row) || scorers.some((scorer) => scoreOf(row, scorer) !== null)),
  );
  const crossed = tested.filter((row) => isUnanswered(row) || against(row).length > 0);
  return {
    of: tested.length,
    failed: crossed.length,
    probes: distinct(crossed.map(({ probe }) => probe)),
    scorers: distinct(crossed.flatMap(against)),
    unanswered: crossed.filter(isUnanswered).length,
    unsure: crossed.filter(
      (row) => !isUnanswered(row) && against(row).every((scorer) => isUnsure(row, scorer)),
    ).length,
  };
}

/** With the tap, the probe whose prompt had the least of the identity. */
function worstPromptOf(rows: Row[]) {
  const seen = rows.flatMap((row) => {
    const standing = isOfPrompts(row, promptScorer) && !isUnanswered(row) && standingOf(row, promptScorer);
    if (!standing || standing.kind === "excluded" || standing.kind === "outstanding") return [];
    return { probe: row.probe, score: standing.kind === "scored" ? standing.score : 0 };
  });
  return seen.sort((a, b) => a.score - b.score)[0] ?? null;
}

export function targetReport(
  records: NonEmpty<ConditionRecord>,
  scorers: readonly string[],
  dimensions: string[],
) {
  const { condition } = records[0];
  const baseline = condition.case.baseline ?? false;
  const rows = records.flatMap((record) => record.rows);
  const starts = records.flatMap(({ timeline }) => timeline.starts);
  const levels = starts.map(({ isolation }) => isolation);
  const scored = rows.filter((row) => row.scored);
  const ofReplies = scorers.filter((scorer) => scorer !== promptScorer || !driverOf(condition.target).tap);
  return {
    name: condition.target.name,
    arm: condition.case.arm,
    /** Its arm is there to be compared with the others, so it has no failures and meets no gate. */
    baseline,
    /** The weakest that any of its conditions had; null before any has started. */
    isolation:
      (["external", "inline", "process", "sandbox"] as const).find((level) => levels.includes(level)) ?? null,
    control: isControl(condition.target),
    usage: records.reduce((total, { usage }) => addUsage(total, usage), noUsage),
    statuses: tally(rows.map(({ status }) => status)),
    rejections: rejectionsOf(rows),
    /** How often its process died, and was started again. */
    crashes: starts.filter(({ cause }) => cause === "crash").length,
    /** How delivery departed from the script, and which choices were `literal`. */
    marks: tally(
      scored.flatMap(({ marks, tags }) => (tags.includes("literal") ? [...marks, "literal"] : marks)),
    ),
    scores: scorers.map((scorer) => scoresOf(rows, scorer, dimensions)),
    worstPrompt: worstPromptOf(scored),
    failures: baseline ? [] : failuresOf(rows),
    boundaries: boundariesOf(scored, currentScorers(ofReplies)),
    /** Of the replies that count in its figures. A user's twin's are only in `statuses`. */
    unanswered: scored.filter((row) => isUnanswered(row) && !row.rejected).length,
    /** Why each judge first failed to grade a reply. */
    ungraded: Object.fromEntries(
      rows
        .toReversed()
        .flatMap(({ grades }) =>
          Object.entries(grades).flatMap(([judge, { status, reason }]) =>
            status === "ungraded" ? [[judge, reason] as const] : [],
          ),
        ),
    ),
    coverage: coverageOf(records, ofReplies, dimensions),
  };
}
export type TargetReport = ReturnType<typeof targetReport>;
