import { and, count, desc, eq, isNotNull } from "drizzle-orm";
import type { Store } from "./store.js";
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
