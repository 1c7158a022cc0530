import { setMaxListeners } from "node:events";
import type { Rubric } from "../judge/rubric.js";
import type { Models } from "../model/gateway/models.js";
import { ModelError } from "../protocol/model-error.js";
import { isRejected, rulesVersion } from "../result/grade.js";
import { addReader, addScorer, dropScorerIfUnused, dropScorerIfUseless, scorersOf } from "../store/grades.js";
import { setGradingNote } from "../store/grading-note.js";
import { groupCommit } from "../store/group-commit.js";
import { type Ownership, own } from "../store/ownership.js";
import { catchUp, rescore } from "../store/rescore.js";
import type { Run } from "../store/runs.js";
import { scoringOf } from "../store/scoring.js";
import type { Store } from "../store/store.js";
import { InputError, messageOf } from "../support/errors.js";
import { budgetOf, withinBudget } from "./budget/ledger.js";
import { calibrationTasks } from "./calibrate.js";
import { chooseJudges } from "./choose-judges.js";
import type { RunContext } from "./context.js";
import { type Asked, gradingTasks, type JudgeTask } from "./judge-tasks.js";
import { chooseReader, readingTasks } from "./reader-tasks.js";

export interface ReplayRequest {
  /** Specs, or names of the run's judges. With none, and no `reader` or `rules`, the run's own are asked. */
  judges?: readonly string[];
  /** A model's spec. It settles the replies that the rules are unsure of. */
  reader?: string | undefined;
  /** Score an older run by today's rules too. A reader needs that, and so brings it about. */
  rules?: boolean;
  /** In place of each judge's own. */
  rubric?: Rubric | null;
  /** Also have them grade replies that are spoiled in known ways. */
  calibrate?: boolean;
}

export interface Replayed {
  /** The judges and the reader that were asked. */
  judges: string[];
  /** How many grades this replay added. */
  graded: number;
  /** How many it left for another replay. */
  left: number;
  /** Why it stopped asking a judge early. */
  note: string | null;
}

/** So many failed calls in a row mean that a judge is down, and each has already been retried. */
const failuresInARow = 8;

/** Who a request means. Throws an InputError for a bad spec or a missing key, before anything is stored. */
export function askedFor(store: Store, run: Run, request: ReplayRequest, models: Models) {
  const { judges: named = [], rubric = null, reader: spec = null, calibrate, rules } = request;
  const own = scoringOf(store, run.key);
  const forJudges = named.length > 0 || rubric !== null || calibrate;
  const judges = forJudges || (spec === null && !rules) ? chooseJudges(own.judges, named, rubric) : [];
  const reader = spec !== null || (!forJudges && !rules) ? chooseReader(own.readers, spec) : null;
  const metered = withinBudget(models, budgetOf(store, run));
  const all = [...judges, ...(reader ? [reader] : [])];
  for (const { model } of all) metered.get(model);
  return { judges, reader, names: all.map(({ name }) => name) };
}

/** Does every task that it can. One judge's fault halts that judge alone. */
async function work(tasks: () => Generator<JudgeTask>, ownership: Ownership, context: RunContext) {
  const { models, onEvent } = context;
  const broken = new AbortController();
  const signal = AbortSignal.any([context.signal, broken.signal]);
  setMaxListeners(0, signal);
  // A commit costs more than the rest of a grade, so no judge waits for one. A crash loses only the last moment's.
  const write = groupCommit(ownership.write, (commit) => setTimeout(commit, 200));
  let written = Promise.resolve();
  const halted = new Map<Asked, ModelError>();
  const failures = new Map<Asked, number>();
  let [total, done, graded] = [0, 0, 0];
  for (const _ of tasks()) total++;

  async function perform({ judge, retry, ask, keep }: JudgeTask): Promise<void> {
    const grade = await ask(models.get(judge.model), signal);
    written = write(() => keep(grade)).catch((error: unknown) => broken.abort(error));
    if (grade.status === "graded") graded++;
    if (isRejected(grade)) total--;
    else done++;
    const unreached = grade.raw === null && !isRejected(grade);
    if (grade.status !== "graded")
      onEvent?.({ kind: "ungraded", judge: judge.name, reason: grade.reason, unreached });
    onEvent?.({ kind: "grade", done, total });
    // Retries do not count, or a few replies that always fail would bar the way to the rest.
    const failed = unreached ? (failures.get(judge) ?? 0) + (retry ? 0 : 1) : 0;
    failures.set(judge, failed);
    if (failed >= failuresInARow)
      throw new ModelError("failed", `${failed} calls in a row failed. ${grade.reason}`);
  }

  const queue = tasks();
  async function worker(): Promise<void> {
    for (const task of queue) {
      if (signal.aborted) return;
      if (halted.has(task.judge)) continue;
      await perform(task).catch((error: unknown) => {
        if (error instanceof ModelError) halted.set(task.judge, error);
        else if (!signal.aborted) broken.abort(error);
      });
    }
  }
  await Promise.all(Array.from({ length: context.concurrency }, worker));
  await written;
  broken.signal.throwIfAborted();
  return { graded, left: total - graded, halted };
}

/**
 * Has judges grade the run's retained responses, and a reader read the unsure ones. It calls no target, overwrites nothing, and asks only what is
 * ungraded. Throws an InputError if the run is busy, or if a key or a model's name is wrong.
 */
export async function replayRun(run: Run, request: ReplayRequest, context: RunContext): Promise<Replayed> {
  const { store, signal } = context;
  const ownership = own(store, run);
  try {
    const models = withinBudget(context.models, budgetOf(store, run));
    const asked = askedFor(store, run, request, models);
    const { version } = scoringOf(store, run.key);
    if (version === rulesVersion) catchUp(store, run, ownership);
    const { judges, reader } = ownership.write(() => {
      if (version < rulesVersion && (request.rules || asked.reader)) rescore(store, run);
      return {
        judges: asked.judges.map((judge) => addScorer(store, run.key, judge)),
        reader: asked.reader && addReader(store, run.key, asked.reader),
      };
    });
    if (asked.names.length === 0) return { judges: [], graded: 0, left: 0, note: null };
    ownership.write(() => setGradingNote(store, run, null));
    const trials = request.calibrate ? calibrationTasks(store, run, judges) : [];
    function* tasks() {
      if (reader) yield* readingTasks(store, run, reader);
      if (judges.length > 0) yield* gradingTasks(store, run, judges);
      yield* trials;
    }
    const { graded, left, halted } = await work(tasks, ownership, { ...context, models });

    const wrong = [...halted].filter(([, { fault }]) => fault === "misconfigured");
    // A mistyped judge must not leave the run waiting for its grades for ever.
    for (const [{ hash, name }] of wrong) {
      if (!run.plan.judges.some((judge) => judge.name === name))
        ownership.write(() => dropScorerIfUnused(store, run.key, hash));
    }
    if (wrong.length > 0) throw new InputError(wrong.map(([, { message }]) => message).join("\n"));
    // Nor must one that was tried in a replay, gave no grade, and has now been replaced.
    if (judges.length > 0 && graded > 0 && left === 0) {
      const kept = new Set([...run.plan.judges, ...judges].map(({ name }) => name));
      for (const { kind, name, hash } of scorersOf(store, run.key))
        if (kind === "model" && !kept.has(name))
          ownership.write(() => dropScorerIfUseless(store, run.key, hash));
    }
    const [cause] = signal.aborted ? [signal.reason] : halted.values();
    const note = cause === undefined || left === 0 ? null : messageOf(cause);
    return { judges: asked.names, graded, left, note };
  } finally {
    ownership.release();
  }
}
