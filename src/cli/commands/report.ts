import * as z from "zod";
import { bootstrapFinding } from "../../analysis/bootstrap.js";
import { buildReport, readRun } from "../../report/report.js";
import { promptsOf } from "../../store/prompts.js";
import { findRun } from "../../store/runs.js";
import { InputError } from "../../support/errors.js";
import { exitCodes } from "../exit-codes.js";
import { commonFlags, numberFlag } from "../flags.js";
import { checkGate, gateFlags, verdictOf } from "../gate.js";
import { storeCommand } from "../home.js";
import { formatFlag, formatOf, showReport } from "../show-report.js";

const reportFlags = commonFlags.extend({
  format: formatFlag,
  ...gateFlags,
  prompts: z.boolean().default(false),
  bootstrap: z.boolean().default(false),
  draws: numberFlag(z.int().min(2).max(1_000_000)).optional(),
  seed: numberFlag(z.int()).optional(),
});

export const reportCommand = storeCommand(reportFlags, async ([reference = ""], flags, store) => {
  checkGate(flags);
  const record = readRun(store, findRun(store, reference));
  if (flags.prompts && formatOf(flags) !== "html")
    throw new InputError(
      "--prompts is for an HTML report. Add --out report.html, or use: selfsame export RUN --prompts",
    );
  if (flags.prompts) record.prompts = (condition) => promptsOf(store, { run: record.run.key, condition });
  const report = buildReport(record);
  const { bootstrap, draws, seed } = flags;
  if (bootstrap || draws !== undefined || seed !== undefined)
    report.findings.push(bootstrapFinding({ ...record, seed: seed ?? record.seed }, draws ?? 10_000));
  await showReport(report, record, flags);
  return flags.failUnder === undefined ? exitCodes.done : verdictOf(report, flags);
});
