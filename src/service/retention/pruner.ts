import { setImmediate } from "node:timers/promises";
import type { Logger } from "pino";
import { dropSpareState } from "../../engine/agent-state.js";
import { deleteRun } from "../../store/delete.js";
import { isInUse } from "../../store/ownership.js";
import { listRuns } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import type { Clock } from "../../support/clock.js";
import { messageOf } from "../../support/errors.js";
import type { ServedFolder } from "../folder.js";
import { pinnedBaselines, recordBaselines } from "./baselines.js";
import { expiredRuns } from "./expired.js";

const everyMs = 10_000;
/** After so long at work it stops until its next turn, so that turns never overlap. */
const turnMs = 1000;

interface Context {
  store: Store;
  folder: ServedFolder;
  clock: Clock;
  log: Logger;
}

/** Applies each schedule's `keep`, and drops the state of cancelled runs. Gives the function that stops it. */
export function startPruning({ store, folder, clock, log }: Context): () => void {
  let stopped = false;
  let lastTurn = Number.NEGATIVE_INFINITY;
  const told = new Set<string>();

  /** Each by itself: one that fails, as on a full disk, must not stop another from making room. */
  function attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!told.has(messageOf(error))) log.error({ reason: messageOf(error) }, "pruning failed");
      told.add(messageOf(error));
    }
  }

  async function prune(): Promise<void> {
    attempt(() => recordBaselines(store, folder));
    for (const run of listRuns(store, Number.MAX_SAFE_INTEGER))
      if (run.state === "cancelled" && !isInUse(store, run)) dropSpareState(store, run);

    const keeps = new Map(folder.campaigns().map(({ campaign, schedule }) => [campaign, schedule?.keep]));
    if (![...keeps.values()].some(Boolean)) return;
    const keepOf = (schedule: string | null) => (schedule === null ? undefined : keeps.get(schedule));
    const began = performance.now();
    for (const run of expiredRuns(store, keepOf, pinnedBaselines(store, folder), clock.now())) {
      attempt(() => {
        // A request may have pinned it since the last one was deleted.
        if (pinnedBaselines(store, folder).has(run.id)) return;
        deleteRun(store, run);
        log.info({ run: run.id }, "run pruned");
      });
      await setImmediate();
      if (stopped || performance.now() - began > turnMs) return;
    }
  }

  function tick(): void {
    if (Math.abs(clock.now() - lastTurn) < everyMs) return;
    lastTurn = clock.now();
    prune().catch((error: unknown) => log.error({ reason: messageOf(error) }, "pruning failed"));
  }
  tick();
  const timer = setInterval(tick, 500);
  return () => {
    stopped = true;
    clearInterval(timer);
  };
}
