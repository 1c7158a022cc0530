import { and, eq, like } from "drizzle-orm";
import { hashOf } from "../support/hash.js";
import { findRunSummary } from "./runs.js";
import { scoringOf } from "./scoring.js";
import type { Store } from "./store.js";
import { stampOf } from "./summaries.js";
import { responses } from "./tables/responses.js";

/**
 * Changes with anything that a complete run's report depends on. Beyond what is counted, that is the run's own row,
 * its scorers, and the grades by rules that a replay writes over. A key is never used again after a deletion.
 */
export function fullStampOf(store: Store, id: string): string {
  const run = findRunSummary(store, id);
  const ungraded = store.db
    .select({ rules: responses.rules })
    .from(responses)
    .where(and(eq(responses.run, run.key), like(responses.rules, '{"status":"ungraded"%')))
    .all();
  return hashOf([run, stampOf(store, run), scoringOf(store, run.key), ungraded]);
}
