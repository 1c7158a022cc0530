import * as z from "zod";
import type { Report } from "../report/report.js";
import { type ExitCode, exitCodes } from "./exit-codes.js";
import { numberFlag } from "./flags.js";
import { tell } from "./output.js";

export const failUnderFlag = numberFlag(z.number().min(0).max(1)).optional();

function shortfalls({ targets }: Report, threshold: number): string[] {
  return targets.flatMap(({ name, arm, scores }) => {
    const headlines = scores.flatMap(({ scorer, headline, strict }) => {
      const { mean } = strict?.headline ?? headline;
      return mean === null ? [] : { scorer, mean };
    });
    const who = arm === "default" ? name : `${name} (arm ${arm})`;
    if (headlines.length === 0) return `${who} has no scored probe, so it cannot reach ${threshold}.`;
    return headlines
      .filter(({ mean }) => mean < threshold - 1e-12)
      .map(({ scorer, mean }) => `${who} scores ${mean.toFixed(3)} by ${scorer}, under ${threshold}.`);
  });
}

/** An unfinished run neither passes nor fails a gate. */
export function verdictOf(report: Report, failUnder: number | undefined): ExitCode {
  if (report.status !== "complete") {
    tell(`The run is ${report.status}. Continue it with: selfsame resume ${report.run}`);
    return exitCodes.incomplete;
  }
  if (report.targets.some(({ scores }) => scores.some(({ outstanding }) => outstanding > 0))) {
    tell(`Some responses are ungraded. Try them again with: selfsame resume ${report.run}`);
    return exitCodes.incomplete;
  }
  const faults = report.wiringFaults;
  const failures = failUnder === undefined ? [] : shortfalls(report, failUnder);
  for (const message of [...failures, ...faults]) tell(message);
  if (failures.length > 0) return exitCodes.gateFailed;
  return failUnder !== undefined && faults.length > 0 ? exitCodes.badInput : exitCodes.done;
}
