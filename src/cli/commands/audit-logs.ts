import * as z from "zod";
import { auditRun } from "../../analysis/audit/audit.js";
import { chooseJudges } from "../../engine/choose-judges.js";
import { runOfLogs } from "../../engine/read-logs.js";
import { replayRun } from "../../engine/replay.js";
import { readCheckedContract } from "../../plan/compile.js";
import { contractFiles } from "../../plan/locate.js";
import { buildReport, readRun } from "../../report/report.js";
import { findingText } from "../../report/text.js";
import { InputError } from "../../support/errors.js";
import { keepHeapLean } from "../../support/lean-heap.js";
import { command, repeated } from "../flags.js";
import { verdictOf } from "../gate.js";
import { withStore } from "../home.js";
import { emitResult, tell } from "../output.js";
import { checkReportFlags, formatOf, showReport } from "../show-report.js";
import { atTerminal, modelsFrom, workFlags } from "../working.js";

const logFlags = workFlags.extend({ contract: z.string().min(1, "needs a file."), judge: repeated });

export const auditLogsCommand = command(logFlags, ([path = ""], flags) => {
  checkReportFlags(flags);
  keepHeapLean();
  const [file, another] = contractFiles(flags.contract, ".", "--contract");
  if (!file || another)
    throw new InputError("--contract: logs are audited against one contract. Name its file.");
  const [contract, models] = [readCheckedContract(file), modelsFrom(flags)];
  // A wrong spec or a missing key is found before a gigabyte is read.
  for (const { model } of chooseJudges([], flags.judge, null)) models.get(model);

  return withStore(flags, "create", async (store) => {
    const run = await runOfLogs(store, path, contract);
    if (flags.judge.length > 0) {
      tell(`The logs are stored as run ${run.id}.`);
      const context = { store, models, concurrency: flags.concurrency };
      await atTerminal(run, (terminal) =>
        replayRun(run, { judges: flags.judge }, { ...context, ...terminal }),
      );
    }
    const record = readRun(store, run);
    const [report, audit] = [buildReport(record), auditRun(record)];
    // What the verdict has said is not said again.
    const findings = [...report.findings, ...audit.findings.filter(({ tables }) => tables.length > 0)]
      .map((finding) => ({ ...finding, summary: finding.summary.slice(finding.lead) }))
      .filter(({ summary, tables }) => summary.length + tables.length > 0);
    const text = [
      [
        `Audit of ${path}, stored as run ${run.id}`,
        ...report.summary.map((sentence) => `  ${sentence}`),
      ].join("\n"),
      ...findings.map(findingText),
      `For every transcript: selfsame report ${run.id} --out report.html`,
    ];
    if (["text", "json"].includes(formatOf(flags)))
      await emitResult({ ...report, audit }, text.join("\n\n"), flags);
    else await showReport(report, record, flags);
    if (flags.out !== undefined) tell(`Wrote ${flags.out}, of run ${run.id}`);
    return verdictOf(report, flags);
  });
});
