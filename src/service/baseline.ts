// A run's default baseline, and pinning a schedule's. Both read only the store and the served folder.
import { setTimeout as sleep } from "node:timers/promises";
import * as z from "zod";
import { earlierRun, isEarlier, scheduledRun, setBaseline, storedRun } from "../store/baselines.js";
import { findRun, type RunSummary } from "../store/runs.js";
import { scheduleState } from "../store/schedules.js";
import type { Store } from "../store/store.js";
import { InputError } from "../support/errors.js";
import type { ServedFolder } from "./folder.js";
import { judgeScheduledRun } from "./schedules/verdict.js";

type Sources = { store: Store; folder: ServedFolder };

export const pinRequestSchema = z.strictObject({ campaign: z.string(), run: z.string().trim() });

/** The run that the campaign's file names as its baseline, which nothing else overrides. */
export function writtenBaseline(folder: ServedFolder, campaign: string): string | null {
  const baseline = folder.campaigns().find((one) => one.campaign === campaign)?.schedule?.baseline;
  return baseline === undefined || baseline === "first" ? null : baseline;
}

/** Never a later run, and for a scheduled run not simply the one before, which may have regressed as well. */
export function defaultBaseline({ store, folder }: Sources, run: RunSummary): RunSummary | undefined {
  const schedule = scheduledRun(store, run)?.campaign;
  if (schedule === undefined) return earlierRun(store, run);
  const pinned = storedRun(
    store,
    writtenBaseline(folder, schedule) ?? scheduleState(store, schedule)?.firstRun,
  );
  return pinned && isEarlier(pinned, run) ? pinned : earlierRun(store, run, schedule);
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
