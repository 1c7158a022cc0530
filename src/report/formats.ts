import { extname } from "node:path";
import { own } from "../support/collections.js";
import { jsonText } from "./export.js";
import type { Report, RunRecord } from "./report.js";
import { plainTerminal, reportText } from "./text.js";

export const reportFormats = ["text", "json", "md", "html", "junit"] as const;
export type ReportFormat = (typeof reportFormats)[number];

const extensions: Record<string, ReportFormat> = {
  ".json": "json",
  ".md": "md",
  ".html": "html",
  ".htm": "html",
  ".xml": "junit",
};

export function formatOfFile(file: string): ReportFormat {
  return own(extensions, extname(file).toLowerCase()) ?? "text";
}

/** Each renderer is loaded when it is asked for, so that only HTML pays for the charting library. */
export async function renderReport(
  format: ReportFormat,
  report: Report,
  record: RunRecord,
  terminal = plainTerminal,
): Promise<string> {
  switch (format) {
    case "text":
      return reportText(report, terminal);
    case "json":
      return jsonText(report, 2);
    case "md":
      return (await import("./markdown.js")).reportMarkdown(report);
    case "junit":
      return (await import("./junit.js")).reportJunit(report, record);
    case "html":
      return (await import("./html/report-page.js")).reportHtml(report, record);
  }
}
