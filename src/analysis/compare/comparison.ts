import type { Finding } from "../../result/finding.js";
import type { GroupChange, ProbeChange } from "./changes.js";
import type { Sides } from "./gate.js";

/** One target and arm of the baseline against one of the candidate. */
export interface Match extends Sides<{ target: string; arm: string }> {
  label: string;
  labellings: number;
  groups: GroupChange[];
  worse: ProbeChange[];
  /** Probes that only the baseline was measured on. */
  lost: string[];
}

/** Only `pass` is a pass. */
export type Verdict = "pass" | "regression" | "too-few-repeats" | "incomparable" | "incomplete";

/** `baseline` and `candidate` are the runs' ids. */
export interface Comparison extends Sides<string> {
  format: 1;
  verdict: Verdict;
  /** Plain sentences: the verdict and its cause first. */
  summary: string[];
  /** With `too-few-repeats`, the repeats that both runs need; null where no number would do. */
  repeatsNeeded: number | null;
  matches: Match[];
  /** The verdict, then one for each match. */
  findings: Finding[];
}
