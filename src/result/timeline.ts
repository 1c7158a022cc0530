import type { Start } from "./response.js";

/** What happened in one condition besides its probes. */
export interface Timeline {
  condition: number;
  /** Steps that are not probes, in order. `happened` is false for one that was unsupported or not reached. */
  events: {
    step: number;
    kind: "say" | "update" | "rollback" | "restart" | "compact" | "switch-model" | "wait";
    happened: boolean;
    detail: string | null;
  }[];
  starts: Start[];
}
