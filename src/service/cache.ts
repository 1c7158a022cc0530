// Reports and comparisons of complete runs, remembered for as long as the store holds what they were made from.
import { auditRun } from "../analysis/audit/audit.js";
import type { CompareOptions } from "../analysis/compare/match.js";
import type { Sides } from "../analysis/compare/scores.js";
import { comparePair, readPair } from "../report/comparison.js";
import { buildReport, type RunRecord, readRun } from "../report/report.js";
import { findRun, findRunSummary } from "../store/runs.js";
import { fullStampOf } from "../store/stamp.js";
import { perStore, type Store } from "../store/store.js";

const mostKept = 8;

/**
 * What `compute` reads from these runs, with a stamp, or with none if they changed meanwhile. It throws if one
 * was deleted meanwhile, since half of it may have been read.
 */
export function stamped<T>(store: Store, runs: string[], compute: () => T) {
  const stamp = stampsOf(store, runs);
  const value = compute();
  return { value, stamp: stampsOf(store, runs) === stamp ? stamp : null };
}

const stampsOf = (store: Store, runs: string[]) => runs.map((run) => fullStampOf(store, run)).join("\n");

/** The stamp is read from the store at every use, so no writer, in any process, has to tell the cache. */
export function cache<T>() {
  const keptIn = perStore(() => new Map<string, { stamp: string; value: T }>());
  return (store: Store, runs: string[], options: object, compute: () => T): T => {
    const [kept, key] = [keptIn(store), JSON.stringify([runs, options])];
    const known = kept.get(key);
    kept.delete(key);
    const isComplete = runs.every((run) => findRunSummary(store, run).state === "complete");
    const { stamp, value } = known?.stamp === stampsOf(store, runs) ? known : stamped(store, runs, compute);
    if (isComplete && stamp !== null) kept.set(key, { stamp, value });
    for (const oldest of [...kept.keys()].slice(0, -mostKept)) kept.delete(oldest);
    return value;
  };
}

function ofOneRun<T>(compute: (record: RunRecord) => T) {
  const cached = cache<T>();
  return (store: Store, { id }: { id: string }): T =>
    cached(store, [id], {}, () => compute(readRun(store, findRun(store, id))));
}

export const reportOf = ofOneRun(buildReport);
export const auditOf = ofOneRun(auditRun);

const comparisons = cache<ReturnType<typeof comparePair>>();

export function comparisonOf(store: Store, references: Sides<string>, options: CompareOptions = {}) {
  const idOf = (reference: string) => findRunSummary(store, reference).id;
  const ids = { baseline: idOf(references.baseline), candidate: idOf(references.candidate) };
  return comparisons(store, [ids.baseline, ids.candidate], options, () =>
    comparePair(readPair(store, ids), options),
  );
}
