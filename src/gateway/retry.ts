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

export function withRetries(model: Model, policy: RetryPolicy): Model {
  return {
    async complete(request, signal) {
      for (let attempt = 1; ; attempt++) {
        try {
          const completion = await model.complete(request, signal);
          return { ...completion, usage: { ...completion.usage, calls: attempt } };
        } catch (error) {
          if (!(error instanceof ModelError) || (error.fault !== "transient" && error.fault !== "throttled"))
            throw error;
          const asked = error.retryAfterMs ?? 0;
          if (asked > policy.longestWaitMs) {
            const until = new Date(Date.now() + asked).toISOString();
            throw new ModelError(
              "exhausted",
              `${error.message} The provider asks for a wait until ${until}.`,
            );
          }
          if (attempt === policy.attempts)
            throw new ModelError("failed", `${error.message} Tried ${attempt} times.`);
          const backoff = policy.firstDelayMs * 2 ** (attempt - 1) * (0.5 + Math.random() / 2);
          await setTimeout(Math.max(asked, backoff), undefined, { signal });
        }
      }
    },
  };
}
