import type { Analysis } from "./analysis.js";
import { identityComponents } from "./audit/audit.js";
import { contrast } from "./contrast.js";
import { differences } from "./differences.js";
import { reliability } from "./reliability.js";
import { twins } from "./twins.js";

/** The analyses that suit any suite, by kind. */
export const generalAnalyses: Record<string, Analysis> = {
  components: identityComponents,
  contrast,
  differences,
  "pass-k": reliability,
  twins,
};
