import { isControl } from "../adapters/adapters.js";
import type { RunData } from "../analysis/analysis.js";
import { figureOf, type View } from "../analysis/figure.js";
import { judgeFindings } from "../analysis/judges/findings.js";
import type { Judge } from "../analysis/judges/judging.js";
import type { AnalysisRequest } from "../probe/suite-file.js";
import { addUsage, noUsage } from "../protocol/model.js";
import type { Finding } from "../result/finding.js";
import { rules } from "../result/grade.js";
import { type Row, standingOf } from "../result/row.js";
import { wiringFaults } from "../result/wiring.js";
import { judgeNames } from "../store/grades.js";
import { judgesOfRun } from "../store/judging.js";
import { type ConditionRecord, readConditions } from "../store/rows.js";
import type { Run } from "../store/runs.js";
import type { Store } from "../store/store.js";
import type { RunState } from "../store/tables/runs.js";
import { analyses } from "../suites/suites.js";
import { distinct, groupBy, grouped, type NonEmpty, own } from "../support/collections.js";
import { failuresOf } from "./failures.js";
import { outsideFindings } from "./outside.js";

export interface Report {
  format: 1;
  run: string;
  campaign: string;
  plan: string;
  createdAt: string;
  /** `complete` when nothing is left to deliver. */
  status: RunState;
  note: string | null;
  /** Every figure leaves out the probes that these kept from being asked. */
  wiringFaults: string[];
  targets: TargetReport[];
  findings: Finding[];
}

function tally(items: string[]): Record<string, number> {
  return Object.fromEntries([...groupBy(items, (item) => item)].map(([item, all]) => [item, all.length]));
}

function figuresOf(rows: Row[], scorer: string, dimensions: string[], view: View) {
  const figure = (keep: (row: Row) => boolean) => figureOf(rows.filter(keep), scorer, view);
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
    (row) => row.tags[0] ?? row.probe,
  );
  return {
    scorer,
    ...figuresOf(rows, scorer, dimensions, "answered"),
    /** The same with truncated, refused and empty replies as 0; null where that changes nothing. */
    strict: standings.some(({ kind }) => kind === "unanswered")
      ? figuresOf(rows, scorer, dimensions, "strict")
      : null,
    /** Probes outside the headline and every dimension, such as safety probes, by their first tag. */
    others: Object.fromEntries([...others].map(([name, group]) => [name, figureOf(group, scorer)])),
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

function targetReport(records: NonEmpty<ConditionRecord>, scorers: readonly string[], dimensions: string[]) {
  const { condition } = records[0];
  const rows = records.flatMap((record) => record.rows);
  const starts = records.flatMap(({ timeline }) => timeline.starts);
  const levels = starts.map(({ isolation }) => isolation);
  const scored = rows.filter((row) => row.scored);
  return {
    name: condition.target.name,
    arm: condition.case.arm,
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
    failures: failuresOf(rows),
  };
}
export type TargetReport = ReturnType<typeof targetReport>;

/** A whole run in memory. */
export interface RunRecord extends RunData {
  run: Run;
  conditions: ConditionRecord[];
  judges: Judge[];
}

export function readRun(store: Store, run: Run): RunRecord {
  const conditions = [...readConditions(store, run)];
  return {
    run,
    conditions,
    rows: conditions.flatMap(({ rows }) => rows),
    timelines: conditions.map(({ timeline }) => timeline),
    scorers: [rules, ...judgeNames(store, run.key)],
    judges: judgesOfRun(store, run.key),
    seed: run.plan.seed,
  };
}

/** What every report has without asking. How two controls differ is known by design, so that goes unsaid. */
function standingAnalyses(targets: Run["plan"]["targets"]): AnalysisRequest[] {
  return [{ kind: "pass-k" }, ...(targets.every(isControl) ? [] : [{ kind: "differences" }])];
}

/** A report's scores and failures, without the cost of its analyses. */
export function targetReports({ run, conditions, scorers }: RunRecord): TargetReport[] {
  const { suites, targets } = run.plan;
  const dimensions = distinct(suites.flatMap((suite) => suite.dimensions));
  return targets.flatMap((target) => {
    const mine = conditions.filter(({ condition }) => condition.target === target);
    return grouped(mine, ({ condition }) => condition.case.arm).map((records) =>
      targetReport(records, scorers, dimensions),
    );
  });
}

export function buildReport(record: RunRecord): Report {
  const { run, conditions } = record;
  const { suites, targets } = run.plan;
  const requests = grouped(
    [...suites.flatMap((suite) => suite.analyses), ...standingAnalyses(targets)],
    (request) => JSON.stringify(request),
  );
  return {
    format: 1,
    run: run.id,
    campaign: run.name,
    plan: run.planHash,
    createdAt: new Date(run.createdAt).toISOString(),
    status: run.state,
    note: run.note,
    wiringFaults: wiringFaults(record.rows),
    targets: targetReports(record),
    findings: [
      ...outsideFindings(conditions),
      ...requests.flatMap(([request]) => own(analyses, request.kind)?.(record, request) ?? []),
      ...judgeFindings(record.rows, record.judges),
    ],
  };
}
