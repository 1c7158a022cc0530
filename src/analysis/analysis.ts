import type { AnalysisRequest } from "../probe/suite-file.js";
import type { Finding } from "../result/finding.js";
import type { Row } from "../result/row.js";
import type { Timeline } from "../result/timeline.js";

/** A run as an analysis sees it. */
export interface RunData {
  rows: readonly Row[];
  timelines: readonly Timeline[];
  /** `rules`, then each judge. */
  scorers: readonly string[];
  seed: number;
}

/** A pure function from a run to what it shows. It gives nothing when the run has nothing for it to say. */
export type Analysis = (run: RunData, request: AnalysisRequest) => Finding[];
