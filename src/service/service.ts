import type { Logger } from "pino";
import * as z from "zod";
import { estimate } from "../engine/estimate.js";
import type { Caps } from "../plan/budget.js";
import { scorersOf } from "../store/grades.js";
import { RunBusy } from "../store/ownership.js";
import { findRun, findRunSummary, type RunSummary } from "../store/runs.js";
import type { Store } from "../store/store.js";
import { runStates } from "../store/tables/runs.js";
import type { DiskWatch } from "./disk-watch.js";
import { type CampaignEntry, campaignSchema, type ServedFolder, shippedCampaigns } from "./folder.js";
import { planOf, refuseUnlessPlain, type StartChoices, type StartRequest } from "./requests.js";
import { deleteUnlessPinned, pinnedBaselines } from "./retention/baselines.js";
import type { Scheduler } from "./schedules/scheduler.js";
import { isActive, type Supervisor } from "./supervisor.js";

export const progressSchema = z
  .object({
    run: z.string(),
    campaign: z.string(),
    listedAs: z.string().describe("The campaign's name, lengthened if another in the store has it too"),
    status: z.enum(runStates),
    note: z.string().nullable().describe("Why it paused or stopped"),
    createdAt: z.string(),
    steps: z.int(),
    stepsDone: z.int(),
  })
  .meta({ id: "Progress" });
export type RunProgress = z.output<typeof progressSchema>;

/**
 * What the API and the dashboard can do. `run` is an id or `latest`. A method throws an InputError for a bad
 * request, and `refusalOf` gives its status.
 */
export class Service {
  constructor(
    readonly store: Store,
    readonly log: Logger,
    readonly folder: ServedFolder,
    private readonly supervisor: Supervisor,
    readonly scheduler: Scheduler,
    readonly disk: DiskWatch,
  ) {}

  /** The schema leaves out their schedules, which hold a webhook's URL. */
  campaigns(): CampaignEntry[] {
    return [...this.folder.campaigns(), ...shippedCampaigns()].map((found) => campaignSchema.parse(found));
  }

  progress(run: RunSummary): RunProgress {
    const { id, given: campaign, name: listedAs, note, steps, stepsDone } = run;
    const createdAt = new Date(run.createdAt).toISOString();
    return {
      run: id,
      campaign,
      listedAs,
      status: this.supervisor.stateOf(run),
      note,
      createdAt,
      steps,
      stepsDone,
    };
  }

  /** Gives the new run's id at once; the run goes on in the background. */
  start(request: StartRequest, choices?: StartChoices): string {
    return this.supervisor.start(planOf(request, this.folder, choices)).id;
  }

  /** What `start` would call and spend. It calls nothing. */
  estimate(request: StartRequest, choices: StartChoices) {
    return estimate(planOf(request, this.folder, choices).plan);
  }

  contracts(): string[] {
    return [...this.folder.contracts().keys()];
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

  /** Gives the id of the run that it removed. */
  delete(reference: string, force: boolean): string {
    const run = findRunSummary(this.store, reference);
    if (isActive(this.supervisor.stateOf(run)))
      throw new RunBusy(`Run ${run.id} is at work. Wait for it, or cancel it.`);
    const pinnedBy = pinnedBaselines(this.store, this.folder).get(run.id);
    deleteUnlessPinned(this.store, run, pinnedBy, force ? null : "?force=true");
    return run.id;
  }

  pause(run: string): Promise<void> {
    return this.supervisor.stop(findRunSummary(this.store, run), "paused");
  }

  cancel(run: string): Promise<void> {
    return this.supervisor.stop(findRunSummary(this.store, run), "cancelled");
  }
}
