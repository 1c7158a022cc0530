// Stores what came of a scheduled run, with the alert that it calls for.
import type { Logger } from "pino";
import type { Schedule } from "../../plan/schedule.js";
import { addAlert } from "../../store/alerts.js";
import { hasJob } from "../../store/jobs.js";
import { findRun, findRunSummary, type RunSummary } from "../../store/runs.js";
import { setVerdict } from "../../store/schedules.js";
import type { Store } from "../../store/store.js";
import { releasedVerdicts } from "../../store/tables/service.js";
import type { Clock } from "../../support/clock.js";
import { baselineOf } from "./in-effect.js";
import { retryNotice } from "./retry.js";
import { isFine, judgeScheduledRun } from "./verdict.js";
import { alertBody } from "./webhook.js";

interface Alert {
  campaign: string;
  schedule: Schedule;
  run: RunSummary;
  topic: "regression" | "inconclusive" | "stalled" | "low-baseline";
  summary: string[];
}

/** The outbox takes each of a run's topics once. */
export function queueAlert(store: Store, { campaign, schedule, run, topic, summary }: Alert): void {
  if (!schedule.webhook) return;
  const event = topic === "regression" ? topic : "inconclusive";
  const baseline = baselineOf(store, campaign, schedule);
  const body = alertBody(`${run.id}/${topic}`, { event, campaign, run: run.id, baseline, summary });
  addAlert(store, { run: run.key, event: topic, campaign, body, dueAt: 0 });
}

/** A verdict and its alert are one write. False until the comparison is ready. */
export function recordVerdict(
  campaign: string,
  schedule: Schedule,
  id: string,
  { store, clock, log }: { store: Store; clock: Clock; log: Logger },
): boolean {
  const run = findRun(store, id);
  const baseline = baselineOf(store, campaign, schedule);
  const judgement = judgeScheduledRun(store, run, baseline);
  if (!judgement) return false;
  const { verdict, summary } = judgement;
  const stoppedByPerson = (run.state === "paused" || run.state === "cancelled") && !hasJob(store, run.key);
  const why = "blind" in judgement ? judgement.blind : stoppedByPerson ? [] : summary;
  store.transaction(() => {
    setVerdict(store, run.key, campaign, verdict, { baseline, why: why.slice(0, 3).join(" ") || null });
    if (why.length === 0) return;
    if (isFine(verdict)) {
      // Under the baseline's own run, so that it is said once and not every night.
      const low = findRunSummary(store, baseline ?? id);
      queueAlert(store, { campaign, schedule, run: low, topic: "low-baseline", summary: why });
      return;
    }
    const topic = verdict === "regression" ? verdict : "inconclusive";
    const said = [...summary, ...retryNotice(store, campaign, run, clock.now())];
    queueAlert(store, { campaign, schedule, run, topic, summary: said });
  });
  log[isFine(verdict) ? "info" : "warn"](
    { run: id, campaign, verdict: releasedVerdicts[verdict], summary },
    "run compared",
  );
  return true;
}
