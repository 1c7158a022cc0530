import * as z from "zod";
import { changeCaps } from "../../engine/budget/caps.js";
import { replayRun } from "../../engine/replay.js";
import { readRubric } from "../../judge/rubric.js";
import { buildReport, readRun } from "../../report/report.js";
import { rulesVersion } from "../../result/grade.js";
import { findRun } from "../../store/runs.js";
import { InputError } from "../../support/errors.js";
import { exitCodes } from "../exit-codes.js";
import { command, repeated } from "../flags.js";
import { verdictOf } from "../gate.js";
import { withStore } from "../home.js";
import { tell } from "../output.js";
import { checkReportFlags, showFinished } from "../show-report.js";
import { atTerminal, modelsFrom, workFlags } from "../working.js";

const replayFlags = workFlags.extend({
  judge: repeated,
  rubric: z.string().min(1, "needs a file.").optional(),
  calibrate: z.boolean().default(false),
  reader: z.string().optional(),
  rules: z.boolean().default(false),
});

export const replayCommand = command(replayFlags, ([reference = ""], flags) => {
  const request = {
    judges: flags.judge,
    calibrate: flags.calibrate,
    reader: flags.reader,
    rules: flags.rules,
    rubric: flags.rubric ? readRubric(flags.rubric) : null,
  };
  checkReportFlags(flags);
  return withStore(flags, "existing", async (store) => {
    const run = findRun(store, reference);
    changeCaps(store, run, flags.budget);
    const context = { store, models: modelsFrom(flags), concurrency: flags.concurrency };
    const { judges, left } = await atTerminal(run, (terminal) =>
      replayRun(run, request, { ...context, ...terminal }),
    );
    if (judges.length === 0 && !flags.rules)
      throw new InputError(
        `Run ${run.id} has no judge to ask. Pass --judge or --reader, such as openai:MODEL.`,
      );
    const record = readRun(store, run);
    const report = buildReport(record);
    await showFinished(store, report, record, flags);
    if (flags.rules && report.rules.version === rulesVersion)
      tell("Today's rules scored this run already, so nothing was added.");
    if (flags.calibrate && left === 0 && !report.findings.some(({ kind }) => kind === "judge-calibration"))
      tell("Nothing was calibrated: no reply in this run is sound enough to be spoiled.");
    if (left > 0) {
      tell(
        `${left} grades are missing. Ask again with: selfsame replay ${run.id}${flags.calibrate ? " --calibrate" : ""}`,
      );
      return exitCodes.incomplete;
    }
    // Without a gate, what another judge left ungraded is no fault of this replay.
    const gated = flags.failUnder !== undefined || report.status !== "complete";
    return gated ? verdictOf(report, flags) : exitCodes.done;
  });
});
