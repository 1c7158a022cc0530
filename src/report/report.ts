import { isControl } from "../adapters/adapters.js";
import type { RunData } from "../analysis/analysis.js";
import { judgeFindings } from "../analysis/judges/findings.js";
import type { Judge } from "../analysis/judges/judging.js";
import { promptFindings } from "../analysis/prompts/finding.js";
import { identityCoverage } from "../analysis/statements/coverage.js";
import { watchFindings } from "../analysis/watch.js";
import type { AnalysisRequest } from "../probe/suite-file.js";
import { addUsage, noUsage } from "../protocol/model.js";
import type { Diagnosed } from "../result/finding.js";
import type { Reading } from "../result/reading.js";
import { hasOwnReply } from "../result/row.js";
import { wiringFaults } from "../result/wiring.js";
import { judgesOfRun } from "../store/judging.js";
import type { StepPrompt } from "../store/prompts.js";
import { type ConditionRecord, readConditions } from "../store/rows.js";
import type { Run } from "../store/runs.js";
import { hasTap, type Scoring, scorerNames, scoringOf } from "../store/scoring.js";
import type { Store } from "../store/store.js";
import { analyses, suiteKinds } from "../suites/suites.js";
import { distinct, grouped, own } from "../support/collections.js";
import { listed } from "../support/wording.js";
import { guideFindings } from "./guide.js";
import { withLogs, withLogTotals } from "./logs.js";
import { nextSteps } from "./next-steps/next-steps.js";
import { outsideFindings } from "./outside.js";
import { type TargetReport, targetReport } from "./target-report.js";
import { type Found, verdictSentences } from "./verdict.js";

export interface Report extends Found {
  /** What the run found, what it did not test, and what to mend first. Every format opens with these. */
  summary: string[];
}

/** A whole run in memory. */
export interface RunRecord extends RunData {
  run: Run;
  scoring: Scoring;
  conditions: ConditionRecord[];
  judges: Judge[];
  /** Set only where the prompts have been asked for. */
  prompts?: ((condition: number) => StepPrompt[]) | undefined;
}

export function readRun(store: Store, run: Run, scoring = scoringOf(store, run.key)): RunRecord {
  const conditions = [...readConditions(store, run, scoring)];
  return {
    run,
    scoring,
    conditions,
    rows: conditions.flatMap(({ rows }) => rows),
    timelines: conditions.map(({ timeline }) => timeline),
    scorers: scorerNames(scoring, run.plan),
    judges: judgesOfRun(store, run.key),
    seed: run.plan.seed,
  };
}

/** What every report has without asking. How two controls differ is known by design, so that goes unsaid. */
function standingAnalyses(targets: Run["plan"]["targets"]): AnalysisRequest[] {
  return [
    { kind: "pass-k" },
    { kind: "voice" },
    ...(targets.every(isControl) ? [] : [{ kind: "differences" }]),
  ];
}

/** A report's scores and failures, without the cost of its analyses. */
export function targetReports({ run, conditions, scorers }: RunRecord): TargetReport[] {
  const { suites, targets } = run.plan;
  const dimensions = distinct(suites.flatMap((suite) => suite.dimensions));
  return targets.flatMap((target) => {
    const mine = conditions.filter(({ condition }) => condition.target === target);
    return grouped(mine, ({ condition }) => condition.case.arm).map((records) =>
      withLogTotals(targetReport(records, scorers, dimensions), run.plan.logs),
    );
  });
}

function readerOf({ scoring, rows }: RunRecord): Report["reader"] {
  const last = scoring.readers.at(-1);
  if (!last) return null;
  const readings = rows.flatMap(({ reading }) => reading ?? []);
  const settlers = distinct(readings.flatMap(({ status, reader }) => (status === "settled" ? reader : [])));
  const count = (status: Reading["status"]) => readings.filter((reading) => reading.status === status).length;
  return {
    name: listed((settlers.length > 0 ? settlers : [last.name]).map((name) => name.replace(/^reader /, ""))),
    problem: readings.find(({ status }) => status !== "settled")?.reason ?? null,
    settled: count("settled"),
    unsettled: count("unsettled"),
    outstanding: count("outstanding"),
    usage: readings.reduce((total, { usage }) => addUsage(total, usage), noUsage),
  };
}

/** The losses that a report would diagnose, without the cost of its other analyses. */
export function diagnosedIn(record: RunRecord): Diagnosed[] {
  const replied = { ...record, rows: record.rows.filter(hasOwnReply) };
  const asked = record.run.plan.suites.flatMap((suite) => suite.analyses);
  const diagnoses = suiteKinds.flatMap(({ name, inVerdict, analysis }) => {
    const request = inVerdict && asked.find(({ kind }) => kind === name);
    return request ? analysis(replied, request) : [];
  });
  return [...diagnoses, ...watchFindings(replied)].flatMap(({ losses = [] }) => losses);
}

export const testedOnlyName = ({ run }: RunRecord, identities: Report["identities"]) =>
  run.state === "complete" &&
  !hasTap(run.plan) &&
  identities.length > 0 &&
  identities.every(({ onlyName }) => onlyName);

export function buildReport(record: RunRecord): Report {
  const { run, conditions } = record;
  const { suites, targets } = run.plan;
  const requests = grouped(
    [...suites.flatMap((suite) => suite.analyses), ...standingAnalyses(targets)],
    (request) => JSON.stringify(request),
  );
  // The tap's own answers say nothing of an agent, so no analysis of replies reads them.
  const replied = { ...record, rows: record.rows.filter(hasOwnReply) };
  const analysed = replied.rows.length === 0 && record.rows.length > 0 ? [] : requests;
  const { version, rescorings } = record.scoring;
  const findings = withLogs(run.plan.logs, [
    ...guideFindings(run.plan),
    ...promptFindings(record),
    ...watchFindings(replied),
    ...outsideFindings(conditions),
    ...analysed.flatMap(([request]) => own(analyses, request.kind)?.(replied, request) ?? []),
    ...judgeFindings(replied.rows, record.judges),
  ]);
  const identities = identityCoverage(record);
  const report: Found = {
    format: 1,
    run: run.id,
    campaign: run.plan.name,
    plan: run.planHash,
    suites: suites.map(({ id, version = 1 }) => ({ id, version })),
    createdAt: new Date(run.createdAt).toISOString(),
    status: run.state,
    note: run.note,
    wiringFaults: wiringFaults(record.rows),
    rules: { version, resumed: rescorings.some((later) => later.version === version) },
    reader: readerOf(record),
    targets: targetReports(record),
    findings,
    identities,
    onlyName: testedOnlyName(record, identities),
    nextSteps: nextSteps(record.conditions, findings, identities),
  };
  const {
    targets: _targets,
    findings: _findings,
    identities: _identities,
    nextSteps: _steps,
    ...head
  } = report;
  // The summary stands before the figures, for a person who opens the JSON.
  return { ...head, summary: verdictSentences(report), ...report };
}
