// A run's default baseline, and pinning a schedule's. Both read only the store and the served folder.

import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { loadCampaign } from "../engine/load.js";
import { noOverrides } from "../plan/manifest.js";
import type { Plan } from "../plan/plan.js";
import {
  earlierRun,
  isEarlier,
  scheduledRun,
  setBaseline,
  storedRun,
  watchingSchedule,
} from "../store/baselines.js";
import { findRun, type Run, type RunSummary } from "../store/runs.js";
import { scheduleState } from "../store/schedules.js";
import type { Store } from "../store/store.js";
import { distinct } from "../support/collections.js";
import { InputError } from "../support/errors.js";
import { listed } from "../support/wording.js";
import type { ServedFolder } from "./folder.js";
import { judgeScheduledRun } from "./schedules/verdict.js";

export type Sources = { store: Store; folder: ServedFolder };

export const pinRequestSchema = z.strictObject({ campaign: z.string(), run: z.string().trim() });

/** The run that the campaign's file names as its baseline, which nothing else overrides. */
export function writtenBaseline(folder: ServedFolder, campaign: string): string | null {
  const baseline = folder.campaigns().find((one) => one.campaign === campaign)?.schedule?.baseline;
  return baseline === undefined || baseline === "first" ? null : baseline;
}

/** Today's baseline of the schedule that watches this run's campaign. */
export function pinnedFor({ store, folder }: Sources, run: RunSummary): RunSummary | undefined {
  const schedule = watchingSchedule(store, run);
  if (schedule === undefined) return undefined;
  return storedRun(store, writtenBaseline(folder, schedule) ?? scheduleState(store, schedule)?.firstRun);
}

/** Never a later run, and under a schedule not simply the one before, which may have regressed as well. */
export function defaultBaseline(sources: Sources, run: RunSummary): RunSummary | undefined {
  const { store } = sources;
  const judgedBy = storedRun(store, scheduledRun(store, run)?.baseline);
  const chosen = [judgedBy, pinnedFor(sources, run)].find((one) => one && isEarlier(one, run));
  return chosen ?? earlierRun(store, run, watchingSchedule(store, run));
}

/** No later run could be compared with one of other suites or contracts. */
function requireAlike(run: Run, campaign: string, folder: ServedFolder): void {
  const { plan } = loadCampaign(folder.locate(campaign), noOverrides);
  const parts = {
    suites: ({ suites }: Plan) => suites.map(({ id }) => id),
    contracts: ({ cases }: Plan) => cases.map(({ pair }) => pair),
  };
  for (const [what, of] of Object.entries(parts)) {
    const [had, has] = [run.plan, plan].map((one) => listed(distinct(of(one)).sort()));
    if (had !== has)
      throw new InputError(
        `Run ${run.id} cannot be the baseline of ${campaign}. Its ${what} are ${had}, and the campaign's are ${has}.`,
      );
  }
}

export async function pinBaseline(
  { store, folder }: Sources,
  request: z.output<typeof pinRequestSchema>,
): Promise<string> {
  const { campaign } = request;
  if (!scheduleState(store, campaign))
    throw new InputError(`campaign: "${campaign}" has no schedule. GET /api/schedules lists them.`);
  if (writtenBaseline(folder, campaign) !== null)
    throw new InputError(`${campaign} names its baseline. Change \`baseline\` there, or remove it.`);
  const run = findRun(store, request.run);
  requireAlike(run, campaign, folder);
  let judgement = judgeScheduledRun(store, run, null);
  while (!judgement) {
    await sleep(50);
    judgement = judgeScheduledRun(store, findRun(store, run.id), null);
  }
  const { verdict, summary } = judgement;
  if (verdict !== "baseline")
    throw new InputError([`Run ${run.id} cannot be a baseline.`, ...summary].join(" "));
  setBaseline(store, campaign, run);
  return run.id;
}
