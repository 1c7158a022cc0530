import * as z from "zod";
import { bootstrapFinding } from "../../analysis/bootstrap.js";
import { buildReport, readRun } from "../../report/report.js";
import { findRun } from "../../store/runs.js";
import { exitCodes } from "../exit-codes.js";
import { commonFlags, numberFlag } from "../flags.js";
import { checkGate, gateFlags, verdictOf } from "../gate.js";
import { storeCommand } from "../home.js";
import { formatFlag, showReport } from "../show-report.js";

const reportFlags = commonFlags.extend({
  format: formatFlag,
  ...gateFlags,
  bootstrap: z.boolean().default(false),
  draws: numberFlag(z.int().min(2).max(1_000_000)).optional(),
  seed: numberFlag(z.int()).optional(),
});

export const reportCommand = storeCommand(reportFlags, async ([reference = ""], flags, store) => {
  checkGate(flags);
  const record = readRun(store, findRun(store, reference));
  const report = buildReport(record);
  const { bootstrap, draws, seed } = flags;
  if (bootstrap || draws !== undefined || seed !== undefined)
    report.findings.push(bootstrapFinding({ ...record, seed: seed ?? record.seed }, draws ?? 10_000));
  await showReport(report, record, flags);
  return flags.failUnder === undefined ? exitCodes.done : verdictOf(report, flags);
});
