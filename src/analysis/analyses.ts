import type { Analysis } from "./analysis.js";
import { identityComponents } from "./audit/audit.js";
import { contrast } from "./contrast.js";
import { differences } from "./differences.js";
import { nextTurn } from "./next-turn.js";
import { paiBench } from "./pai-bench.js";
import { persistence } from "./persistence/persistence.js";
import { persona } from "./persona.js";
import { reliability } from "./reliability.js";
import { situated } from "./situated.js";
import { sovereignty } from "./sovereignty.js";
import { twins } from "./twins.js";

/** What a suite or a campaign can ask for under `analyses`, by kind. */
export const analyses: Record<string, Analysis> = {
  "pai-bench": paiBench,
  "next-turn": nextTurn,
  persona,
  situated,
  sovereignty,
  persistence,
  components: identityComponents,
  contrast,
  differences,
  "pass-k": reliability,
  twins,
};
