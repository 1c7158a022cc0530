import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { desc, eq, lt, notInArray } from "drizzle-orm";
import { conditionCount, type Plan, planSchema, stepCount } from "../plan/plan.js";
import { InputError, present } from "../support/errors.js";
import { hashOf } from "../support/hash.js";
import { addScorer } from "./grades.js";
import { isOwned, refuseIfOwned } from "./ownership.js";
import { decode, type Store } from "./store.js";
import { conditions, plans, type RunState, runs } from "./tables/runs.js";

export interface RunSummary {
  key: number;
  id: string;
  name: string;
  planHash: string;
  createdAt: number;
  state: RunState;
  note: string | null;
  steps: number;
  stepsDone: number;
}

export interface Run extends RunSummary {
  plan: Plan;
}

export function summarise(row: typeof runs.$inferSelect): RunSummary {
  const { key, id, name, plan: planHash, createdAt, note, steps, stepsDone } = row;
  // A run whose process was killed still says that it is running.
  const state =
    (row.state === "running" || row.state === "waiting") && !isOwned(row) ? "incomplete" : row.state;
  return { key, id, name, planHash, createdAt, state, note, steps, stepsDone };
}

function newRunId(at: number): string {
  const stamp = new Date(at).toISOString().replace(/[-:]/g, "").replace("T", "-").slice(0, 15);
  return `${stamp}-${randomBytes(3).toString("hex")}`;
}

export function createRun(store: Store, plan: Plan, createdAt = Date.now(), id = newRunId(createdAt)): Run {
  const hash = hashOf(plan);
  return store.transaction(() => {
    store.db
      .insert(plans)
      .values({ hash, plan: JSON.stringify(plan) })
      .onConflictDoNothing()
      .run();
    const values = {
      id,
      name: plan.name,
      plan: hash,
      createdAt,
      state: "pending",
      steps: stepCount(plan),
    } as const;
    const row = store.db.insert(runs).values(values).returning().get();
    for (let condition = 0; condition < conditionCount(plan); condition++) {
      store.db.insert(conditions).values({ run: row.key, condition }).run();
    }
    for (const judge of plan.judges) addScorer(store, row.key, judge);
    return { ...summarise(row), plan };
  });
}

/** Newest first. `before` is the key of the last run on the previous page. */
export function listRuns(store: Store, limit: number, before: number | null = null): RunSummary[] {
  const older = before === null ? undefined : lt(runs.key, before);
  return store.db.select().from(runs).where(older).orderBy(desc(runs.key)).limit(limit).all().map(summarise);
}

export class NoSuchRun extends InputError {}

/** `reference` is a run's id, or `latest`. */
export function findRunSummary(store: Store, reference: string): RunSummary {
  const named = reference === "latest" ? undefined : eq(runs.id, reference);
  const row = store.db.select().from(runs).where(named).orderBy(desc(runs.key)).limit(1).get();
  if (row) return summarise(row);
  const advice = named ? "`selfsame runs` lists them." : "Start one with `selfsame run`.";
  throw new NoSuchRun(`The store has no run "${reference}". ${advice}`);
}

export function findRun(store: Store, reference: string): Run {
  const summary = findRunSummary(store, reference);
  const stored = store.db.select().from(plans).where(eq(plans.hash, summary.planHash)).get();
  return { ...summary, plan: decode(planSchema, present(stored, "plan").plan) };
}

export function setRunState(store: Store, run: RunSummary, state: RunState, note: string | null): void {
  store.db.update(runs).set({ state, note }).where(eq(runs.key, run.key)).run();
}

/** Holds one folder for each condition. A key alone would hand old agents to a database that was made anew. */
export function agentsFolder(store: Store, run: RunSummary): string {
  return join(store.home, "agents", `${run.key}-${run.createdAt}`);
}

/** Where a finished run's HTML report is kept. An imported run's id is anyone's text. */
export function reportFile(store: Store, run: RunSummary): string {
  return join(store.home, "reports", `${run.id.replace(/[^\w-]/g, "_").slice(0, 100)}.html`);
}

export function deleteRun(store: Store, run: RunSummary): void {
  store.transaction(() => {
    refuseIfOwned(store, run);
    store.db.delete(runs).where(eq(runs.key, run.key)).run();
    store.db
      .delete(plans)
      .where(notInArray(plans.hash, store.db.select({ hash: runs.plan }).from(runs)))
      .run();
  });
  rmSync(agentsFolder(store, run), { recursive: true, force: true });
  rmSync(reportFile(store, run), { force: true });
}
