import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import * as z from "zod";
import type { TargetContext } from "../adapters/adapter.js";
import { driverOf } from "../adapters/adapters.js";
import { pathsSchema, targetConfigSchema } from "../adapters/config.js";
import type { Models } from "../model/gateway/models.js";
import { scriptSchema } from "../probe/script.js";
import { toolSchema } from "../protocol/model.js";
import { reasons } from "../result/unasked.js";
import type { Clock } from "../support/clock.js";
import { UsedKeys } from "../support/used-keys.js";
import { callOnly } from "./budget/cost.js";
import { type Budget, withinBudget } from "./budget/ledger.js";
import type { Journal } from "./journal.js";
import { type Ending, runScript } from "./run-script.js";

/** One piece of a run's work on one target. No field can hold a binding, so it can be done on any machine. */
export const taskSchema = z.object({
  /**
   * `steps`: a condition, from where its journal stands to its end or its next wait. The rest are for a target with a
   * lifecycle: before its first condition, a condition's harmless probes ahead of their turn, and after its last.
   */
  phase: z.enum(["prepare", "early", "steps", "finish"]),
  run: z.string(),
  condition: z.int(),
  script: scriptSchema,
  target: targetConfigSchema,
  /** The condition's folder, and its target's, within the run's. */
  folders: z.tuple([z.string(), z.string()]),
  paths: pathsSchema.nullable(),
  /** For `prepare`: the tools that the run's probes offer. */
  tools: z.array(toolSchema),
  /** The variables whose secrets the target might repeat, beyond its own. */
  keyVariables: z.array(z.string()),
  underWay: z.boolean(),
  inline: z.boolean(),
  /** It is a baseline with nothing to be contrasted with, so no step of it is sent. */
  idle: z.boolean(),
});
export type Task = z.output<typeof taskSchema>;

/** What the machine that does a task brings to it. */
export interface Host {
  /** The folder of the run's agents. */
  root: string;
  journal: Journal;
  budget: Budget | null;
  /** Takes no further step. */
  stop: AbortSignal;
  /** Abandons the step in progress too. */
  halt: AbortSignal;
}

/** Has a worker do a task. `fenced` does work on its folders, unless another process has taken the run over. */
export type Workers = (task: Task, host: Host, fenced: <T>(work: () => T) => T) => Promise<Ending>;

/** Names the run and the condition. */
export const saltOf = ({ run, condition }: Task) => `${run}/${condition}`;

export function keysOf({ target, keyVariables }: Task): UsedKeys {
  const { secrets } = driverOf(target);
  return new UsedKeys(secrets.length > 0 ? [...secrets, ...keyVariables] : []);
}

/** What an agent spends on its own model is unknown to us, but a cap on calls still binds. */
async function payForCall(budget: Budget | null): Promise<void> {
  if (!budget) return;
  const hold = await budget.meter.reserve(callOnly);
  if (hold !== null) return budget.meter.settle(hold, callOnly);
  await setTimeout(100);
  return payForCall(budget);
}

const ignore = async () => {};

/** The one way that a task is done, on the evaluator or on a worker. */
export async function runTask(task: Task, host: Host, unmetered: Models, clock: Clock): Promise<Ending> {
  const { phase, script, folders } = task;
  const { budget, root } = host;
  const { lifecycle, open } = driverOf(task.target, task.inline);
  const [models, keys] = [withinBudget(unmetered, budget), keysOf(task)];
  const context: TargetContext = {
    run: task.run,
    condition: task.condition,
    underWay: task.underWay,
    state: join(root, folders[0]),
    shared: join(root, folders[1]),
    saveState: host.journal.saveState,
    paths: task.paths,
    contract: script.contract,
    options: script.options,
    models,
    keys,
    pay: () => payForCall(budget),
    signal: host.halt,
  };
  if (phase === "prepare" || phase === "finish") {
    await lifecycle?.[phase](context, task.tools);
    return { kind: "finished" };
  }

  const early = phase === "early";
  const position = await host.journal.position();
  const held = task.idle
    ? script.steps.map(() => reasons.baseline)
    : ((await lifecycle?.begin(context, script, { fresh: position.cursor === 0, early })) ?? []);
  const journal: Journal = {
    ...host.journal,
    position: async () => ({ ...position, rounds: early ? [] : keys.unseal(position.rounds) }),
    round: (step, round, reply) => host.journal.round(step, round, keys.seal(reply)),
    // The target's own state keeps an early probe's reply until its step comes.
    ...(early && { started: ignore, round: ignore, respond: ignore, waiting: ignore }),
  };
  const job = { script, held, salt: saltOf(task), journal, models, clock, signal: host.stop };
  return runScript({ ...job, open: (cause) => open(context, cause === "crash") });
}
