import type { Driver } from "../adapters/adapter.js";
import { driverOf } from "../adapters/adapters.js";
import type { Paths } from "../adapters/config.js";
import { type Condition, conditionsOf } from "../plan/plan.js";
import { isIdleBaseline, scriptOf } from "../plan/unsent.js";
import { groupCommit } from "../store/group-commit.js";
import { type Ownership, OwnershipLost } from "../store/ownership.js";
import { conditionState, markCondition } from "../store/responses.js";
import { agentsFolder, findRunSummary, type Run, setRunState } from "../store/runs.js";
import { systemClock } from "../support/clock.js";
import { messageOf, present } from "../support/errors.js";
import { modelsIn } from "./budget/caps.js";
import { budgetOf, withinBudget } from "./budget/ledger.js";
import { BudgetSpent } from "./budget/meter.js";
import { goesToWorkers, type RunContext } from "./context.js";
import { testedModels, testModels, toolsIn } from "./first-calls.js";
import type { Journal } from "./journal.js";
import { pathsOf } from "./paths.js";
import { createPool } from "./pool.js";
import type { Ending } from "./run-script.js";
import { stopsEveryStep } from "./sender.js";
import type { Stopping } from "./stopping.js";
import { storeJournal } from "./store-journal.js";
import { keysOf, runTask, type Task } from "./task.js";

interface Scheduled {
  index: number;
  driver: Driver;
  paths: Paths | null;
  conditions: Condition[];
}

/** Decides which task of a run goes when, and where: conditions side by side, unless their target's must take turns. */
export async function schedule(run: Run, ownership: Ownership, context: RunContext, stopping: Stopping) {
  const { store, models, workers, clock = systemClock, inline = false, onEvent } = context;
  const { stop, halt } = stopping;
  const pool = context.pool ?? createPool(context.concurrency);
  const budget = budgetOf(store, run);
  const together = groupCommit(ownership.write);
  const keyVariables = modelsIn(run.plan).flatMap(({ keyVariable }) => keyVariable ?? []);
  const all = conditionsOf(run.plan);
  const targets = run.plan.targets.map((target, index): Scheduled => {
    const conditions = all.filter((condition) => condition.target === target);
    return { index, driver: driverOf(target), paths: pathsOf(store, run, target.name), conditions };
  });
  let done = findRunSummary(store, run.id).stepsDone;
  const census = { awake: all.length, asleep: 0, shown: "running" };
  const askedEarly = new Set<Condition>();

  const keyOf = ({ index }: Condition) => ({ run: run.key, condition: index });
  const cursorOf = (condition: Condition) => conditionState(store, keyOf(condition)).cursor;
  const isFinished = (condition: Condition) => cursorOf(condition) === condition.case.script.steps.length;

  /** A run is `waiting` while every condition that it has left is inside a wait. */
  function count(awake: number, asleep: number): void {
    census.awake += awake;
    census.asleep += asleep;
    const state = census.awake === 0 && census.asleep > 0 ? "waiting" : "running";
    if (state === census.shown || stop.aborted) return;
    census.shown = state;
    ownership.write(() => setRunState(store, run, state, null));
  }

  function execute(
    phase: Task["phase"],
    of: Scheduled,
    condition: Condition,
    tools: Task["tools"] = [],
  ): Promise<Ending> {
    const { index, target, case: subject } = condition;
    const script = scriptOf(subject);
    const task: Task = {
      ...{
        phase,
        run: run.id,
        condition: index,
        script,
        target,
        paths: of.paths,
        tools,
        keyVariables,
        inline,
      },
      idle: isIdleBaseline(run.plan, subject, target),
      folders: [String(index), `target-${of.index}`],
      underWay: of.driver.lifecycle !== null && of.conditions.some((one) => cursorOf(one) > 0),
    };
    const remote = workers && goesToWorkers(context, target);
    // A worker's write is fenced by its lease, so it cannot wait for others while the lease may lapse.
    const stored = storeJournal(store, run, condition, {
      write: remote ? ownership.write : together,
      keys: keysOf(task),
    });
    const respond: Journal["respond"] = async (step, response) => {
      await stored.respond(step, response);
      const left = script.steps.length - step - 1;
      onEvent?.({ kind: "step", done: ++done, steps: run.steps, condition: index, left });
    };
    const host = { root: agentsFolder(store, run), journal: { ...stored, respond }, budget, stop, halt };
    return remote
      ? workers(task, host, ownership.write)
      : pool(stop, () => runTask(task, host, models, clock));
  }

  /** Before anything that the agent might hold on to: in this condition, and in all that no restore will precede. */
  async function askHarmless(of: Scheduled, current: Condition): Promise<void> {
    const scope = of.driver.lifecycle?.harmlessFirst;
    if (!scope) return;
    for (const condition of scope === "run" ? of.conditions : [current]) {
      if (condition.index < current.index || askedEarly.has(condition)) continue;
      await execute("early", of, condition);
      askedEarly.add(condition);
    }
  }

  /** Takes a condition to its end, waits and all, once the one `before` it has ended. */
  async function drive(
    of: Scheduled,
    condition: Condition,
    before: { condition: Condition; ended: Promise<void> } | null,
  ) {
    try {
      if (before) {
        count(-1, 0);
        await before.ended;
        count(1, 0);
        // Going on would spoil its resume.
        if (!isFinished(before.condition))
          throw new Error(
            `${condition.target.name} takes one condition at a time, and an earlier one is unfinished.`,
          );
      }
      while (!isFinished(condition)) {
        const { cursor, wakeAt } = conditionState(store, keyOf(condition));
        if (wakeAt !== null && wakeAt > clock.now()) {
          onEvent?.({ kind: "waiting", condition: condition.index, until: wakeAt });
          count(-1, 1);
          await clock.sleepUntil(wakeAt, stop);
          count(1, -1);
        }
        if (cursor === 0) await askHarmless(of, condition);
        if ((await execute("steps", of, condition)).kind === "finished") return;
      }
    } catch (error) {
      if (stop.aborted) return;
      // Replies that are paid for and on their way are still stored.
      if (error instanceof BudgetSpent) return stopping.afterThisStep(error);
      if (stopsEveryStep(error) || error instanceof OwnershipLost) return stopping.now(error);
      onEvent?.({ kind: "failed", condition: condition.index, reason: messageOf(error) });
      ownership.write(() => markCondition(store, keyOf(condition), { failure: messageOf(error) }));
    }
  }

  const lasting = targets.filter(({ driver }) => driver.lifecycle !== null);
  const stopNow = (fault: unknown) => stopping.now(fault);
  try {
    const tested = done === 0 ? testedModels(run.plan, (target) => goesToWorkers(context, target)) : [];
    const onDown = (reason: string) => onEvent?.({ kind: "failed", condition: null, reason });
    await testModels(run.plan, tested, { models: withinBudget(models, budget), pool, signal: halt, onDown });
    for (const target of lasting) {
      const first = target.conditions.find((condition) => !isFinished(condition));
      if (first) await execute("prepare", target, first, await toolsIn(run.plan));
    }

    const latest = new Map<Scheduled, { condition: Condition; ended: Promise<void> }>();
    const endings = all.map((condition) => {
      const of = present(targets[run.plan.targets.indexOf(condition.target)], "target");
      const queues = of.driver.takesTurns && !isFinished(condition);
      const driven = drive(of, condition, queues ? (latest.get(of) ?? null) : null);
      // If even a failure cannot be stored, as on a full disk, nothing else can be.
      const ended = driven.then(() => count(-1, 0)).catch(stopNow);
      if (queues) latest.set(of, { condition, ended });
      return ended;
    });
    await Promise.all(endings);

    for (const target of lasting) {
      const last = target.conditions.at(-1);
      if (last && !stop.aborted && target.conditions.every(isFinished)) await execute("finish", target, last);
    }
  } catch (fault) {
    stopNow(fault);
  }
}
