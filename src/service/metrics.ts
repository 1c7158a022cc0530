import type { Handler } from "hono";
import { Gauge, Registry } from "prom-client";
import { findRunSummary } from "../store/runs.js";
import { lastStoppedRun } from "../store/schedules.js";
import { releasedVerdicts } from "../store/tables/service.js";
import { figuresOf } from "./dashboard/figures.js";
import type { Service } from "./service.js";

/** Each schedule's state, for Prometheus. It is read from the store at each request, so a restart loses nothing. */
export function metrics({ store, scheduler }: Service): Handler {
  return async (context) => {
    const registry = new Registry();
    const gauge = (name: string, help: string, ...labels: string[]) =>
      new Gauge({
        name: `selfsame_schedule_${name}`,
        help,
        labelNames: ["campaign", ...labels],
        registers: [registry],
      });
    const score = gauge(
      "last_score",
      "The last run's overall score, from 0 to 1.",
      "target",
      "arm",
      "scorer",
    );
    const verdict = gauge("last_verdict", "1 for the last run's verdict, and 0 for the others.", "verdict");
    const age = gauge("last_run_age_seconds", "How long ago the last run began.");
    const next = gauge("next_run_timestamp_seconds", "When the next run is due.");
    const unsent = gauge("unsent_alerts", "Alerts that wait for the webhook.");
    const problem = gauge(
      "problem",
      "1 if the schedule cannot start a run, finish one, send an alert or see a drop.",
    );

    for (const status of scheduler.statuses()) {
      const { campaign, nextAt } = status;
      if (nextAt !== null) next.set({ campaign }, Date.parse(nextAt) / 1000);
      unsent.set({ campaign }, status.unsentAlerts);
      problem.set({ campaign }, Number(status.problem !== null));
      const last = lastStoppedRun(store, campaign);
      if (!last) continue;
      const run = findRunSummary(store, last.run);
      age.set({ campaign }, (Date.now() - run.createdAt) / 1000);
      for (const [name, released] of Object.entries(releasedVerdicts))
        verdict.set({ campaign, verdict: released }, Number(name === last.verdict));
      // A mean over the part that was answered or graded could look like a pass.
      if (run.state !== "complete") continue;
      for (const { name: target, arm, scores } of await figuresOf(store, run)) {
        for (const { scorer, headline } of scores) {
          if (
            headline.mean !== null &&
            (last.verdict !== "incomparable" || headline.scored === headline.planned)
          )
            score.set({ campaign, target, arm, scorer }, headline.mean);
        }
      }
    }
    return context.text(await registry.metrics(), 200, { "Content-Type": registry.contentType });
  };
}
