import * as z from "zod";
import { dropSpareState, hasSpareState } from "../../engine/agent-state.js";
import { keepSchema } from "../../plan/schedule.js";
import { deleteUnlessPinned, pinnedBaselines } from "../../service/retention/baselines.js";
import { expiredRuns } from "../../service/retention/expired.js";
import { deleteRun, makeShrinkable } from "../../store/delete.js";
import { isInUse } from "../../store/ownership.js";
import { findRunSummary, listRuns } from "../../store/runs.js";
import { counted } from "../../support/wording.js";
import { commonFlags } from "../flags.js";
import { storeCommand } from "../home.js";
import { emitResult } from "../output.js";

const deleteFlags = commonFlags.extend({ force: z.boolean().default(false) });

export const deleteCommand = storeCommand(deleteFlags, async ([reference = ""], flags, store) => {
  const run = findRunSummary(store, reference);
  const pinnedBy = pinnedBaselines(store).get(run.id);
  deleteUnlessPinned(store, run, pinnedBy, flags.force ? null : "--force");
  const advice = pinnedBy ? ` It was a baseline of ${pinnedBy}: see that its schedule has another.` : "";
  await emitResult({ deleted: run.id }, `Deleted run ${run.id}.${advice}`, flags);
});

const pruneFlags = commonFlags.extend({ keep: keepSchema.optional(), dryRun: z.boolean().default(false) });

export const pruneCommand = storeCommand(pruneFlags, async (_args, flags, store) => {
  const { keep, dryRun } = flags;
  const all = listRuns(store, Number.MAX_SAFE_INTEGER);
  // State goes first, since that makes room without needing any.
  const cleared = all.filter(
    (run) => !isInUse(store, run) && (dryRun ? hasSpareState : dropSpareState)(store, run),
  );
  const pinned = keep ? pinnedBaselines(store) : new Map<string, string>();
  const expired = expiredRuns(store, () => keep, pinned, Date.now());
  if (!dryRun) {
    for (const run of expired) deleteRun(store, run);
    makeShrinkable(store);
  }
  const baselines = all.filter(({ id }) => pinned.has(id)).map(({ id }) => id);
  const deleted = expired.map(({ id }) => id);
  const lines = [
    `${dryRun ? "Would drop" : "Dropped"} the agents' state of ${counted(cleared.length, "finished run")}.`,
    keep
      ? `${dryRun ? "Would delete" : "Deleted"} ${counted(deleted.length, "run")} of ${all.length}.`
      : "To delete old runs too, add --keep with a count or a time, such as 10 or 90d.",
    ...deleted.map((id) => `  ${id}`),
    ...baselines.map((id) => `Run ${id} stays, as a baseline of ${pinned.get(id)}.`),
  ];
  const result = { dryRun, stateDropped: cleared.map(({ id }) => id), deleted, baselines };
  await emitResult(result, lines.join("\n"), flags);
});
