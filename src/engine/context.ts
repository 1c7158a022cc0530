import { driverOf } from "../adapters/adapters.js";
import type { TargetConfig } from "../adapters/config.js";
import type { Models } from "../model/gateway/models.js";
import type { Store } from "../store/store.js";
import type { Clock } from "../support/clock.js";
import type { Pool } from "./pool.js";
import type { Workers } from "./task.js";

export type RunEvent =
  /** `left` counts the steps that its condition still has. */
  | { kind: "step"; done: number; steps: number; condition: number; left: number }
  | { kind: "waiting"; condition: number; until: number }
  | { kind: "failed"; condition: number | null; reason: string }
  | { kind: "grade"; done: number; total: number }
  /** `unreached`: the call failed, as against an answer that could not be used. */
  | { kind: "ungraded"; judge: string; reason: string; unreached: boolean };

/** What the CLI, the library or the service brings to its runs. */
export interface Engine {
  store: Store;
  models: Models;
  /** How many conditions, or calls to a judge, go on at once. */
  concurrency: number;
  /** Shared between runs, in place of a pool of that size for each. */
  pool?: Pool;
  workers?: Workers | undefined;
  /** Our own agent runs in this process. */
  inline?: boolean;
  /** The agents' state stays in the store when a run is complete. */
  keepState?: boolean;
  clock?: Clock;
}

/** The same, for one spell of work on one run. */
export interface RunContext extends Engine {
  /** Stops the work cleanly, and leaves it resumable. */
  signal: AbortSignal;
  onEvent?(event: RunEvent): void;
}

/** A target that goes to workers has its keys there. */
export function goesToWorkers({ workers }: Pick<Engine, "workers">, target: TargetConfig): boolean {
  return workers !== undefined && driverOf(target).onWorkers();
}
