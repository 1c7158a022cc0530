import { and, eq, like } from "drizzle-orm";
import { regrade } from "../plan/regrade.js";
import { responseSchema } from "../result/response.js";
import type { Ownership } from "./ownership.js";
import type { Run } from "./runs.js";
import { decode, type Store } from "./store.js";
import { responses } from "./tables/responses.js";
import { summaries } from "./tables/runs.js";

/** Tries the rules again where they gave no grade, as when a pattern ran out of time. The response is untouched. */
export function retryRules(store: Store, run: Run, { write }: Pick<Ownership, "write">): void {
  const ungraded = and(eq(responses.run, run.key), like(responses.rules, '{"status":"ungraded"%'));
  for (const { condition, step, response } of store.db.select().from(responses).where(ungraded).all()) {
    const rules = JSON.stringify(regrade(run.plan, condition, step, decode(responseSchema, response)));
    const which = and(ungraded, eq(responses.condition, condition), eq(responses.step, step));
    write(() => {
      store.db.update(responses).set({ rules }).where(which).run();
      // No count has changed, so the dashboard would go on showing the old figures.
      store.db.delete(summaries).where(eq(summaries.run, run.key)).run();
    });
  }
}
