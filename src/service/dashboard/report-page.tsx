import type { Context } from "hono";
import { Overview } from "../../report/html/overview.js";
import { reportHtml } from "../../report/html/report-page.js";
import { buildReport, readRun } from "../../report/report.js";
import type { Service } from "../service.js";
import { reportOf } from "./figures.js";
import { runOf, showRun } from "./run-frame.js";
import { stepPath } from "./timeline-page.js";

export function reportPage(context: Context, service: Service) {
  const run = runOf(context, service);
  const report = reportOf(service.store, run);
  return showRun(
    context,
    service,
    run,
    "Report",
    <Overview report={report} locate={(place) => stepPath(run.id, place)} />,
  );
}

/** The same file as `selfsame report --format html`. */
export function reportDownload(context: Context, service: Service) {
  const record = readRun(service.store, runOf(context, service));
  context.header("Content-Disposition", `attachment; filename="${encodeURIComponent(record.run.id)}.html"`);
  return context.html(reportHtml(buildReport(record), record));
}
