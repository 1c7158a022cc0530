import { eq, sql } from "drizzle-orm";
import { type Caps, capsSchema } from "../plan/budget.js";
import type { Run } from "./runs.js";
import { decode, perStore, type Store } from "./store.js";
import { spending } from "./tables/service.js";

export type Cost = Record<keyof Caps, number>;

export interface Account {
  caps: Caps;
  spent: Cost;
}

const run = sql.placeholder("run");
const calls = sql.placeholder("calls");
const tokens = sql.placeholder("tokens");
const money = sql.placeholder("money");

const statements = perStore((db) => ({
  find: db.select().from(spending).where(eq(spending.run, run)).prepare(),
  charge: db
    .insert(spending)
    .values({ run, calls, tokens, money })
    .onConflictDoUpdate({
      target: spending.run,
      set: {
        calls: sql`${spending.calls} + ${calls}`,
        tokens: sql`${spending.tokens} + ${tokens}`,
        money: sql`${spending.money} + ${money}`,
      },
    })
    .prepare(),
}));

/** Null for a run with no budget. */
export function accountOf(store: Store, run: Run): Account | null {
  const row = statements(store).find.get({ run: run.key });
  const caps = { ...run.plan.budget, ...(row && decode(capsSchema, row.caps)) };
  if (Object.keys(caps).length === 0) return null;
  return { caps, spent: { calls: row?.calls ?? 0, tokens: row?.tokens ?? 0, money: row?.money ?? 0 } };
}

/** A negative amount is a refund. */
export function charge(store: Store, run: Run, cost: Cost): void {
  statements(store).charge.run({ run: run.key, ...cost });
}

/** Replaces the caps that are given, and keeps the others. */
export function setCaps(store: Store, run: Run, given: Caps): void {
  if (Object.keys(given).length === 0) return;
  const caps = JSON.stringify({ ...accountOf(store, run)?.caps, ...given });
  store.db
    .insert(spending)
    .values({ run: run.key, caps })
    .onConflictDoUpdate({ target: spending.run, set: { caps } })
    .run();
}
