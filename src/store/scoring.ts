// Which grade by rules stands for a response: its own, a later version's, or either with a reader's answers.

import { eq, sql } from "drizzle-orm";
import { driverOf } from "../adapters/adapters.js";
import { isJudge } from "../judge/config.js";
import { regradeIn } from "../judge/regrade.js";
import { regrade } from "../plan/regrade.js";
import { noUsage } from "../protocol/model.js";
import { isRejected, type JudgeGrade, type RulesGrade, rules, rulesVersion } from "../result/grade.js";
import type { Reading } from "../result/reading.js";
import { promptScorer } from "../result/tap.js";
import { present } from "../support/errors.js";
import { gradersOf } from "./grades.js";
import type { StoredResponse } from "./responses.js";
import type { Run } from "./runs.js";
import { perStore, type Store } from "./store.js";
import { runs } from "./tables/runs.js";

const statements = perStore((db) => ({
  version: db
    .select({ rules: runs.rules })
    .from(runs)
    .where(eq(runs.key, sql.placeholder("run")))
    .prepare(),
}));

/** How a run was scored. */
export function scoringOf(store: Store, run: number) {
  const graders = gradersOf(store, run);
  const version = present(statements(store).version.get({ run }), "run").rules;
  const rescorings = graders.filter((grader) => grader.kind === "rules");
  return {
    /** Of the scorer `rules`. */
    version,
    /** Of the grades that are stored with the responses. */
    stored: version,
    rescorings,
    /** The later versions that stand beside it, as scorers of their own. */
    beside: rescorings.filter((later) => later.version > version),
    readers: graders.filter((grader) => grader.kind === "reader"),
    judges: graders.filter(isJudge),
  };
}
export type Scoring = ReturnType<typeof scoringOf>;

/** The same run under today's rules alone. What they have not scored is scored in memory, and nothing is stored. */
export function underTodaysRules(scoring: Scoring, withReaders: boolean): Scoring {
  return { ...scoring, version: rulesVersion, beside: [], readers: withReaders ? scoring.readers : [] };
}

export const hasTap = ({ targets }: Run["plan"]) => targets.some((target) => driverOf(target).tap !== null);

export function scorerNames({ beside, judges }: Scoring, plan: Run["plan"]): string[] {
  const names = (scorers: { name: string }[]) => scorers.map(({ name }) => name);
  return [rules, ...names(beside), ...(hasTap(plan) ? [promptScorer] : []), ...names(judges)];
}

/** A response with all the grades that stand beside it, by their scorers' hashes. */
interface Graded extends StoredResponse {
  condition: number;
  grades: ReadonlyMap<string, JudgeGrade> | undefined;
}

/** The grade by one version of the rules, with no reader. */
export function gradeUnder(
  version: number,
  { plan }: Run,
  scoring: Scoring,
  graded: Graded,
): RulesGrade | null {
  const rescoring = scoring.rescorings.find((one) => one.version === version);
  const later = rescoring && regradeIn(graded.grades?.get(rescoring.hash));
  if (later) return later.rules;
  return version === scoring.stored
    ? graded.rules
    : regrade(plan, graded.condition, graded.step, graded.response);
}

/** The same, settled by the last reader that answered. */
export function standingGrade(
  version: number,
  run: Run,
  scoring: Scoring,
  graded: Graded,
): { rules: RulesGrade | null; reading: Reading | null } {
  const rules = gradeUnder(version, run, scoring, graded);
  const last = scoring.readers.at(-1);
  if (!last || rules?.status !== "graded" || rules.sure !== false) return { rules, reading: null };
  for (const { hash, name } of scoring.readers.toReversed()) {
    const grade = graded.grades?.get(hash);
    const read = regradeIn(grade);
    if (!grade || read?.version !== version) continue;
    const settled = read.rules.status === "graded" && read.rules.sure;
    const reason = settled ? "" : "Its quotation is not in the reply.";
    return {
      rules: read.rules,
      reading: { reader: name, status: settled ? "settled" : "unsettled", reason, usage: grade.usage },
    };
  }
  const failed = graded.grades?.get(last.hash);
  const status = isRejected(failed) || version !== rulesVersion ? "unsettled" : "outstanding";
  return {
    rules,
    reading: {
      reader: last.name,
      status,
      reason: failed?.reason || "It has not been asked.",
      usage: failed?.usage ?? noUsage,
    },
  };
}
