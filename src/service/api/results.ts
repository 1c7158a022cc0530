import { createRoute } from "@hono/zod-openapi";
import * as z from "zod";
import { buildReport, readRun } from "../../report/report.js";
import { findRun } from "../../store/runs.js";
import { runStates } from "../../store/tables/runs.js";
import type { Service } from "../service.js";
import { answers, apiRoutes, runParams } from "./route.js";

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

export function resultRoutes(service: Service) {
  const { store } = service;
  return apiRoutes().openapi(report, (context) => {
    const run = findRun(store, context.req.valid("param").run);
    return context.json({ ...buildReport(readRun(store, run)), status: service.progress(run).status }, 200);
  });
}
