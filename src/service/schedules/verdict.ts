import { readConditions } from "../../store/rows.js";
import { NoSuchRun, type Run } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import type { Verdict } from "../../store/tables/service.js";
import { comparedYet } from "./comparing.js";
import { causesOf } from "./retry.js";

type Judgement =
  | { verdict: Exclude<Verdict, "pass" | "baseline">; summary: string[] }
  | { verdict: "pass" | "baseline"; summary: string[]; blind: string[] };

export const isFine = (verdict: Verdict) => verdict === "pass" || verdict === "baseline";

/**
 * How a scheduled run that has stopped stands against its baseline. With no baseline yet, it may become that.
 * Null until the comparison is ready.
 */
export function judgeScheduledRun(store: Store, run: Run, baseline: string | null): Judgement | null {
  if (run.state !== "complete")
    return {
      verdict: "incomplete",
      summary: [`Run ${run.id} is ${run.state}.`, ...causesOf(store, run)],
    };
  try {
    const compared = comparedYet(store, { baseline: baseline ?? run.id, candidate: run.id });
    if (!compared) return null;
    const { verdict, summary, blind } = compared;
    if (verdict === "regression") return { verdict, summary };
    // Against itself a run shows whether it can be compared at all. One that cannot is no baseline.
    if (verdict !== "pass")
      return { verdict: "incomparable", summary: [...summary, ...causesOf(store, run)] };
    if (baseline) return { verdict, summary, blind };
    // Nothing could ever be worse than a run with no answer.
    for (const { rows } of readConditions(store, run))
      if (rows.some(({ status }) => status === "answered"))
        return { verdict: "baseline", summary: [], blind };
    return { verdict: "incomparable", summary: [`Run ${run.id} has no answer, so it is no baseline.`] };
  } catch (error) {
    if (!(error instanceof NoSuchRun)) throw error;
    const fix = "Write another run's id as the schedule's `baseline`.";
    return {
      verdict: "incomparable",
      summary: [`The baseline, run ${baseline}, is not in the store. ${fix}`],
    };
  }
}
