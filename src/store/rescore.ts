import { and, eq, like } from "drizzle-orm";
import { regradeOf } from "../judge/regrade.js";
import { conditionCount } from "../plan/plan.js";
import { regrade } from "../plan/regrade.js";
import { rulesNamed, rulesVersion } from "../result/grade.js";
import { responseSchema } from "../result/response.js";
import { addGrade, addScorer, gradesOf } from "./grades.js";
import type { Ownership } from "./ownership.js";
import { responsesOf } from "./responses.js";
import { findRunSummary, type Run } from "./runs.js";
import { scoringOf } from "./scoring.js";
import { decode, type Store } from "./store.js";
import { responses } from "./tables/responses.js";
import { runs, summaries } from "./tables/runs.js";

/** Scores an older run by today's rules, beside the grades that it has. Call it inside a transaction. */
export function rescore(store: Store, run: Run): void {
  const { hash } = addScorer(store, run.key, {
    kind: "rules",
    name: rulesNamed(rulesVersion),
    version: rulesVersion,
  });
  for (let condition = 0; condition < conditionCount(run.plan); condition++) {
    const key = { run: run.key, condition };
    const grades = gradesOf(store, key);
    for (const { step, response } of responsesOf(store, key)) {
      const earlier = grades.get(step)?.get(hash);
      const rules =
        earlier && earlier.status !== "ungraded" ? null : regrade(run.plan, condition, step, response);
      if (rules)
        addGrade(store, key, {
          step,
          scorer: hash,
          grade: regradeOf({ version: rulesVersion, rules, answers: [] }),
        });
    }
  }
}

/**
 * Readies a run to be scored further. Earlier rules are not kept, so an older run that still needs a grade passes
 * wholly to today's. Then the rules try again where they gave none, as when a pattern ran out of time.
 */
export function catchUp(store: Store, run: Run, { write }: Pick<Ownership, "write">): void {
  const ungraded = and(eq(responses.run, run.key), like(responses.rules, '{"status":"ungraded"%'));
  const missed = store.db.select().from(responses).where(ungraded).all();
  const { version, rescorings } = scoringOf(store, run.key);
  const older = version < rulesVersion;
  if (older && missed.length === 0 && findRunSummary(store, run.id).stepsDone === run.steps) return;
  if (!older && missed.length === 0 && rescorings.length === 0) return;
  write(() => {
    if (older || rescorings.length > 0) rescore(store, run);
    store.db.update(runs).set({ rules: rulesVersion }).where(eq(runs.key, run.key)).run();
    for (const { condition, step, response } of missed) {
      const rules = JSON.stringify(regrade(run.plan, condition, step, decode(responseSchema, response)));
      const which = and(ungraded, eq(responses.condition, condition), eq(responses.step, step));
      store.db.update(responses).set({ rules }).where(which).run();
    }
    // No count need have changed, so the dashboard would go on showing the old figures.
    store.db.delete(summaries).where(eq(summaries.run, run.key)).run();
  });
}
