import { setTimeout } from "node:timers/promises";
import type { Model, OnText } from "../../protocol/model.js";
import { ModelError } from "../../protocol/model-error.js";
import { spanText } from "../../support/wording.js";

export interface RetryPolicy {
  /** The fewest tries that a call gets, however long the provider has been down. */
  attempts: number;
  firstDelayMs: number;
  /** A provider that asks for this much or more pauses the run, where the user can see why. */
  longestWaitMs: number;
  /** How long a provider may be down before its calls fail. */
  outageMs: number;
  /** Told once in each outage that calls are waiting. */
  onWait(message: string): void;
}

export function retryPolicy(outageMs: number, onWait: RetryPolicy["onWait"]): RetryPolicy {
  return { attempts: 6, firstDelayMs: 250, longestWaitMs: Math.max(60_000, outageMs), outageMs, onWait };
}

/** Turns a long `Retry-After` into a pause of the run. */
export function pauseIfLong({ retryAfterMs, message }: ModelError, { longestWaitMs }: RetryPolicy): void {
  if (retryAfterMs === null || retryAfterMs < longestWaitMs) return;
  const until = new Date(Date.now() + Math.min(retryAfterMs, 365 * 864e5)).toISOString();
  throw new ModelError("exhausted", `${message} The provider asks for a wait until ${until}.`);
}

const longestDelayMs = 8000;
/** A blip that is over by then is not worth a message. */
const quietMs = 1500;
/** A failure this long after the last is another outage. */
const apartMs = 60_000;

/**
 * Tries again after an overload, a timeout or a broken reply; 429s are the throttle's to absorb. One model's calls
 * share an outage, so that a run of many conditions waits once, and not once for each.
 */
export function retrying(policy: RetryPolicy): (model: Model) => Model {
  let outage: { since: number; latest: number } | null = null;
  let toldAt = Number.NEGATIVE_INFINITY;
  let reached = false;

  /** How long to wait before the next try of a call that began to fail at `since`. */
  function delayAfter(error: ModelError, attempt: number, since: number): number {
    pauseIfLong(error, policy);
    const downMs = Date.now() - since;
    // An address that has never answered is more likely wrong than down.
    const patience = reached ? policy.outageMs : 0;
    if (attempt >= policy.attempts && downMs >= patience) {
      const tried =
        patience > 0 ? `It was still down after ${spanText(patience)}.` : `Tried ${attempt} times.`;
      const advice = reached ? "" : " Check the base URL, and that the server is running.";
      throw new ModelError("failed", `${error.message} ${tried}${advice}`);
    }
    const backoff =
      Math.min(policy.firstDelayMs * 2 ** (attempt - 1), longestDelayMs) * (0.5 + Math.random() / 2);
    const delay = Math.max(error.retryAfterMs ?? 0, backoff);
    if (downMs + delay >= quietMs && downMs < patience && toldAt < since) {
      toldAt = Date.now();
      policy.onWait(`${error.message} Waiting up to ${spanText(patience)} for it to come back.`);
    }
    return delay;
  }

  return (model) => ({
    async complete(request, signal, onText) {
      let [since, spoke] = [Number.POSITIVE_INFINITY, false];
      const hear: OnText | undefined =
        onText &&
        ((piece) => {
          spoke = true;
          onText(piece);
        });
      for (let attempt = 1; ; attempt++) {
        const began = Date.now();
        try {
          const { usage, ...completion } = await model.complete(request, signal, hear);
          [outage, reached] = [null, true];
          return { ...completion, usage: { ...usage, calls: usage.calls + attempt - 1 } };
        } catch (error) {
          if (!(error instanceof ModelError) || !["transient", "garbled"].includes(error.fault)) throw error;
          // Part of the reply has gone to its reader, and another try would repeat it.
          if (spoke) throw new ModelError("failed", error.message);
          if (error.fault === "garbled") {
            if (attempt < policy.attempts) continue;
            throw new ModelError("rejected", `${error.message} Tried ${attempt} times.`);
          }
          reached ||= error.particulars.fate !== "unreached";
          const ongoing: number = outage && began - outage.latest < apartMs ? outage.since : Date.now();
          outage = { since: ongoing, latest: Date.now() };
          since = Math.min(since, ongoing);
          await setTimeout(delayAfter(error, attempt, since), undefined, { signal });
        }
      }
    },
  });
}
