import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { and, desc, eq, lt } from "drizzle-orm";
import { readerOf } from "../judge/config.js";
import { conditionCount, type Plan, planSchema, stepCount } from "../plan/plan.js";
import { rulesVersion } from "../result/grade.js";
import { InputError, present } from "../support/errors.js";
import { hashOf } from "../support/hash.js";
import { addScorer } from "./grades.js";
import { isOwned } from "./ownership.js";
import { decode, type Store } from "./store.js";
import { conditions, plans, type RunState, runs } from "./tables/runs.js";

export type RunSummary = ReturnType<typeof summarise>;

export interface Run extends RunSummary {
  plan: Plan;
}

function summarise(row: typeof runs.$inferSelect) {
  const { key, id, name, plan: planHash, createdAt, note, steps, stepsDone } = row;
  // A run whose process was killed still says that it is running.
  const state: RunState =
    (row.state === "running" || row.state === "waiting") && !isOwned(row) ? "incomplete" : row.state;
  return { key, id, name, given: row.given ?? name, planHash, createdAt, state, note, steps, stepsDone };
}

function newRunId(at: number): string {
  const stamp = new Date(at).toISOString().replace(/[-:]/g, "").replace("T", "-").slice(0, 15);
  return `${stamp}-${randomBytes(3).toString("hex")}`;
}

export function createRun(
  store: Store,
  plan: Plan,
  createdAt = Date.now(),
  id = newRunId(createdAt),
  rules = rulesVersion,
): Run {
  const hash = hashOf(plan);
  return store.transaction(() => {
    store.db
      .insert(plans)
      .values({ hash, plan: JSON.stringify(plan) })
      .onConflictDoNothing()
      .run();
    const steps = stepCount(plan);
    const values = { id, name: plan.name, plan: hash, createdAt, state: "pending", steps, rules } as const;
    const row = store.db.insert(runs).values(values).returning().get();
    for (let condition = 0; condition < conditionCount(plan); condition++) {
      store.db.insert(conditions).values({ run: row.key, condition }).run();
    }
    for (const judge of plan.judges) addScorer(store, row.key, judge);
    if (plan.reader) addScorer(store, row.key, readerOf(plan.reader, "reader"));
    return { ...summarise(row), plan };
  });
}

/** One campaign's runs, or all; `before` is the key of the last run on the previous page. */
type Among = { campaign?: string; before?: number };

/** Newest first. */
export function listRuns(store: Store, limit: number, { campaign, before }: Among = {}): RunSummary[] {
  const named = campaign === undefined ? undefined : eq(runs.name, campaign);
  const which = and(named, before === undefined ? undefined : lt(runs.key, before));
  return store.db.select().from(runs).where(which).orderBy(desc(runs.key)).limit(limit).all().map(summarise);
}

/** The run of the same campaign before this one. */
export function previousRun(store: Store, { name, key }: RunSummary): RunSummary | undefined {
  return listRuns(store, 1, { campaign: name, before: key })[0];
}

/** `next` is the `before` of the next page, and null on the last. */
export function pageOfRuns(store: Store, size: number, among: Among) {
  const found = listRuns(store, size + 1, among);
  return { runs: found.slice(0, size), next: found.length > size ? (found[size - 1]?.key ?? null) : null };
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
