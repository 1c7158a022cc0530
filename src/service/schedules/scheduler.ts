import type { Logger } from "pino";
import * as z from "zod";
import type { Environment } from "../../model/endpoint.js";
import { nextRunAt, type Schedule } from "../../plan/schedule.js";
import { addAlert, alertProblem, unsentAlerts } from "../../store/alerts.js";
import { hasJob } from "../../store/jobs.js";
import { isInUse } from "../../store/ownership.js";
import { findRun, findRunSummary } from "../../store/runs.js";
import {
  addScheduledRun,
  lastScheduledRun,
  openScheduledRuns,
  scheduleState,
  setScheduleState,
  setVerdict,
  unjudgedScheduledRuns,
} from "../../store/schedules.js";
import type { Store } from "../../store/store.js";
import { releasedVerdicts } from "../../store/tables/service.js";
import type { Clock } from "../../support/clock.js";
import { messageOf } from "../../support/errors.js";
import type { ServedFolder } from "../folder.js";
import { planOf } from "../requests.js";
import { isActive, type Supervisor } from "../supervisor.js";
import { retryNotice, retryOrClose } from "./retry.js";
import { judgeScheduledRun } from "./verdict.js";
import { alertBody, postAlert, sendAlerts, webhookUrl } from "./webhook.js";

interface SchedulerContext {
  store: Store;
  folder: ServedFolder;
  supervisor: Supervisor;
  env: Environment;
  clock: Clock;
  log: Logger;
}

export const scheduleStatusSchema = z.object({
  campaign: z.string(),
  cron: z.string(),
  timezone: z.string(),
  nextAt: z.string().nullable(),
  baseline: z.string().nullable(),
  last: z.object({ run: z.string(), verdict: z.enum(releasedVerdicts).nullable() }).nullable(),
  unsentAlerts: z.int(),
  /** Why it last failed to start a run or to send an alert. */
  problem: z.string().nullable(),
});

const tickMs = 500;
const rereadMs = 10_000;

/** Runs the served folder's schedules. All that it must remember is in the store, so it can be killed at any point. */
export class Scheduler {
  #schedules = new Map<string, Schedule>();
  #readAt = Number.NEGATIVE_INFINITY;
  #timer: NodeJS.Timeout | undefined;
  readonly #problems = new Map<string, string>();
  readonly #sending = new Set<Promise<unknown>>();

  constructor(private readonly context: SchedulerContext) {}

  start(): void {
    this.#tick();
    this.#timer = setInterval(() => this.#tick(), tickMs);
  }

  /** Waits for alerts on their way, so that none is sent again for want of its receipt. */
  async close(): Promise<void> {
    clearInterval(this.#timer);
    await Promise.all(this.#sending);
  }

  statuses(): z.output<typeof scheduleStatusSchema>[] {
    const { store } = this.context;
    return [...this.#schedules].map(([campaign, schedule]) => {
      const dueAt = scheduleState(store, campaign)?.dueAt;
      const last = lastScheduledRun(store, campaign);
      return {
        campaign,
        cron: schedule.cron,
        timezone: schedule.timezone,
        nextAt: dueAt === undefined ? null : new Date(dueAt).toISOString(),
        baseline: this.#baselineOf(campaign, schedule),
        last: last && { ...last, verdict: last.verdict && releasedVerdicts[last.verdict] },
        unsentAlerts: unsentAlerts(store, campaign),
        problem: this.#problems.get(campaign) ?? alertProblem(store, campaign),
      };
    });
  }

  #tick(): void {
    if (Math.abs(this.context.clock.now() - this.#readAt) >= rereadMs) this.#reread();
    for (const [campaign, schedule] of this.#schedules) {
      // Each by itself: a webhook that is set up wrongly must not stop the runs.
      for (const step of [this.#judge, this.#retry, this.#startIfDue, this.#alert]) {
        try {
          step.call(this, campaign, schedule);
        } catch (error) {
          this.#complain(campaign, messageOf(error));
        }
      }
    }
  }

  #complain(campaign: string, problem: string): void {
    if (this.#problems.get(campaign) !== problem)
      this.context.log.error({ campaign, problem }, "campaign has a problem");
    this.#problems.set(campaign, problem);
  }

  #reread(): void {
    const served = this.context.folder.campaigns();
    for (const { campaign, problem } of served) if (problem) this.#complain(campaign, problem);
    // A file with a slip in it keeps the schedule that it had, and so its alerts and its place in the list.
    this.#schedules = new Map(
      served.flatMap(({ campaign, schedule, problem }) => {
        const kept = problem ? this.#schedules.get(campaign) : schedule;
        return kept ? [[campaign, kept]] : [];
      }),
    );
    this.#readAt = this.context.clock.now();
  }

  #baselineOf(campaign: string, { baseline }: Schedule): string | null {
    return baseline === "first" ? (scheduleState(this.context.store, campaign)?.firstRun ?? null) : baseline;
  }

  #isBusy(id: string): boolean {
    const { store, supervisor } = this.context;
    const run = findRunSummary(store, id);
    return isActive(supervisor.stateOf(run)) || isInUse(store, run);
  }

  #retry(campaign: string): void {
    const open = openScheduledRuns(this.context.store, campaign);
    if (open.some((run) => this.#isBusy(run))) return;
    for (const run of open) retryOrClose(campaign, run, this.context);
  }

  /** However many runs were missed, while the service was down or the last run went on, one run follows. */
  #startIfDue(campaign: string, schedule: Schedule): void {
    const { cron, timezone } = schedule;
    const { store, folder, supervisor, clock } = this.context;
    const timing = `${cron} ${timezone}`;
    const advance = () =>
      setScheduleState(store, campaign, { timing, dueAt: nextRunAt(cron, timezone) ?? 864e13 });
    const state = scheduleState(store, campaign);
    if (state?.timing !== timing) {
      advance();
      return;
    }
    if (state.dueAt > clock.now() || openScheduledRuns(store, campaign).some((run) => this.#isBusy(run)))
      return;
    try {
      supervisor.start(planOf({ campaign, targets: [], judges: [] }, folder), (run) => {
        if (scheduleState(store, campaign)?.dueAt !== state.dueAt)
          throw new Error("Another service started it.");
        addScheduledRun(store, run.key, campaign);
        advance();
      });
      this.#problems.delete(campaign);
    } catch (error) {
      if (scheduleState(store, campaign)?.dueAt !== state.dueAt) return;
      advance();
      this.#complain(campaign, messageOf(error));
      this.#sayNotStarted(campaign, schedule, state.dueAt, messageOf(error));
    }
  }

  /** Tried once, since the outbox keeps alerts with their runs. It is said again when the next run is due. */
  #sayNotStarted(campaign: string, schedule: Schedule, dueAt: number, reason: string): void {
    const url = webhookUrl(schedule, this.context.env);
    if (url === null) return;
    const id = `${new Date(dueAt).toISOString()}/${encodeURIComponent(campaign)}`;
    const facts = { campaign, run: null, baseline: this.#baselineOf(campaign, schedule), summary: [reason] };
    this.#track(campaign, postAlert(url, id, alertBody(id, { event: "inconclusive", ...facts })));
  }

  /** A verdict and its alert are one write, and the outbox takes each of a run's events once. */
  #judge(campaign: string, schedule: Schedule): void {
    const { store, log } = this.context;
    for (const id of unjudgedScheduledRuns(store, campaign).filter((run) => !this.#isBusy(run))) {
      const run = findRun(store, id);
      const baseline = this.#baselineOf(campaign, schedule);
      const judgement = judgeScheduledRun(store, run, baseline);
      // Later runs wait their turn, since this one may become their baseline.
      if (!judgement) return;
      const { verdict, summary } = judgement;
      const stoppedByPerson =
        (run.state === "paused" || run.state === "cancelled") && !hasJob(store, run.key);
      const event = verdict === "regression" ? verdict : "inconclusive";
      const fine = verdict === "baseline" || verdict === "pass";
      store.transaction(() => {
        setVerdict(store, run.key, campaign, verdict, { baseline, why: summary.slice(0, 3).join(" ") });
        if (fine || stoppedByPerson || !schedule.webhook) return;
        const said = [...summary, ...retryNotice(store, campaign, run, this.context.clock.now())];
        const body = alertBody(`${id}/${event}`, { event, campaign, run: id, baseline, summary: said });
        addAlert(store, { run: run.key, event, campaign, body, dueAt: 0 });
      });
      log[fine ? "info" : "warn"](
        { run: id, campaign, verdict: releasedVerdicts[verdict], summary },
        "run compared",
      );
    }
  }

  #alert(campaign: string, schedule: Schedule): void {
    const { store, env } = this.context;
    const url = webhookUrl(schedule, env);
    if (url === null || unsentAlerts(store, campaign) === 0) return;
    this.#track(campaign, sendAlerts(campaign, url, this.context));
  }

  #track(campaign: string, work: Promise<unknown>): void {
    const sending = work
      .catch((error: unknown) => this.#complain(campaign, messageOf(error)))
      .finally(() => this.#sending.delete(sending));
    this.#sending.add(sending);
  }
}
