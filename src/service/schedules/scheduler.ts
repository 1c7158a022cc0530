import type { Logger } from "pino";
import * as z from "zod";
import type { Environment } from "../../model/endpoint.js";
import type { Schedule } from "../../plan/schedule.js";
import { alertProblem, unsentAlerts } from "../../store/alerts.js";
import { storedRun } from "../../store/baselines.js";
import { isInUse } from "../../store/ownership.js";
import { findRunSummary } from "../../store/runs.js";
import {
  addScheduledRun,
  blindness,
  lastScheduledRun,
  openScheduledRuns,
  scheduleState,
  unjudgedScheduledRuns,
} from "../../store/schedules.js";
import type { Store } from "../../store/store.js";
import { releasedVerdicts } from "../../store/tables/service.js";
import type { Clock } from "../../support/clock.js";
import { messageOf } from "../../support/errors.js";
import type { ServedFolder } from "../folder.js";
import { planOf } from "../requests.js";
import { isActive, type Supervisor } from "../supervisor.js";
import {
  advance,
  baselineOf,
  bringForward,
  isTimed,
  retire,
  schedulesIn,
  storedSchedules,
} from "./in-effect.js";
import { queueAlert, recordVerdict } from "./outcome.js";
import { retryOrClose } from "./retry.js";
import { Stalls } from "./stalls.js";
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

const tickMs = 500;
const rereadMs = 10_000;
/** Compiling a campaign is too dear for every reread. */
const recheckMs = 60_000;

/** Runs the served folder's schedules. All that it must remember is in the store, so it can be killed at any point. */
export class Scheduler {
  #schedules = new Map<string, Schedule>();
  /** Files that have had a slip for as long as they have had a schedule. */
  #unread: string[] = [];
  #readAt = Number.NEGATIVE_INFINITY;
  #timer: NodeJS.Timeout | undefined;
  readonly #problems = new Map<string, string>();
  readonly #checkedAt = new Map<string, number>();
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
    const unread = this.#unread.map((campaign) => ({
      ...{ campaign, cron: "", timezone: "", nextAt: null, baseline: null, last: null, unsentAlerts: 0 },
      problem: this.#problems.get(campaign) ?? null,
    }));
    const inEffect = [...this.#schedules].map(([campaign, schedule]) => {
      const baseline = baselineOf(this.context.store, campaign, schedule);
      const isLost = baseline !== null && !storedRun(store, baseline);
      const dueAt = scheduleState(store, campaign)?.dueAt;
      const last = lastScheduledRun(store, campaign);
      return {
        campaign,
        cron: schedule.cron,
        timezone: schedule.timezone,
        nextAt: dueAt === undefined ? null : new Date(dueAt).toISOString(),
        baseline,
        last: last && { ...last, verdict: last.verdict && releasedVerdicts[last.verdict] },
        unsentAlerts: unsentAlerts(store, campaign),
        problem:
          this.#problems.get(campaign) ??
          this.#stalled.get(campaign) ??
          alertProblem(store, campaign) ??
          (isLost
            ? `The baseline, run ${baseline}, is not in the store. Pin another.`
            : blindness(store, campaign)),
      };
    });
    return [...inEffect, ...unread];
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
    const [served, isStart] = [folder.campaigns(), this.#readAt === Number.NEGATIVE_INFINITY];
    const isClockInDoubt = isStart || clock.now() < this.#readAt;
    this.#readAt = clock.now();
    const before = isStart ? storedSchedules(store, served) : this.#schedules;
    this.#schedules = schedulesIn(served, before);
    this.#unread = served.flatMap(({ campaign, hasCron }) =>
      hasCron && !this.#schedules.has(campaign) ? campaign : [],
    );
    for (const { campaign, problem } of served) if (problem) this.#complain(campaign, problem);
    for (const [campaign, schedule] of this.#schedules) {
      if (isClockInDoubt) this.#attempt(campaign, () => bringForward(store, campaign, schedule));
      const isRead = !served.some((one) => one.campaign === campaign && one.problem);
      if (isRead && this.#problems.has(campaign)) this.#recheck(campaign, schedule);
    }
    for (const [campaign, schedule] of before) {
      if (this.#schedules.has(campaign)) continue;
      log.warn({ campaign }, "schedule removed");
      this.#attempt(campaign, () => {
        retire(store, campaign);
        const reason = "Its schedule, or its file, has been removed, so it is no longer run.";
        this.#sayNotStarted(campaign, schedule, clock.now(), reason);
      });
    }
  }

  /** So that a problem that has been mended does not stand until the next run. */
  #recheck(campaign: string, schedule: Schedule): void {
    const { folder, supervisor, env, clock } = this.context;
    if (Math.abs(clock.now() - (this.#checkedAt.get(campaign) ?? 0)) < recheckMs) return;
    this.#checkedAt.set(campaign, clock.now());
    this.#attempt(campaign, () => {
      webhookUrl(schedule, env);
      supervisor.check(planOf({ campaign, targets: [], judges: [] }, folder));
      this.#problems.delete(campaign);
    });
  }

  #attempt(campaign: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#complain(campaign, messageOf(error));
    }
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
    queueAlert(store, { campaign, schedule, run, topic: "stalled", summary: [problem] });
  }

  /** Tried once, since the outbox keeps alerts with their runs. It is said again when the next run is due. */
  #sayNotStarted(campaign: string, schedule: Schedule, dueAt: number, reason: string): void {
    const url = webhookUrl(schedule, this.context.env);
    if (url === null) return;
    const id = `${new Date(dueAt).toISOString()}/${encodeURIComponent(campaign)}`;
    const facts = {
      campaign,
      run: null,
      baseline: baselineOf(this.context.store, campaign, schedule),
      summary: [reason],
    };
    this.#track(campaign, postAlert(url, id, alertBody(id, { event: "inconclusive", ...facts })));
  }

  #judge(campaign: string, schedule: Schedule): void {
    const stopped = unjudgedScheduledRuns(this.context.store, campaign).filter((run) => !this.#isBusy(run));
    // Later runs wait their turn, since an earlier one may become their baseline.
    for (const run of stopped) if (!recordVerdict(campaign, schedule, run, this.context)) return;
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
