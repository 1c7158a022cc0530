import type { Context } from "hono";
import { Overview } from "../../report/html/overview.js";
import { reportHtml } from "../../report/html/report-page.js";
import { buildReport, readRun } from "../../report/report.js";
import { reportOf } from "../cache.js";
import type { Service } from "../service.js";
import { linksOf } from "./links.js";
import { runOf, runPage } from "./run-frame.js";

export const reportPage = runPage("Report", (run, store) => {
  const report = reportOf(store, run);
  return <Overview report={report} links={linksOf(run.id)} />;
});

/** The same file as `selfsame report --format html`. */
export function reportDownload(context: Context, service: Service) {
  const record = readRun(service.store, runOf(context, service));
  context.header("Content-Disposition", `attachment; filename="${encodeURIComponent(record.run.id)}.html"`);
  return context.html(reportHtml(buildReport(record), record));
}
