import type { Logger } from "pino";
import type { Caps } from "../plan/budget.js";
import { scorersOf } from "../store/grades.js";
import { findRun, findRunSummary, type RunSummary } from "../store/runs.js";
import type { Store } from "../store/store.js";
import type { RunState } from "../store/tables/runs.js";
import { type CampaignEntry, type ServedFolder, shippedCampaigns } from "./folder.js";
import { planOf, refuseUnlessPlain, type StartRequest } from "./requests.js";
import type { Scheduler, ScheduleStatus } from "./schedules/scheduler.js";
import type { Supervisor } from "./supervisor.js";

export interface RunProgress {
  run: string;
  campaign: string;
  status: RunState;
  note: string | null;
  createdAt: string;
  steps: number;
  stepsDone: number;
}

/**
 * What the API and the dashboard can do. `run` is an id or `latest`. A method throws an InputError for a bad
 * request, and `refusalOf` gives its status.
 */
export class Service {
  constructor(
    readonly store: Store,
    readonly log: Logger,
    private readonly folder: ServedFolder,
    private readonly supervisor: Supervisor,
    private readonly scheduler: Scheduler,
  ) {}

  campaigns(): CampaignEntry[] {
    return [...this.folder.campaigns(), ...shippedCampaigns()].map(
      ({ schedule: _holdsTheWebhook, ...entry }) => entry,
    );
  }

  schedules(): ScheduleStatus[] {
    return this.scheduler.statuses();
  }

  progress(run: RunSummary): RunProgress {
    const { id, name, note, createdAt, steps, stepsDone } = run;
    const status = this.supervisor.stateOf(run);
    return {
      run: id,
      campaign: name,
      status,
      note,
      createdAt: new Date(createdAt).toISOString(),
      steps,
      stepsDone,
    };
  }

  /** Gives the new run's id at once; the run goes on in the background. */
  start(request: StartRequest): string {
    return this.supervisor.start(planOf(request, this.folder)).id;
  }

  resume(run: string, budget: Caps = {}): void {
    this.supervisor.resume(findRun(this.store, run), budget);
  }

  /** Grades the run's responses in the background. With no `judges`, its own are asked for what they left. */
  replay(reference: string, judges: string[], budget: Caps = {}): void {
    const run = findRun(this.store, reference);
    refuseUnlessPlain("judges", judges, () => [...run.plan.judges, ...scorersOf(this.store, run.key)]);
    this.supervisor.replay(run, judges, budget);
  }

  pause(run: string): Promise<void> {
    return this.supervisor.stop(findRunSummary(this.store, run), "paused");
  }

  cancel(run: string): Promise<void> {
    return this.supervisor.stop(findRunSummary(this.store, run), "cancelled");
  }
}
