import type { AgentDefect } from "../protocol/launch.js";
import { own } from "../support/collections.js";
import { InputError } from "../support/errors.js";
import { suggest } from "../support/suggest.js";

/** `manner` is how the stand-in model behaves: each but `faithful` is one planted defect. `defect` is in the agent. */
const controls = {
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
} as const satisfies Record<string, { manner: string; defect: AgentDefect | null }>;

export type Control = (typeof controls)[keyof typeof controls];
export type Manner = Control["manner"];

export const controlNames = Object.keys(controls);

export function controlNamed(name: string, where = "control"): Control {
  const control = own<Control>(controls, name);
  if (control) return control;
  throw new InputError(`${where}: there is no control "${name}". ${suggest(name, controlNames)}`);
}
