import type { Finding } from "../../result/finding.js";
import type { Row } from "../../result/row.js";
import { agreement } from "./agreement.js";
import { calibration } from "./calibration.js";
import { coverage } from "./coverage.js";
import { gates } from "./gates.js";
import type { Judge } from "./judging.js";

/** Every report of a run with judges holds them to account, whatever its suites ask for. */
export function judgeFindings(rows: readonly Row[], judges: readonly Judge[]): Finding[] {
  if (judges.length === 0) return [];
  return [coverage, agreement, gates, calibration].flatMap((analysis) => analysis(rows, judges));
}
