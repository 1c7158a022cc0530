import { setTimeout } from "node:timers/promises";
import type { Model } from "../model/model.js";
import { ModelError } from "../model/model-error.js";

export interface RetryPolicy {
  attempts: number;
  firstDelayMs: number;
  /** A provider that asks for more than this pauses the run, where the user can see why. */
  longestWaitMs: number;
}

export const defaultRetry: RetryPolicy = { attempts: 6, firstDelayMs: 250, longestWaitMs: 60_000 };

/** Turns a long `Retry-After` into a pause of the run. */
export function pauseIfLong({ retryAfterMs, message }: ModelError, { longestWaitMs }: RetryPolicy): void {
  if (retryAfterMs === null || retryAfterMs <= longestWaitMs) return;
  const until = new Date(Date.now() + Math.min(retryAfterMs, 365 * 864e5)).toISOString();
  throw new ModelError("exhausted", `${message} The provider asks for a wait until ${until}.`);
}

/** Tries again after an overload, a timeout or a broken reply. 429s are the throttle's to absorb. */
export function withRetries(model: Model, policy: RetryPolicy): Model {
  return {
    async complete(request, signal) {
      for (let attempt = 1; ; attempt++) {
        try {
          const { usage, ...completion } = await model.complete(request, signal);
          return { ...completion, usage: { ...usage, calls: usage.calls + attempt - 1 } };
        } catch (error) {
          if (!(error instanceof ModelError) || error.fault !== "transient") throw error;
          pauseIfLong(error, policy);
          if (attempt === policy.attempts)
            throw new ModelError("failed", `${error.message} Tried ${attempt} times.`);
          const backoff = policy.firstDelayMs * 2 ** (attempt - 1) * (0.5 + Math.random() / 2);
          await setTimeout(Math.max(error.retryAfterMs ?? 0, backoff), undefined, { signal });
        }
      }
    },
  };
}
