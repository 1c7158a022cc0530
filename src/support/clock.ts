import { setTimeout } from "node:timers/promises";

/** Injected wherever time passes, so that a test can live through a week. */
export interface Clock {
  now(): number;
  /** Rejects when the signal aborts. */
  sleepUntil(time: number, signal: AbortSignal): Promise<void>;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  async sleepUntil(time, signal) {
    // In slices: a timer holds 24 days at most, and stands still while the machine sleeps.
    while (Date.now() < time) await setTimeout(Math.min(time - Date.now(), 60_000), undefined, { signal });
  },
};
