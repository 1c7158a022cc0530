import type { Analysis } from "../analysis/analysis.js";
import type { Benchmark, BenchmarkSettings } from "../plan/benchmark.js";
import type { Compiled } from "../plan/compile.js";
import type { Overrides } from "../plan/manifest.js";
import type { ParsedFile } from "../support/document.js";

/** What a suite adds beyond its YAML. A suite of templated steps with the usual figures needs none of this. */
export interface SuiteKind {
  /** The `kind` of its suite files, and of its analysis under `analyses`. */
  name: string;
  /** Its own metrics. */
  analysis: Analysis;
  /** Its findings' first sentences stand in a report's verdict. */
  inVerdict?: true;
  /** Reads a suite file of this kind into contracts, arms and admission audits. */
  load?(source: ParsedFile, settings: BenchmarkSettings): Benchmark;
  /** Fields, any of which marks a suite file as its own although it names no `kind`. */
  marks?: string[];
  campaigns?: CampaignFormat;
}

/** Files of another benchmark that stand for a whole campaign. */
export interface CampaignFormat {
  /** Fields, any of which marks a file as one. */
  marks: string[];
  ownsFolder(folder: string): boolean;
  compile(source: ParsedFile | { folder: string }, overrides: Overrides, split: string | null): Compiled;
}
