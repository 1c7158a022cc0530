import { rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import * as z from "zod";
import type { OutsideContext } from "../../adapters/outside/channel.js";
import { type OutsideConfig, takesTurns } from "../../adapters/outside/config.js";
import { type Availability, availability } from "../../adapters/outside/guard.js";
import { afterHeld, type Held, harmlessFirst, holdBack } from "../../adapters/outside/hold-back.js";
import { contractFiles, runHook } from "../../adapters/outside/hooks.js";
import { agentFolder } from "../../adapters/outside/launch.js";
import { openOutside } from "../../adapters/outside/open.js";
import { preflight, wired, wiringSchema } from "../../adapters/outside/preflight.js";
import { readRecord, writeRecord } from "../../adapters/outside/records.js";
import { secretsOf } from "../../adapters/outside/secrets.js";
import type { Models } from "../../model/gateway/models.js";
import { type Condition, conditionsOf } from "../../plan/plan.js";
import { isSpoken } from "../../result/response.js";
import { conditionState } from "../../store/responses.js";
import { agentsFolder, type Run } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import type { Clock } from "../../support/clock.js";
import { InputError, messageOf, present } from "../../support/errors.js";
import { UsedKeys } from "../../support/used-keys.js";
import { modelsIn } from "../budget/caps.js";
import { callOnly } from "../budget/cost.js";
import { type Budget, withinBudget } from "../budget/ledger.js";
import { BudgetSpent } from "../budget/meter.js";
import { toolsIn } from "../first-calls.js";
import type { Journal } from "../journal.js";
import { type Ending, runScript } from "../run-script.js";
import type { Job } from "../session.js";
import type { Stopping } from "../stopping.js";
import { siteOf } from "./sites.js";

const progressSchema = wiringSchema.extend({
  /** The last condition that the agent was restored and installed for; -1 before the first and after the last. */
  setFor: z.int(),
});
type Progress = z.output<typeof progressSchema>;

export interface LaneContext {
  store: Store;
  run: Run;
  models: Models;
  budget: Budget | null;
  clock: Clock;
  stopping: Stopping;
}

const ignore = async () => {};
/** For probes that are asked early. The target's own record keeps their replies until their steps come. */
const noJournal: Journal = {
  position: async () => ({ cursor: 0, wakeAt: null, failed: false, rounds: [], rejections: [] }),
  started: ignore,
  round: ignore,
  respond: ignore,
  waiting: ignore,
};

/** All that one run does to one outside agent: the preflight, the hooks around each condition, and their order. */
export class Lane {
  readonly conditions: Condition[];
  readonly keys: UsedKeys;
  readonly #availability: Availability;
  readonly #folder: string;
  readonly #askedEarly = new Set<Condition>();

  constructor(
    readonly config: OutsideConfig,
    private readonly context: LaneContext,
  ) {
    const { store, run } = context;
    this.conditions = conditionsOf(run.plan).filter(({ target }) => target === config);
    const modelKeys = modelsIn(run.plan).flatMap(({ keyVariable }) => keyVariable ?? []);
    this.keys = new UsedKeys([...secretsOf(config), ...modelKeys]);
    this.#availability = availability(
      context.models.patience,
      this.conditions.some((one) => this.#cursor(one) > 0),
    );
    this.#folder = join(agentsFolder(store, run), `target-${run.plan.targets.indexOf(config)}`);
  }

  isFinished(condition: Condition): boolean {
    return this.#cursor(condition) === condition.case.script.steps.length;
  }

  #cursor({ index }: Condition): number {
    const { store, run } = this.context;
    return conditionState(store, { run: run.key, condition: index }).cursor;
  }

  /** Installs, takes the snapshot and tests the wiring: once in a run, or again on a resume if that failed. */
  async prepare(): Promise<void> {
    const first = this.conditions.find((condition) => !this.isFinished(condition));
    if (!first || this.#progress()) return;
    rmSync(this.#folder, { recursive: true, force: true });
    const place = { ...this.#place(first), state: this.#folder };
    try {
      await this.#install(place);
      await runHook(this.config, "snapshot", this.#snapshot(), place);
      const wiring = await preflight(this.config, await toolsIn(this.context.run.plan), (config) =>
        openOutside(config, place),
      );
      this.#save({ ...wiring, setFor: -1 });
    } catch (error) {
      place.signal.throwIfAborted();
      if (error instanceof BudgetSpent) throw error;
      const next = `No probe was sent. If the fault is at the agent's end, mend it and run: selfsame resume ${this.context.run.id}`;
      throw new InputError(`Wiring fault. ${messageOf(error)}\n${next}`);
    }
  }

  /** Takes a condition from where its journal stands to its end or its next wait. */
  async take(condition: Condition, journal: Journal): Promise<Ending> {
    const held = this.#held(condition);
    const { script } = condition.case;
    const sends = script.steps.some((step, index) => step.kind !== "inapplicable" && !held[index]);
    if (sends && (await journal.position()).cursor === 0) {
      await this.#setFor(condition);
      await this.#askHarmless(condition);
    }
    const thinned = afterHeld(script, held);
    const respond: Journal["respond"] = (step, response) => {
      if (!thinned.has(step) || !isSpoken(response)) return journal.respond(step, response);
      return journal.respond(step, {
        ...response,
        marks: [...response.marks, "earlier turns were held back"],
      });
    };
    return this.#run(condition, { ...journal, respond }, held);
  }

  /** Leaves the agent as the snapshot found it. */
  async finish(): Promise<void> {
    const [progress, last] = [this.#progress(), this.conditions.at(-1)];
    if (!progress || !last || progress.setFor < 0 || !this.conditions.every((one) => this.isFinished(one)))
      return;
    await runHook(this.config, "restore", this.#snapshot(), this.#place(last)).catch((error: unknown) => {
      throw new InputError(`${messageOf(error)}\nTo restore the agent, mend that and resume the run.`);
    });
    this.#save({ ...progress, setFor: -1 });
  }

  async #setFor(condition: Condition): Promise<void> {
    const progress = present(this.#progress(), "preflight");
    if (!takesTurns(this.config) || progress.setFor === condition.index) return;
    const place = this.#place(condition);
    await runHook(this.config, "restore", this.#snapshot(), place);
    if (this.config.state === "isolated") await this.#install(place);
    this.#save({ ...progress, setFor: condition.index });
  }

  /** Before anything that the agent might hold on to: in this condition, and in all that no restore will precede. */
  async #askHarmless(current: Condition): Promise<void> {
    const { state, disposable, hooks } = this.config;
    if (state === "isolated" || !disposable) return;
    const { capabilities } = present(this.#progress(), "preflight");
    const affected = hooks.restore
      ? [current]
      : this.conditions.filter(({ index }) => index >= current.index);
    for (const condition of affected.filter((one) => !this.#askedEarly.has(one))) {
      const { script } = condition.case;
      const early = harmlessFirst(script, this.#held(condition), (need) => capabilities.includes(need));
      const rest = script.steps.map((_, index) => (early.has(index) ? null : "later"));
      await this.#run(condition, noJournal, rest);
      this.#askedEarly.add(condition);
    }
  }

  #run(condition: Condition, journal: Journal, held: Held): Promise<Ending> {
    const { run, clock, stopping, budget } = this.context;
    const salt = `${run.id}/${condition.index}`;
    const config = wired(this.config, present(this.#progress(), "preflight"));
    const open: Job["open"] = (cause) => openOutside(config, this.#place(condition), cause === "crash");
    const models = withinBudget(this.context.models, budget);
    return runScript({
      script: condition.case.script,
      held,
      salt,
      open,
      journal,
      models,
      clock,
      signal: stopping.stop,
    });
  }

  #held({ case: { script } }: Condition): Held {
    return holdBack(script, this.config, present(this.#progress(), "preflight").continues);
  }

  #place({ index, case: { script } }: Condition): OutsideContext {
    const { store, run, stopping, budget } = this.context;
    return {
      state: join(agentsFolder(store, run), String(index)),
      site: siteOf(store, run, this.config.name),
      contract: script.contract,
      options: script.options,
      signal: stopping.halt,
      keys: this.keys,
      availability: this.#availability,
      pay: () => payForCall(budget),
    };
  }

  async #install(place: OutsideContext): Promise<void> {
    if (!this.config.hooks.install) return;
    const values = { ...contractFiles(place.contract, place.state), state: agentFolder(place) };
    await runHook(this.config, "install", values, place);
  }

  #snapshot(): { snapshot: string } {
    return { snapshot: agentFolder({ state: join(this.#folder, "snapshot") }) };
  }

  #progress(): Progress | null {
    return readRecord(join(this.#folder, "progress.json"), progressSchema);
  }

  #save(progress: Progress): void {
    writeRecord(join(this.#folder, "progress.json"), progress);
  }
}

/** What an agent spends on its own model is unknown to us, but a cap on calls still binds. */
async function payForCall(budget: Budget | null): Promise<void> {
  if (!budget) return;
  const hold = await budget.meter.reserve(callOnly);
  if (hold !== null) return budget.meter.settle(hold, callOnly);
  await setTimeout(100);
  return payForCall(budget);
}
