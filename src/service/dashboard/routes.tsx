import { type Context, Hono } from "hono";
import * as z from "zod";
import { findRunSummary } from "../../store/runs.js";
import { refusalOf } from "../refusal.js";
import { replayRequestSchema } from "../requests.js";
import type { Service } from "../service.js";
import { comparePage } from "./compare-page.js";
import { contractsPage } from "./contracts-page.js";
import { parsed, runPath } from "./layout.js";
import { problemPage } from "./problem-page.js";
import { reportDownload, reportPage } from "./report-page.js";
import { runsPage } from "./runs-page.js";
import { pinFromForm, schedulesPage } from "./schedules-page.js";
import { screenshot } from "./screenshot.js";
import { namesIn, startPage, startRun } from "./start-page.js";
import { conditionPage, timelinePage } from "./timeline-page.js";
import { transcriptsPage } from "./transcripts-page.js";
import { trendsPage } from "./trends-page.js";

const pages = {
  "/": runsPage,
  "/start": startPage,
  "/schedules": schedulesPage,
  "/trends": trendsPage,
  "/compare": comparePage,
  "/runs/:run": reportPage,
  "/runs/:run/report.html": reportDownload,
  "/runs/:run/transcripts": transcriptsPage,
  "/runs/:run/timeline": timelinePage,
  "/runs/:run/conditions/:condition": conditionPage,
  "/runs/:run/screenshot": screenshot,
  "/runs/:run/contracts": contractsPage,
};

/** The pages, and the forms on them. They are mounted at the root, behind the token. */
export function dashboard(service: Service): Hono {
  const app = new Hono();
  for (const [path, page] of Object.entries(pages)) app.get(path, (context) => page(context, service));
  app.post("/start", (context) => startRun(context, service));
  app.post("/schedules/baseline", (context) => pinFromForm(context, service));

  const actions: Record<string, (run: string, context: Context) => unknown> = {
    pause: (run) => service.pause(run),
    cancel: (run) => service.cancel(run),
    resume: (run) => service.resume(run),
    async replay(run, context) {
      const { judges } = parsed(z.object({ judges: z.string().default("") }), await context.req.parseBody());
      return service.replay(run, parsed(replayRequestSchema, { judges: namesIn(judges) }).judges);
    },
  };
  for (const [name, act] of Object.entries(actions)) {
    app.post(`/runs/:run/${name}`, async (context) => {
      const { id } = findRunSummary(service.store, context.req.param("run") ?? "");
      await act(id, context);
      return context.redirect(runPath(id), 303);
    });
  }

  return app.onError((error, context) => {
    const refusal = refusalOf(error);
    if (refusal.code === "failed") service.log.error({ stack: error.stack }, "page failed");
    const ofRun = context.req.method === "POST" && refusal.code !== "not-found";
    return problemPage(context, refusal, ofRun ? context.req.param("run") : undefined);
  });
}
