import * as z from "zod";
import { findRunSummary, pageOfRuns } from "../../store/runs.js";
import { replayRequestSchema, resumeRequestSchema, startRequestSchema } from "../requests.js";
import { progressSchema, type Service } from "../service.js";
import { endpoint, limitQuery, nextSchema } from "./route.js";

const progressOf = (service: Service, run: string) => service.progress(findRunSummary(service.store, run));

const stopping = (action: "pause" | "cancel", summary: string) =>
  endpoint("post", `/runs/{run}/${action}`, {
    summary,
    gives: ["The run has stopped", progressSchema],
    async answer(service, request) {
      const { run } = progressOf(service, request.run);
      await service[action](run);
      return progressOf(service, run);
    },
  });

export const runEndpoints = [
  endpoint("post", "/runs", {
    summary: "Start a run",
    description:
      "`targets` and `judges` replace the campaign's. Each is one of its names, or a spec such as openai:MODEL.",
    body: startRequestSchema,
    gives: ["The run has begun", z.object({ run: z.string() })],
    answer: (service, { body }) => ({ run: service.start(body) }),
  }),
  endpoint("get", "/runs", {
    summary: "List runs, newest first",
    query: z.object({ limit: limitQuery, cursor: z.coerce.number().int().optional() }),
    gives: ["One page", z.object({ runs: z.array(progressSchema), next: nextSchema })],
    answer(service, { query }) {
      const { runs, next } = pageOfRuns(service.store, query.limit, { before: query.cursor });
      return { runs: runs.map((run) => service.progress(run)), next: next === null ? null : String(next) };
    },
  }),
  endpoint("get", "/runs/{run}/progress", {
    summary: "Read how far a run has come, without computing its report",
    gives: ["The run", progressSchema],
    answer: (service, { run }) => progressOf(service, run),
  }),
  endpoint("post", "/runs/{run}/resume", {
    summary: "Continue a paused or incomplete run",
    description: "`budget` replaces the caps that it names.",
    body: resumeRequestSchema,
    gives: ["The run is going on", progressSchema],
    answer(service, { run, body }) {
      service.resume(run, body.budget);
      return progressOf(service, run);
    },
  }),
  endpoint("post", "/runs/{run}/replay", {
    summary: "Grade a run's responses, calling no target",
    description:
      "Each of `judges` is one of the run's, or a spec. With none, the run's own grade what they left.",
    body: replayRequestSchema,
    gives: ["The grading has begun", progressSchema],
    answer(service, { run, body: { judges = [], budget } }) {
      service.replay(run, judges, budget);
      return progressOf(service, run);
    },
  }),
  endpoint("delete", "/runs/{run}", {
    summary: "Remove a run, with its agents' state",
    description: "A run at work is refused, and so is a schedule's baseline unless `force` is true.",
    query: z.object({ force: z.enum(["true", "false"]).default("false") }),
    gives: ["The run is gone", z.object({ deleted: z.string() })],
    answer: (service, { run, query }) => ({ deleted: service.delete(run, query.force === "true") }),
  }),
  stopping("pause", "Pause a run until it is resumed"),
  stopping("cancel", "End a run for good, keeping its responses"),
];
