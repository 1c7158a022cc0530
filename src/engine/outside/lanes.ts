import { takesTurns } from "../../adapters/outside/config.js";
import type { Condition } from "../../plan/plan.js";
import type { UsedKeys } from "../../support/used-keys.js";
import type { Pool } from "../executor.js";
import type { Journal } from "../journal.js";
import type { Ending } from "../run-script.js";
import { outsideTargets } from "./check.js";
import { Lane, type LaneContext } from "./lane.js";

/** A run's outside agents. They are always reached from this process, where their hooks and keys are. */
export class Lanes {
  readonly #lanes: Lane[];
  readonly #pooled: (work: () => Promise<Ending>) => Promise<Ending>;
  readonly #last = new Map<Lane, { condition: Condition; ended: Promise<unknown> }>();

  constructor(context: LaneContext, pool: Pool) {
    this.#lanes = outsideTargets(context.run.plan).map((config) => new Lane(config, context));
    this.#pooled = (work) => pool(context.stopping.stop, work);
  }

  async prepare(): Promise<void> {
    for (const lane of this.#lanes) await lane.prepare();
  }

  async finish(): Promise<void> {
    for (const lane of this.#lanes) await lane.finish();
  }

  /** The keys that a condition's agent might repeat. Our own agent never holds one. */
  keysOf(condition: Condition): UsedKeys | undefined {
    return this.#laneOf(condition)?.keys;
  }

  /** Null for a condition of our own agent. */
  take(condition: Condition, journal: Journal): Promise<Ending> | null {
    const lane = this.#laneOf(condition);
    return lane ? this.#pooled(() => lane.take(condition, journal)) : null;
  }

  /**
   * Starts `drive` at once, and gives it what to await first if the condition must take its turn: the end of the one
   * before, waits and all. That rejects if the one before failed, since going on would spoil its resume.
   */
  inTurn(condition: Condition, drive: (turn: Promise<void> | null) => Promise<void>): Promise<void> {
    const lane = this.#laneOf(condition);
    if (!lane || !takesTurns(lane.config) || lane.isFinished(condition)) return drive(null);
    const before = this.#last.get(lane);
    const turn = before?.ended.then(() => {
      if (lane.isFinished(before.condition)) return;
      throw new Error(`${lane.config.name} takes one condition at a time, and an earlier one is unfinished.`);
    });
    const driven = drive(turn ?? null);
    this.#last.set(lane, { condition, ended: driven.catch(() => {}) });
    return driven;
  }

  #laneOf({ target }: Condition): Lane | undefined {
    return this.#lanes.find(({ config }) => config === target);
  }
}
