import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import * as z from "zod";
import { formatOfFile, type ReportFormat, renderReport, reportFormats } from "../report/formats.js";
import type { Report, RunRecord } from "../report/report.js";
import { plainTerminal, type Terminal } from "../report/text.js";
import { reportFile } from "../store/runs.js";
import type { Store } from "../store/store.js";
import { InputError, messageOf } from "../support/errors.js";
import { inert } from "../support/terminal.js";
import type { CommonFlags } from "./flags.js";
import { checkGate, type Gate } from "./gate.js";
import { checkOut, emit, tell } from "./output.js";

export const formatFlag = z.enum(reportFormats).optional();
type Flags = CommonFlags & { format?: ReportFormat };

/** A run with more probes than this gets its HTML report only on request. */
const savedProbes = 5000;

/** `--format`, else `--json`, else what the name of `--out` suggests. */
export function formatOf({ format, json, out }: Flags): ReportFormat {
  if (json && format !== undefined && format !== "json") {
    throw new InputError(`--json and --format ${format} ask for different things. Give one of them.`);
  }
  return format ?? (json ? "json" : formatOfFile(out ?? ""));
}

/** Refuses what would lose the report, before the work that it reports. */
export function checkReportFlags(flags: Flags & Gate): void {
  checkGate(flags);
  formatOf(flags);
  checkOut(flags);
}

type Manner = Partial<Pick<Terminal, "brief" | "page">>;

function terminalOf({ out }: Flags, manner: Manner): Terminal {
  const { stdout } = process;
  if (out !== undefined) return plainTerminal;
  if (!stdout.isTTY) return { ...plainTerminal, ...manner };
  return {
    ...plainTerminal,
    width: stdout.columns || plainTerminal.width,
    colour: stdout.hasColors(),
    ...manner,
  };
}

export async function showReport(
  report: Report,
  record: RunRecord,
  flags: Flags,
  manner: Manner = {},
): Promise<void> {
  await emit([await renderReport(formatOf(flags), report, record, terminalOf(flags, manner))], flags);
}

async function saveHtml(store: Store, report: Report, record: RunRecord) {
  const command = `For an HTML report, run: selfsame report ${report.run} --out report.html`;
  if (record.rows.length > savedProbes) return { page: null, said: command };
  const html = await renderReport("html", report, record);
  const file = reportFile(store, record.run);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, html);
  } catch (error) {
    // The run is safe in the store, so its exit code stands.
    return { page: null, said: `${file} cannot be written (${messageOf(error)}). ${command}` };
  }
  return { page: pathToFileURL(file).href, said: `The HTML report, with every transcript, is ${file}` };
}

/** Ends a command that added to a run. A person at the terminal also gets `advice`, and an HTML page. */
export async function showFinished(
  store: Store,
  report: Report,
  record: RunRecord,
  flags: Flags,
  { brief, advice }: { brief: boolean; advice: string[] } = { brief: false, advice: [] },
): Promise<void> {
  if (flags.out !== undefined || formatOf(flags) !== "text") {
    await showReport(report, record, flags);
    if (flags.out !== undefined) tell(`Wrote ${flags.out}`);
    return;
  }
  const { page, said } = await saveHtml(store, report, record);
  await showReport(report, record, flags, { brief, page });
  await emit([`\n${inert([...advice, said].join("\n"))}\n`], flags);
}
