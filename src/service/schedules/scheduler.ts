import type { Logger } from "pino";
import * as z from "zod";
import type { Environment } from "../../model/endpoint.js";
import type { Schedule } from "../../plan/schedule.js";
import { addAlert, alertProblem, unsentAlerts } from "../../store/alerts.js";
import { hasJob } from "../../store/jobs.js";
import { isInUse } from "../../store/ownership.js";
import { findRun, findRunSummary, type RunSummary } from "../../store/runs.js";
import {
  addScheduledRun,
  blindness,
  lastScheduledRun,
  openScheduledRuns,
  scheduleState,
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
import { advance, bringForward, isTimed, retire, schedulesIn } from "./in-effect.js";
import { retryNotice, retryOrClose } from "./retry.js";
import { Stalls } from "./stalls.js";
import { isFine, judgeScheduledRun } from "./verdict.js";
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
  /** Why it cannot start a run, finish one, send an alert, or see a drop. */
  problem: z.string().nullable(),
});

type Topic = "regression" | "inconclusive" | "stalled" | "low-baseline";

const tickMs = 500;
const rereadMs = 10_000;

/** Runs the served folder's schedules. All that it must remember is in the store, so it can be killed at any point. */
export class Scheduler {
  #schedules = new Map<string, Schedule>();
  #readAt = Number.NEGATIVE_INFINITY;
  #timer: NodeJS.Timeout | undefined;
  readonly #problems = new Map<string, string>();
  readonly #stalls = new Stalls();
  readonly #stalled = new Map<string, string | null>();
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
        problem:
          this.#problems.get(campaign) ??
          this.#stalled.get(campaign) ??
          alertProblem(store, campaign) ??
          blindness(store, campaign),
      };
    });
  }

  #tick(): void {
    if (Math.abs(this.context.clock.now() - this.#readAt) >= rereadMs) this.#reread();
    for (const [campaign, schedule] of this.#schedules) {
      // Each by itself: a webhook that is set up wrongly must not stop the runs.
      for (const step of [this.#judge, this.#retry, this.#startIfDue, this.#watchForStall, this.#alert])
        this.#attempt(campaign, () => step.call(this, campaign, schedule));
    }
  }

  #complain(campaign: string, problem: string): void {
    if (this.#problems.get(campaign) !== problem)
      this.context.log.error({ campaign, problem }, "campaign has a problem");
    this.#problems.set(campaign, problem);
  }

  #reread(): void {
    const { store, folder, clock, log } = this.context;
    const [served, before] = [folder.campaigns(), this.#schedules];
    const isClockInDoubt = before.size === 0 || clock.now() < this.#readAt;
    this.#readAt = clock.now();
    for (const { campaign, problem } of served) if (problem) this.#complain(campaign, problem);
    this.#schedules = schedulesIn(store, served, before);
    for (const [campaign, schedule] of before) {
      if (this.#schedules.has(campaign)) continue;
      log.warn({ campaign }, "schedule removed");
      if (served.some((one) => one.campaign === campaign)) continue;
      const reason = "Its file has left the served folder, so it is no longer run.";
      this.#attempt(campaign, () => this.#sayNotStarted(campaign, schedule, clock.now(), reason));
    }
    for (const { campaign } of served) {
      const schedule = this.#schedules.get(campaign);
      this.#attempt(campaign, () => {
        if (!schedule) retire(store, campaign);
        else if (isClockInDoubt) bringForward(store, campaign, schedule);
      });
    }
  }

  #attempt(campaign: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#complain(campaign, messageOf(error));
    }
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
    const { store, folder, supervisor, clock } = this.context;
    const state = scheduleState(store, campaign);
    if (!state || !isTimed(store, campaign, schedule)) {
      advance(store, campaign, schedule);
      return;
    }
    if (state.dueAt > clock.now() || openScheduledRuns(store, campaign).some((run) => this.#isBusy(run)))
      return;
    try {
      supervisor.start(planOf({ campaign, targets: [], judges: [] }, folder), (run) => {
        if (scheduleState(store, campaign)?.dueAt !== state.dueAt)
          throw new Error("Another service started it.");
        addScheduledRun(store, run.key, campaign);
        advance(store, campaign, schedule);
      });
      this.#problems.delete(campaign);
    } catch (error) {
      if (scheduleState(store, campaign)?.dueAt !== state.dueAt) return;
      advance(store, campaign, schedule);
      this.#complain(campaign, messageOf(error));
      this.#sayNotStarted(campaign, schedule, state.dueAt, messageOf(error));
    }
  }

  #watchForStall(campaign: string, schedule: Schedule): void {
    const { store, clock, log } = this.context;
    const id = openScheduledRuns(store, campaign).find((run) => this.#isBusy(run));
    const run = id === undefined ? undefined : findRunSummary(store, id);
    const problem = this.#stalls.check(store, campaign, run, clock.now());
    const isNews = problem !== null && !this.#stalled.get(campaign);
    this.#stalled.set(campaign, problem);
    if (!run || !isNews) return;
    log.error({ campaign, problem }, "run is stalled");
    this.#queue(campaign, schedule, run, "stalled", [problem]);
  }

  /** The outbox takes each of a run's topics once. */
  #queue(campaign: string, schedule: Schedule, run: RunSummary, topic: Topic, summary: string[]): void {
    if (!schedule.webhook) return;
    const event = topic === "regression" ? topic : "inconclusive";
    const baseline = this.#baselineOf(campaign, schedule);
    const body = alertBody(`${run.id}/${topic}`, { event, campaign, run: run.id, baseline, summary });
    addAlert(this.context.store, { run: run.key, event: topic, campaign, body, dueAt: 0 });
  }

  /** Tried once, since the outbox keeps alerts with their runs. It is said again when the next run is due. */
  #sayNotStarted(campaign: string, schedule: Schedule, dueAt: number, reason: string): void {
    const url = webhookUrl(schedule, this.context.env);
    if (url === null) return;
    const id = `${new Date(dueAt).toISOString()}/${encodeURIComponent(campaign)}`;
    const facts = { campaign, run: null, baseline: this.#baselineOf(campaign, schedule), summary: [reason] };
    this.#track(campaign, postAlert(url, id, alertBody(id, { event: "inconclusive", ...facts })));
  }

  /** A verdict and its alert are one write. */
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
      const why = "blind" in judgement ? judgement.blind : summary;
      store.transaction(() => {
        setVerdict(store, run.key, campaign, verdict, { baseline, why: why.slice(0, 3).join(" ") || null });
        if (why.length === 0 || stoppedByPerson) return;
        if (isFine(verdict)) {
          // Under the baseline's own run, so that it is said once and not every night.
          this.#queue(campaign, schedule, findRunSummary(store, baseline ?? id), "low-baseline", why);
          return;
        }
        const said = [...summary, ...retryNotice(store, campaign, run, this.context.clock.now())];
        this.#queue(campaign, schedule, run, verdict === "regression" ? verdict : "inconclusive", said);
      });
      log[isFine(verdict) ? "info" : "warn"](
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
