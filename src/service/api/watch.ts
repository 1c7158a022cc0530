import { createRoute, type OpenAPIHono } from "@hono/zod-openapi";
import { streamSSE } from "hono/streaming";
import { findRunSummary } from "../../store/runs.js";
import { serviceLimits } from "../limits.js";
import { Refusal, refusalOf } from "../refusal.js";
import type { Service } from "../service.js";
import { isActive } from "../supervisor.js";
import { runParams, streams } from "./route.js";

const lookEveryMs = 200;
/** Proxies drop a connection that stays silent, and a wait can last for days. */
const keepAliveMs = 15_000;

const watch = createRoute({
  method: "get",
  path: "/runs/{run}/events",
  summary: "Watch a run",
  description:
    "Server-sent events, each holding the run's Progress: `progress` at once and on each change, then one `end`.",
  request: { params: runParams },
  responses: streams("The events", "text/event-stream"),
});

/** It watches the store, so it follows a run that the command line owns just as well. */
export function watchEndpoint(api: OpenAPIHono, service: Service): void {
  let watchers = 0;
  api.openapi(watch, (context) => {
    const { id } = findRunSummary(service.store, context.req.valid("param").run);
    if (watchers >= serviceLimits.watchers)
      throw new Refusal("too-many", `The limit is ${serviceLimits.watchers} watchers at once. Close one.`);
    return streamSSE(context, async (stream) => {
      let last = { data: "", at: 0 };
      watchers++;
      try {
        while (!stream.aborted) {
          const progress = service.progress(findRunSummary(service.store, id));
          const data = JSON.stringify(progress);
          if (data !== last.data || Date.now() - last.at > keepAliveMs) {
            await stream.writeSSE({ event: "progress", data });
            last = { data, at: Date.now() };
          }
          if (!isActive(progress.status)) return await stream.writeSSE({ event: "end", data });
          await stream.sleep(lookEveryMs);
        }
      } catch (error) {
        await stream.writeSSE({ event: "error", data: JSON.stringify(refusalOf(error).body) });
      } finally {
        watchers--;
      }
    });
  });
}
