import * as z from "zod";
import { bootstrapFinding } from "../../analysis/bootstrap.js";
import { buildReport, readRun } from "../../report/report.js";
import { findRun } from "../../store/runs.js";
import { exitCodes } from "../exit-codes.js";
import { commonFlags, numberFlag, readFlags } from "../flags.js";
import { failUnderFlag, verdictOf } from "../gate.js";
import { withStore } from "../home.js";
import type { Handler } from "../program/action.js";
import { formatFlag, showReport } from "../show-report.js";

const reportFlags = commonFlags.extend({
  format: formatFlag,
  failUnder: failUnderFlag,
  bootstrap: z.boolean().default(false),
  draws: numberFlag(z.int().min(2).max(1_000_000)).optional(),
  seed: numberFlag(z.int()).optional(),
});

export const reportCommand: Handler = ([reference = ""], given) => {
  const flags = readFlags(reportFlags, given);
  return withStore(flags, "existing", async (store) => {
    const record = readRun(store, findRun(store, reference));
    const report = buildReport(record);
    const { bootstrap, draws, seed } = flags;
    if (bootstrap || draws !== undefined || seed !== undefined)
      report.findings.push(bootstrapFinding({ ...record, seed: seed ?? record.seed }, draws ?? 10_000));
    await showReport(report, record, flags);
    return flags.failUnder === undefined ? exitCodes.done : verdictOf(report, flags.failUnder);
  });
};
