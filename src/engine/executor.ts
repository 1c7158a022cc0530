import pLimit from "p-limit";
import type { TargetConfig } from "../adapters/config.js";
import { openTarget } from "../adapters/open.js";
import type { Models } from "../model/gateway/models.js";
import type { Script } from "../probe/script.js";
import type { Clock } from "../support/clock.js";
import { type Budget, withinBudget } from "./budget/ledger.js";
import type { Journal } from "./journal.js";
import { type Ending, runScript } from "./run-script.js";

/** One stretch of one condition: from where its journal stands to its end or its next wait. It holds no binding. */
export interface Stretch {
  /** Names the run and the condition. */
  salt: string;
  script: Script;
  target: TargetConfig;
  /** The condition's own folder. */
  state: string;
  journal: Journal;
  /** Does `work` on that folder, unless another process has taken the run over. */
  fenced<T>(work: () => T): T;
  budget: Budget | null;
  /** Takes no further step. */
  stop: AbortSignal;
  /** Abandons the step in hand too. */
  halt: AbortSignal;
}

/** Where conditions run: in this process, or on workers. */
export type Executor = (stretch: Stretch) => Promise<Ending>;

/** The one way that a stretch is run, on the evaluator or on a worker. */
export function runStretch(
  stretch: Omit<Stretch, "fenced">,
  unmetered: Models,
  clock: Clock,
): Promise<Ending> {
  const { salt, script, target, state, journal, budget, stop, halt } = stretch;
  const models = withinBudget(unmetered, budget);
  const open = () => openTarget(target, { state, options: script.options, models, signal: halt });
  return runScript({ script, salt, open, journal, models, clock, signal: stop });
}

/** Lets so much work go on at once. What is stopped in line gives up at once: others may hold every place for hours. */
export type Pool = <T>(stop: AbortSignal, work: () => Promise<T>) => Promise<T>;

export function createPool(concurrency: number): Pool {
  const limit = pLimit(concurrency);
  return (stop, work) =>
    new Promise((resolve, reject) => {
      stop.throwIfAborted();
      const giveUp = () => reject(stop.reason);
      stop.addEventListener("abort", giveUp);
      void limit(async () => {
        stop.removeEventListener("abort", giveUp);
        if (!stop.aborted) await work().then(resolve, reject);
      });
    });
}

export function pooled(pool: Pool, execute: Executor): Executor {
  return (stretch) => pool(stretch.stop, async () => execute(stretch));
}
