// What a list of runs is narrowed by, read without decoding a plan.

import { eq, sql } from "drizzle-orm";
import * as z from "zod";
import type { RunSummary } from "./runs.js";
import { decode, type Store } from "./store.js";
import { plans } from "./tables/runs.js";
import { scheduledRuns, type Verdict } from "./tables/service.js";

const targetsSchema = z.array(z.object({ name: z.string() }));

export function targetNamesOf(store: Store, planHash: string): string[] {
  const targets = sql<string>`json_extract(${plans.plan}, '$.targets')`;
  const row = store.db.select({ targets }).from(plans).where(eq(plans.hash, planHash)).get();
  return row ? decode(targetsSchema, row.targets).map(({ name }) => name) : [];
}

/** Null unless a schedule has judged the run. */
export function scheduledVerdictOf(store: Store, { key }: RunSummary): Verdict | null {
  return store.db.select().from(scheduledRuns).where(eq(scheduledRuns.run, key)).get()?.verdict ?? null;
}
