import * as z from "zod";
import { costSchema } from "../../engine/budget/cost.js";
import { capsSchema } from "../../plan/budget.js";
import { conditionCount } from "../../plan/plan.js";
import type { Row } from "../../result/row.js";
import { readCondition } from "../../store/rows.js";
import { findRun, findRunSummary, type Run } from "../../store/runs.js";
import { accountOf } from "../../store/spending.js";
import type { Store } from "../../store/store.js";
import { runStates } from "../../store/tables/runs.js";
import { auditOf, comparisonOf, reportOf } from "../cache.js";
import { comparingSchema } from "../requests.js";
import { endpoint, limitQuery, nextSchema } from "./route.js";

const cursorQuery = z.string().regex(/^\d{1,9}\.\d{1,9}$/, "must be a page's `next`.");

/** A cursor names a condition and a step, so a page reads only the conditions that it shows. */
function pageOfRows(store: Store, run: Run, cursor: string, limit: number) {
  const [first = 0, step = 0] = cursor.split(".").map(Number);
  const found: Row[] = [];
  for (let index = first; index < conditionCount(run.plan) && found.length <= limit; index++)
    found.push(...readCondition(store, run, index).rows.filter((row) => index > first || row.step >= step));
  const beyond = found[limit];
  return { rows: found.slice(0, limit), next: beyond ? `${beyond.condition}.${beyond.step}` : null };
}

export const resultEndpoints = [
  endpoint("get", "/runs/{run}", {
    summary: "Read a run's report",
    gives: [
      "The same as `selfsame report --format json`",
      z.object({
        run: z.string(),
        status: z.enum(runStates),
        targets: z.array(z.object({ name: z.string() })),
      }),
    ],
    answer(service, { run }) {
      const found = findRunSummary(service.store, run);
      // Taken first: work that ends while the report is computed must not make half a report say "complete".
      const { status } = service.progress(found);
      return { ...reportOf(service.store, found), status };
    },
  }),
  endpoint("get", "/runs/{run}/rows", {
    summary: "Read a run's rows, one for each probe",
    query: z.object({ limit: limitQuery, cursor: cursorQuery.default("0.0") }),
    gives: [
      "One page of the rows that `selfsame export` writes",
      z.object({ rows: z.array(z.object({ probe: z.string(), status: z.string() })), next: nextSchema }),
    ],
    answer: ({ store }, { run, query }) => pageOfRows(store, findRun(store, run), query.cursor, query.limit),
  }),
  endpoint("get", "/runs/{run}/budget", {
    summary: "Read what a run may spend, and has spent",
    gives: ["Null for a run with no budget", z.object({ caps: capsSchema, spent: costSchema }).nullable()],
    answer: ({ store }, { run }) => accountOf(store, findRun(store, run)),
  }),
  endpoint("get", "/runs/{run}/audit", {
    summary: "Read which identity components each kind of probe brought out",
    gives: ["The same as `selfsame audit --json`", z.object({ run: z.string() })],
    answer: ({ store }, { run }) => auditOf(store, findRunSummary(store, run)),
  }),
  endpoint("get", "/runs/{run}/compare", {
    summary: "Compare a run with a baseline",
    query: z.object({ baseline: z.string(), ...comparingSchema.shape }),
    gives: [
      "The same as `selfsame compare BASELINE RUN --json`",
      z.object({ verdict: z.string(), summary: z.array(z.string()) }),
    ],
    answer: ({ store }, { run, query }) =>
      comparisonOf(store, { baseline: query.baseline, candidate: run }, query),
  }),
];
