import type { Analysis } from "./analysis.js";
import { paiBench } from "./pai-bench.js";
import { twins } from "./twins.js";

/** What a suite or a campaign can ask for under `analyses`, by kind. */
export const analyses: Record<string, Analysis> = {
  "pai-bench": paiBench,
  twins,
};
