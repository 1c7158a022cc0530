import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { createRoute } from "@hono/zod-openapi";
import * as z from "zod";
import { auditRun } from "../../analysis/audit/audit.js";
import { compareRuns } from "../../analysis/compare/compare.js";
import { costSchema } from "../../engine/budget/cost.js";
import { capsSchema } from "../../plan/budget.js";
import { conditionCount } from "../../plan/plan.js";
import { exportBundle } from "../../report/bundle/write.js";
import { exportCsv, exportJsonl } from "../../report/export.js";
import { buildReport, readRun } from "../../report/report.js";
import type { Row } from "../../result/row.js";
import { readCondition } from "../../store/rows.js";
import { findRun, type Run } from "../../store/runs.js";
import { accountOf } from "../../store/spending.js";
import type { Store } from "../../store/store.js";
import { runStates } from "../../store/tables/runs.js";
import type { Service } from "../service.js";
import { answers, apiRoutes, limitQuery, nextSchema, runParams, streams } from "./route.js";

const report = createRoute({
  method: "get",
  path: "/runs/{run}",
  summary: "Read a run's report",
  request: { params: runParams },
  responses: answers(
    "The same as `selfsame report --format json`",
    z.object({
      run: z.string(),
      status: z.enum(runStates),
      targets: z.array(z.object({ name: z.string() })),
    }),
  ),
});

const rows = createRoute({
  method: "get",
  path: "/runs/{run}/rows",
  summary: "Read a run's rows, one for each probe",
  request: {
    params: runParams,
    query: z.object({
      limit: limitQuery,
      cursor: z
        .string()
        .regex(/^\d{1,9}\.\d{1,9}$/, "must be a page's `next`.")
        .default("0.0"),
    }),
  },
  responses: answers(
    "One page of the rows that `selfsame export` writes",
    z.object({ rows: z.array(z.object({ probe: z.string(), status: z.string() })), next: nextSchema }),
  ),
});

const budget = createRoute({
  method: "get",
  path: "/runs/{run}/budget",
  summary: "Read what a run may spend, and has spent",
  request: { params: runParams },
  responses: answers(
    "Null for a run with no budget",
    z.object({ caps: capsSchema, spent: costSchema }).nullable(),
  ),
});

const compare = createRoute({
  method: "get",
  path: "/runs/{run}/compare",
  summary: "Compare a run with a baseline",
  request: {
    params: runParams,
    query: z.object({
      baseline: z.string(),
      scorer: z.string().optional(),
      baselineTarget: z.string().optional(),
      candidateTarget: z.string().optional(),
    }),
  },
  responses: answers(
    "The same as `selfsame compare BASELINE RUN --json`",
    z.object({ verdict: z.string(), summary: z.array(z.string()) }),
  ),
});

const audit = createRoute({
  method: "get",
  path: "/runs/{run}/audit",
  summary: "Read which identity components each kind of probe brought out",
  request: { params: runParams },
  responses: answers("The same as `selfsame audit --json`", z.object({ run: z.string() })),
});

const exporters = {
  jsonl: { write: exportJsonl, type: "application/jsonl; charset=utf-8" },
  csv: { write: exportCsv, type: "text/csv; charset=utf-8" },
  bundle: { write: exportBundle, type: "application/jsonl; charset=utf-8" },
};

const exporting = createRoute({
  method: "get",
  path: "/runs/{run}/export",
  summary: "Download a whole run, as a stream",
  request: {
    params: runParams,
    query: z.object({ format: z.enum(["jsonl", "csv", "bundle"]).default("jsonl") }),
  },
  responses: streams("The same as `selfsame export`", ...Object.values(exporters).map(({ type }) => type)),
});

/** A cursor names a condition and a step, so a page reads only the conditions that it shows. */
function pageOfRows(store: Store, run: Run, cursor: string, limit: number) {
  const [first = 0, step = 0] = cursor.split(".").map(Number);
  const found: Row[] = [];
  for (let index = first; index < conditionCount(run.plan) && found.length <= limit; index++)
    found.push(...readCondition(store, run, index).rows.filter((row) => index > first || row.step >= step));
  const beyond = found[limit];
  return { rows: found.slice(0, limit), next: beyond ? `${beyond.condition}.${beyond.step}` : null };
}

/** Other requests and the runs get their turn between pieces, however fast the client reads. */
async function* unhurried(pieces: Iterable<string | Uint8Array>) {
  for (const piece of pieces) {
    yield Buffer.from(piece);
    await setImmediate();
  }
}

export function resultRoutes(service: Service) {
  const { store } = service;
  const read = (run: string) => readRun(store, findRun(store, run));
  return apiRoutes()
    .openapi(report, (context) => {
      const record = read(context.req.valid("param").run);
      return context.json({ ...buildReport(record), status: service.progress(record.run).status }, 200);
    })
    .openapi(rows, (context) => {
      const { cursor, limit } = context.req.valid("query");
      return context.json(
        pageOfRows(store, findRun(store, context.req.valid("param").run), cursor, limit),
        200,
      );
    })
    .openapi(budget, (context) =>
      context.json(accountOf(store, findRun(store, context.req.valid("param").run)), 200),
    )
    .openapi(audit, (context) => context.json(auditRun(read(context.req.valid("param").run)), 200))
    .openapi(compare, (context) => {
      const { baseline, ...options } = context.req.valid("query");
      return context.json(compareRuns(read(baseline), read(context.req.valid("param").run), options), 200);
    })
    .openapi(exporting, (context) => {
      const run = findRun(store, context.req.valid("param").run);
      const { format } = context.req.valid("query");
      const { write, type } = exporters[format];
      return context.body(
        Readable.toWeb(Readable.from(unhurried(write(store, run)), { objectMode: false })),
        200,
        {
          "Content-Type": type,
          "Content-Disposition": `attachment; filename="${run.id.replace(/[^\w-]/g, "_")}.${format === "bundle" ? "bundle.jsonl" : format}"`,
        },
      );
    });
}
