// What a list of runs is narrowed by, read without decoding a plan.

import { eq, sql } from "drizzle-orm";
import * as z from "zod";
import { decode, type Store } from "./store.js";
import { plans } from "./tables/runs.js";

const targetsSchema = z.array(z.object({ name: z.string() }));

export function targetNamesOf(store: Store, planHash: string): string[] {
  const targets = sql<string>`json_extract(${plans.plan}, '$.targets')`;
  const row = store.db.select({ targets }).from(plans).where(eq(plans.hash, planHash)).get();
  return row ? decode(targetsSchema, row.targets).map(({ name }) => name) : [];
}
