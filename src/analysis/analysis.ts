import type { Binding } from "../checks/check.js";
import type { Contract } from "../contract/contract.js";
import type { Script } from "../probe/script.js";
import type { AnalysisRequest } from "../probe/suite-file.js";
import type { Finding } from "../result/finding.js";
import type { Row } from "../result/row.js";
import type { Timeline } from "../result/timeline.js";

/** What the plan says of one contract in one arm. */
export interface Setting {
  baseline?: true | undefined;
  script: Script;
  versions: readonly Contract[];
  probes: readonly { step: number; binding: Binding }[];
}

/** A run as an analysis sees it. */
export interface RunData {
  rows: readonly Row[];
  timelines: readonly Timeline[];
  conditions: readonly { condition: { index: number; case: Setting } }[];
  /** `rules`, then each judge. */
  scorers: readonly string[];
  seed: number;
}

/** A pure function from a run to what it shows. It gives nothing when the run has nothing for it to say. */
export type Analysis = (run: RunData, request: AnalysisRequest) => Finding[];
