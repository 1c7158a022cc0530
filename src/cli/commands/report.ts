import * as z from "zod";
import { jsonText } from "../../report/export.js";
import { buildReport, readRun } from "../../report/report.js";
import { reportText } from "../../report/text.js";
import { findRun } from "../../store/runs.js";
import { exitCodes } from "../exit-codes.js";
import { commonFlags, readFlags } from "../flags.js";
import { failUnderFlag, verdictOf } from "../gate.js";
import { withStore } from "../home.js";
import { emit } from "../output.js";
import type { Handler } from "../program/action.js";

const reportFlags = commonFlags.extend({
  format: z.enum(["text", "json"]).default("text"),
  failUnder: failUnderFlag,
});

export const reportCommand: Handler = ([reference = ""], given) => {
  const flags = readFlags(reportFlags, given);
  return withStore(flags, "existing", async (store) => {
    const report = buildReport(readRun(store, findRun(store, reference)));
    await emit([flags.json || flags.format === "json" ? jsonText(report, 2) : reportText(report)], flags);
    return flags.failUnder === undefined ? exitCodes.done : verdictOf(report, flags.failUnder);
  });
};
