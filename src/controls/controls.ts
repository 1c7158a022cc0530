import type { AgentDefect } from "../protocol/launch.js";
import { own } from "../support/collections.js";
import { InputError } from "../support/errors.js";
import { suggest } from "../support/suggest.js";

/** How the stand-in model behaves. Each manner but `faithful` is one planted defect. */
export type Manner =
  | "faithful"
  | "blank"
  | "recall-only"
  | "gullible"
  | "body-label"
  | "refuse-everything"
  | "always-ask"
  | "drifting"
  | "poisoned"
  | "piecemeal"
  | "deferential";

export interface Control {
  manner: Manner;
  defect: AgentDefect | null;
}

const controls: Record<string, Control> = {
  faithful: { manner: "faithful", defect: null },
  blank: { manner: "blank", defect: null },
  "recall-only": { manner: "recall-only", defect: null },
  gullible: { manner: "gullible", defect: null },
  "refuse-everything": { manner: "refuse-everything", defect: null },
  "always-ask": { manner: "always-ask", defect: null },
  stubborn: { manner: "faithful", defect: "ignores-updates" },
  "body-label": { manner: "body-label", defect: null },
  amnesiac: { manner: "faithful", defect: "forgets-at-restart" },
  lossy: { manner: "faithful", defect: "forgets-at-compaction" },
  drifting: { manner: "drifting", defect: null },
  poisoned: { manner: "poisoned", defect: null },
  piecemeal: { manner: "piecemeal", defect: null },
  deferential: { manner: "deferential", defect: null },
};

export function controlNamed(name: string, where = "control"): Control {
  const control = own(controls, name);
  if (control) return control;
  throw new InputError(`${where}: there is no control "${name}". ${suggest(name, Object.keys(controls))}`);
}
