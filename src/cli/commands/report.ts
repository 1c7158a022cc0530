import { buildReport, readRun } from "../../report/report.js";
import { findRun } from "../../store/runs.js";
import { exitCodes } from "../exit-codes.js";
import { commonFlags, readFlags } from "../flags.js";
import { failUnderFlag, verdictOf } from "../gate.js";
import { withStore } from "../home.js";
import type { Handler } from "../program/action.js";
import { formatFlag, showReport } from "../show-report.js";

const reportFlags = commonFlags.extend({
  format: formatFlag,
  failUnder: failUnderFlag,
});

export const reportCommand: Handler = ([reference = ""], given) => {
  const flags = readFlags(reportFlags, given);
  return withStore(flags, "existing", async (store) => {
    const record = readRun(store, findRun(store, reference));
    const report = buildReport(record);
    await showReport(report, record, flags);
    return flags.failUnder === undefined ? exitCodes.done : verdictOf(report, flags.failUnder);
  });
};
