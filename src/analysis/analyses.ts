import type { Analysis } from "./analysis.js";
import { twins } from "./twins.js";

/** What a suite or a campaign can ask for under `analyses`, by kind. */
export const analyses: Record<string, Analysis> = {
  twins,
};
