import { and, count, desc, eq, gte, isNotNull } from "drizzle-orm";
import type { Store } from "./store.js";
import { responses } from "./tables/responses.js";
import { conditions } from "./tables/runs.js";

/** Why a run's conditions stand at a failed step, commonest first. */
export function commonFailures(store: Store, run: number, limit: number) {
  return store.db
    .select({ reason: conditions.failure, conditions: count() })
    .from(conditions)
    .where(and(eq(conditions.run, run), isNotNull(conditions.failure)))
    .groupBy(conditions.failure)
    .orderBy(desc(count()))
    .limit(limit)
    .all();
}

export function hasResponseSince(store: Store, run: number, time: number): boolean {
  const since = and(eq(responses.run, run), gte(responses.at, time));
  return store.db.select({ at: responses.at }).from(responses).where(since).limit(1).get() !== undefined;
}
