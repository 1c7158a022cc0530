import { createRoute } from "@hono/zod-openapi";
import * as z from "zod";
import { findRunSummary, listRuns } from "../../store/runs.js";
import { replayRequestSchema, resumeRequestSchema, startRequestSchema } from "../requests.js";
import type { Service } from "../service.js";
import {
  answers,
  apiRoutes,
  body,
  limitQuery,
  nextSchema,
  optionalBody,
  progressSchema,
  runParams,
} from "./route.js";

const start = createRoute({
  method: "post",
  path: "/runs",
  summary: "Start a run",
  description:
    "`targets` and `judges` replace the campaign's. Each is one of its names, or a spec such as openai:MODEL.",
  request: { body: body(startRequestSchema) },
  responses: answers("The run has begun", z.object({ run: z.string() })),
});

const list = createRoute({
  method: "get",
  path: "/runs",
  summary: "List runs, newest first",
  request: { query: z.object({ limit: limitQuery, cursor: z.coerce.number().int().optional() }) },
  responses: answers("One page", z.object({ runs: z.array(progressSchema), next: nextSchema })),
});

const progress = createRoute({
  method: "get",
  path: "/runs/{run}/progress",
  summary: "Read how far a run has come, without computing its report",
  request: { params: runParams },
  responses: answers("The run", progressSchema),
});

const resume = createRoute({
  method: "post",
  path: "/runs/{run}/resume",
  summary: "Continue a paused or incomplete run",
  description: "`budget` replaces the caps that it names.",
  request: { params: runParams, body: optionalBody(resumeRequestSchema) },
  responses: answers("The run is going on", progressSchema),
});

const replay = createRoute({
  method: "post",
  path: "/runs/{run}/replay",
  summary: "Grade a run's responses, calling no target",
  description:
    "Each of `judges` is one of the run's, or a spec. With none, the run's own grade what they left.",
  request: { params: runParams, body: optionalBody(replayRequestSchema) },
  responses: answers("The grading has begun", progressSchema),
});

const stopping = (action: string, summary: string) =>
  createRoute({
    method: "post",
    path: `/runs/{run}/${action}`,
    summary,
    request: { params: runParams },
    responses: answers("The run has stopped", progressSchema),
  });

export function runRoutes(service: Service) {
  const { store } = service;
  const progressOf = (run: string) => service.progress(findRunSummary(store, run));
  return apiRoutes()
    .openapi(start, (context) => context.json({ run: service.start(context.req.valid("json")) }, 200))
    .openapi(list, (context) => {
      const { limit, cursor = null } = context.req.valid("query");
      const found = listRuns(store, limit + 1, cursor);
      const runs = found.slice(0, limit).map((run) => service.progress(run));
      return context.json({ runs, next: found.length > limit ? String(found[limit - 1]?.key) : null }, 200);
    })
    .openapi(progress, (context) => context.json(progressOf(context.req.valid("param").run), 200))
    .openapi(resume, (context) => {
      const { run } = context.req.valid("param");
      service.resume(run, context.req.valid("json").budget);
      return context.json(progressOf(run), 200);
    })
    .openapi(replay, (context) => {
      const { run } = context.req.valid("param");
      const { judges = [], budget } = context.req.valid("json");
      service.replay(run, judges, budget);
      return context.json(progressOf(run), 200);
    })
    .openapi(stopping("pause", "Pause a run until it is resumed"), async (context) => {
      const { run } = progressOf(context.req.valid("param").run);
      await service.pause(run);
      return context.json(progressOf(run), 200);
    })
    .openapi(stopping("cancel", "End a run for good, keeping its responses"), async (context) => {
      const { run } = progressOf(context.req.valid("param").run);
      await service.cancel(run);
      return context.json(progressOf(run), 200);
    });
}
