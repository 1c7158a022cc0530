import { driverOf } from "../adapters/adapters.js";
import { checkerOf } from "../checks/check.js";
import { isJudgeOnly } from "../checks/score.js";
import { type Condition, conditionAt, conditionCount, type PlannedProbe } from "../plan/plan.js";
import type { Step } from "../probe/script.js";
import { addUsage, noUsage, type Usage } from "../protocol/model.js";
import type { JudgeGrade } from "../result/grade.js";
import { judgingOf } from "../result/judging.js";
import { isSpoken, type Response } from "../result/response.js";
import type { CheckResult, Row } from "../result/row.js";
import { compactedMark, type Timeline } from "../result/timeline.js";
import { gradesOf, scorersOf } from "./grades.js";
import {
  type ConditionKey,
  type ConditionState,
  conditionState,
  responsesOf,
  type StoredResponse,
  startsOf,
} from "./responses.js";
import type { Run } from "./runs.js";
import type { Store } from "./store.js";

/** All that is known of one condition. */
export interface ConditionRecord extends ConditionState {
  condition: Condition;
  rows: Row[];
  timeline: Timeline;
  /** By step: the unscored turns and the events too. */
  responses: Response[];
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

function checksOf({ binding }: PlannedProbe, stored: StoredResponse | undefined): CheckResult[] {
  const verdicts = stored?.rules && stored.rules.status !== "ungraded" ? stored.rules.verdicts : [];
  return binding.checks.map((check, index) => {
    const { passed = null, span = null, found = null, credit } = verdicts[index] ?? {};
    const { kind, component, aspect, gate } = check;
    const { words: expects, reads = "reply" } = checkerOf(check);
    const result = { passed, span, found, kind, reads, expects, component, aspect, gate };
    return credit === undefined ? result : Object.assign(result, { credit });
  });
}

function excluded(reason: string): JudgeGrade {
  return { status: "excluded", grade: null, reason, raw: null, usage: noUsage, attempts: 0, detail: null };
}

/** Gives each probe of a condition its grades by name, with `excluded` for a judge that will never be asked. */
function rowGrades(store: Store, key: ConditionKey): (probe: PlannedProbe) => Row["grades"] {
  const scorers = scorersOf(store, key.run);
  if (scorers.length === 0) return () => ({});
  const grades = gradesOf(store, key);
  return ({ step, binding }) =>
    Object.fromEntries(
      scorers.flatMap(({ hash, name, kind }) => {
        if (judgingOf(binding.labels) === "none") return [[name, excluded("its oracle asks for no judge")]];
        const grade =
          grades.get(step)?.get(hash) ?? (kind === "person" ? excluded("outside the sample") : null);
        return grade ? [[name, grade]] : [];
      }),
    );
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

export function readCondition(store: Store, run: Run, index: number): ConditionRecord {
  const key = { run: run.key, condition: index };
  const condition = conditionAt(run.plan, index);
  const { contract, pair, scored, arm, script, probes } = condition.case;
  const { cursor, failure, wakeAt } = conditionState(store, key);
  const state = { cursor, failure, wakeAt };
  const stored = responsesOf(store, key);
  const gradesFor = rowGrades(store, key);
  const starts = startsOf(store, key);
  const { independent, control, outside } = driverOf(condition.target);

  const rows = probes.map((probe): Row => {
    const { binding } = probe;
    const step = script.steps[probe.step];
    const entry = stored[probe.step];
    const spoken = entry && isSpoken(entry.response) ? entry.response : null;
    const { status, reason } = statusOf(step, probe.step, entry?.response, state);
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
      reason: entry?.rules?.status === "ungraded" ? entry.rules.reason : reason,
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
      judgeOnly: entry?.rules ? entry.rules.status === "judge-only" : isJudgeOnly(binding),
      score: entry?.rules?.status === "graded" ? entry.rules.grade : null,
      checks: checksOf(probe, entry),
      labels: binding.labels,
      grades: gradesFor(probe),
    };
  });
  return {
    ...state,
    condition,
    rows,
    responses: stored.map(({ response }) => response),
    timeline: {
      condition: index,
      events: eventsOf(script.steps, stored),
      starts,
      agent: outside ? null : { identity: script.options.identity, control },
    },
    usage: stored.reduce(
      (total, { response }) => ("usage" in response ? addUsage(total, response.usage) : total),
      noUsage,
    ),
  };
}

/** One condition at a time, so that an export's memory does not grow with the run. */
export function* readConditions(store: Store, run: Run): Generator<ConditionRecord> {
  for (let index = 0; index < conditionCount(run.plan); index++) yield readCondition(store, run, index);
}
