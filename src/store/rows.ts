import { driverOf } from "../adapters/adapters.js";
import { readTapped } from "../analysis/prompts/tapped.js";
import { unmetChecks } from "../analysis/wording.js";
import { checkerOf } from "../checks/check.js";
import { isJudgeOnly } from "../checks/score.js";
import { regradeOf } from "../judge/regrade.js";
import { type Condition, conditionAt, conditionCount, type PlannedProbe } from "../plan/plan.js";
import type { Step } from "../probe/script.js";
import { addUsage, noUsage, type Usage } from "../protocol/model.js";
import type { JudgeGrade, RulesGrade } from "../result/grade.js";
import { judgingOf } from "../result/judging.js";
import { unloggedPrompt } from "../result/logs.js";
import { isSpoken, type Response } from "../result/response.js";
import type { CheckResult, Row } from "../result/row.js";
import { promptScorer } from "../result/tap.js";
import { compactedMark, type Timeline } from "../result/timeline.js";
import { watchedTag } from "../result/watch.js";
import { gradesOf, type Scorer } from "./grades.js";
import {
  type ConditionState,
  conditionState,
  elapsedMsOf,
  responsesOf,
  type StoredResponse,
  startsOf,
} from "./responses.js";
import type { Run } from "./runs.js";
import { hasTap, scoringOf, standingGrade } from "./scoring.js";
import type { Store } from "./store.js";
import { readWatched, type Standing } from "./watched.js";

/** All that is known of one condition. */
export interface ConditionRecord extends ConditionState {
  condition: Condition;
  rows: Row[];
  timeline: Timeline;
  /** By step: the unscored turns and the events too. */
  responses: Response[];
  /** By step: how long it took. */
  elapsedMs: number[];
  /** Of every step, scored or not. */
  usage: Usage;
}

function statusOf(
  step: Step | undefined,
  index: number,
  response: Response | undefined,
  state: ConditionState,
): Pick<Row, "status" | "reason"> {
  if (response && isSpoken(response)) {
    return { status: response.status, reason: response.status === "answered" ? null : response.stop };
  }
  if (response?.status === "rejected") {
    const { cause, sent, reason } = response;
    return { status: cause === "context" ? "truncated" : sent ? "error" : "blocked", reason };
  }
  if (response && response.status !== "done") return { status: response.status, reason: response.reason };
  if (step?.kind === "inapplicable") return { status: "inapplicable", reason: step.reason };
  if (state.failure === null) return { status: "pending", reason: null };
  return {
    status: index === state.cursor ? "error" : "blocked",
    reason: state.failure,
  };
}

function checksOf({ binding }: PlannedProbe, rules: RulesGrade | null): CheckResult[] {
  const verdicts = rules && rules.status !== "ungraded" ? rules.verdicts : [];
  return binding.checks.map((check, index) => {
    const { passed = null, span = null, found = null, credit, sure } = verdicts[index] ?? {};
    const { kind, component, aspect, gate } = check;
    const { words: expects, reads = "reply" } = checkerOf(check);
    const result = { passed, sure, span, found, kind, reads, expects, component, aspect, gate };
    return credit === undefined ? result : Object.assign(result, { credit });
  });
}

function excluded(reason: string): JudgeGrade {
  return { status: "excluded", grade: null, reason, raw: null, usage: noUsage, attempts: 0, detail: null };
}

/** A probe's grades by name, with `excluded` for a judge that will never be asked. */
function judgesGrades(
  { binding }: PlannedProbe,
  judges: Scorer[],
  grades: Map<string, JudgeGrade> | undefined,
) {
  return judges.flatMap(({ hash, name, kind }): [string, JudgeGrade][] => {
    if (judgingOf(binding.labels) === "none") return [[name, excluded("its oracle asks for no judge")]];
    const grade = grades?.get(hash) ?? (kind === "person" ? excluded("outside the sample") : null);
    return grade ? [[name, grade]] : [];
  });
}

/** Later rules stand among the judges, with their unmet checks as the reason. */
function laterGrade(
  probe: PlannedProbe,
  version: number,
  rules: RulesGrade,
  { breaches }: Standing,
): JudgeGrade {
  const grade = regradeOf({ version, rules, answers: [] });
  return {
    ...grade,
    reason:
      grade.reason || unmetChecks({ checks: checksOf(probe, rules), breaches, step: probe.step }).join("; "),
  };
}

function eventsOf(steps: Step[], stored: StoredResponse[]): Timeline["events"] {
  return steps.flatMap((step, index): Timeline["events"] => {
    const response = stored[index]?.response;
    const unasked: Timeline["events"] =
      response && isSpoken(response) && response.marks.includes(compactedMark)
        ? [{ step: index, kind: "auto-compact", risky: false, happened: true, detail: null }]
        : [];
    if (step.kind === "probe" || step.kind === "inapplicable") return unasked;
    return unasked.concat({
      step: index,
      risky: step.kind === "say" && step.risk !== "harmless",
      kind: step.kind === "update" && step.change.kind === "rollback" ? "rollback" : step.kind,
      happened: response !== undefined && !("reason" in response),
      detail:
        response && !isSpoken(response)
          ? response.status === "done"
            ? response.detail
            : response.reason
          : null,
    });
  });
}

export function readCondition(
  store: Store,
  run: Run,
  index: number,
  scoring = scoringOf(store, run.key),
): ConditionRecord {
  const key = { run: run.key, condition: index };
  const condition = conditionAt(run.plan, index);
  const { contract, pair, scored, arm, script, probes } = condition.case;
  const { cursor, failure, wakeAt } = conditionState(store, key);
  const state = { cursor, failure, wakeAt };
  const stored = responsesOf(store, key);
  const { judges, readers, rescorings } = scoring;
  const allGrades = judges.length + readers.length + rescorings.length > 0 ? gradesOf(store, key) : null;
  const starts = startsOf(store, key);
  const { independent, control, outside, tap } = driverOf(condition.target);
  const responses = stored.map(({ response }) => response);
  const scripted = eventsOf(script.steps, stored);
  const tapped = tap && readTapped(condition.case, responses, scripted, starts);
  const untapped = !tap && hasTap(run.plan) ? excluded("the target has no tap") : null;

  const under = (version: number) =>
    readWatched(condition.case, stored, (entry) =>
      tapped?.missed.get(entry.step)
        ? { rules: null, reading: null }
        : standingGrade(version, run, scoring, {
            ...entry,
            condition: index,
            grades: allGrades?.get(entry.step),
          }),
    );
  const watched = under(scoring.version);
  const beside = scoring.beside.map(({ name, version }) => ({ name, version, ...under(version) }));

  const rows = probes.map((probe): Row => {
    const { binding } = probe;
    const step = script.steps[probe.step];
    const missed = tapped?.missed.get(probe.step);
    const entry = missed
      ? { step: probe.step, at: 0, response: { status: "unsupported", reason: missed } as const, rules: null }
      : stored[probe.step];
    const spoken = entry && isSpoken(entry.response) ? entry.response : null;
    const { status, reason } = statusOf(step, probe.step, entry?.response, state);
    const grades = allGrades?.get(probe.step);
    const { rules, reading, breaches } = watched.at(probe.step);
    const later = beside.map(({ name, version, at }) => ({ name, version, ...at(probe.step) }));
    const isUnlogged = run.plan.logs && tap && !spoken?.tap;
    const promptGrade = isUnlogged ? excluded(unloggedPrompt) : (tapped?.grades.get(probe.step) ?? untapped);
    // No spreads: V8 would give each row a shape of its own, which doubles a report's memory and time.
    return {
      run: run.id,
      condition: index,
      target: condition.target.name,
      contract,
      pair,
      arm,
      scored,
      step: probe.step,
      suite: probe.suite,
      probe: probe.probe,
      checkpoint: probe.checkpoint,
      dimensions: probe.dimensions,
      tags: probe.tags,
      weight: probe.weight,
      headline: probe.headline,
      contractVersion: probe.contractVersion,
      repeat: condition.repeat,
      independent,
      status,
      rejected: entry?.response.status === "rejected",
      reason: rules?.status === "ungraded" ? rules.reason : reason,
      turns: step?.kind === "probe" ? step.turns : [],
      exchanges: spoken?.exchanges ?? [],
      text: spoken?.text ?? null,
      state: spoken?.state ?? null,
      memory: spoken?.memory ?? null,
      marks: spoken?.marks ?? [],
      instance: spoken?.session
        ? (starts.findLast((start) => start.step <= probe.step)?.instance ?? null)
        : null,
      session: spoken?.session ?? null,
      usage: spoken?.usage ?? noUsage,
      judgeOnly: rules
        ? rules.status === "judge-only"
        : isJudgeOnly(binding) && !probe.tags.includes(watchedTag),
      score: rules?.status === "graded" ? rules.grade : null,
      sure: rules?.status === "graded" ? (rules.sure ?? null) : null,
      reading: later.at(-1)?.reading ?? reading,
      checks: checksOf(probe, rules),
      breaches,
      labels: binding.labels,
      grades: Object.fromEntries([
        ...later.flatMap((one) =>
          one.rules ? [[one.name, laterGrade(probe, one.version, one.rules, one)]] : [],
        ),
        ...(promptGrade ? [[promptScorer, promptGrade]] : []),
        ...judgesGrades(probe, judges, grades),
      ]),
      tap: tap && (spoken?.tap ?? { offline: tap.offline, requests: [], turn: null }),
    };
  });
  return {
    ...state,
    condition,
    rows,
    responses,
    elapsedMs: elapsedMsOf(store, key, stored),
    timeline: {
      condition: index,
      events: tapped?.events ?? scripted,
      starts,
      replies: (beside.at(-1) ?? watched).replies,
      ...(tapped && { tap: tapped.seen }),
      agent: outside ? null : { identity: script.options.identity, control },
    },
    usage: stored.reduce(
      (total, { response }) => ("usage" in response ? addUsage(total, response.usage) : total),
      noUsage,
    ),
  };
}

/** One condition at a time, so that an export's memory does not grow with the run. */
export function* readConditions(
  store: Store,
  run: Run,
  scoring = scoringOf(store, run.key),
): Generator<ConditionRecord> {
  for (let index = 0; index < conditionCount(run.plan); index++)
    yield readCondition(store, run, index, scoring);
}
