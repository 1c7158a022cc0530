import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { createRoute, type OpenAPIHono } from "@hono/zod-openapi";
import * as z from "zod";
import { exportBundle } from "../../report/bundle/write.js";
import { exportCsv, exportJsonl } from "../../report/export.js";
import { findRun } from "../../store/runs.js";
import type { Service } from "../service.js";
import { runParams, streams } from "./route.js";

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

/** Other requests and the runs get their turn between pieces, however fast the client reads. */
async function* unhurried(pieces: Iterable<string | Uint8Array>) {
  for (const piece of pieces) {
    yield Buffer.from(piece);
    await setImmediate();
  }
}

export function exportEndpoint(api: OpenAPIHono, { store }: Service): void {
  api.openapi(exporting, (context) => {
    const run = findRun(store, context.req.valid("param").run);
    const { format } = context.req.valid("query");
    const { write, type } = exporters[format];
    const file = `${run.id.replace(/[^\w-]/g, "_")}.${format === "bundle" ? "bundle.jsonl" : format}`;
    const body = Readable.toWeb(Readable.from(unhurried(write(store, run)), { objectMode: false }));
    return context.body(body, 200, {
      "Content-Type": type,
      "Content-Disposition": `attachment; filename="${file}"`,
    });
  });
}
