import type { RunSummary } from "../../store/runs.js";
import { scheduleState } from "../../store/schedules.js";
import type { Store } from "../../store/store.js";
import { stampOf } from "../../store/summaries.js";
import { spanText } from "../../support/wording.js";

/** Longer than a call may take by default. */
const quietMs = 15 * 60_000;
/** Enough, once the run keeps the next one waiting. */
const overdueQuietMs = 60_000;

/** Notices a scheduled run that is at work and gets nowhere, as with no worker or a call that hangs. */
export class Stalls {
  readonly #moved = new Map<string, { stamp: string; at: number }>();

  /** `run` is the campaign's run that is at work, if any. Gives a sentence for as long as it is stalled. */
  check(store: Store, campaign: string, run: RunSummary | undefined, now: number): string | null {
    // A wait may last for days.
    if (!run || run.state === "waiting") {
      this.#moved.delete(campaign);
      return null;
    }
    const stamp = `${run.id} ${stampOf(store, run)}`;
    const last = this.#moved.get(campaign);
    if (last?.stamp !== stamp) {
      this.#moved.set(campaign, { stamp, at: now });
      return null;
    }
    const isOverdue = (scheduleState(store, campaign)?.dueAt ?? now) < now;
    // A run that has not begun may be in line behind one that is moving.
    const isInLine =
      run.stepsDone === 0 &&
      [...this.#moved.values()].some(({ at }) => at > last.at && now - at < overdueQuietMs);
    const limit = isOverdue && !isInLine ? overdueQuietMs : quietMs;
    return now - last.at < limit
      ? null
      : `Run ${run.id} has stored nothing for over ${spanText(limit)}, and no later run starts until it ends. Check the agent, its provider and any workers, or cancel it.`;
  }
}
