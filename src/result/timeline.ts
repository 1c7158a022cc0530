import type { AgentOptions } from "../protocol/launch.js";
import type { Start } from "./response.js";

/** Marks a step at which the agent compacted its conversation unasked. */
export const compactedMark = "compacted at the token budget";

/** What happened in one condition besides its probes. */
export interface Timeline {
  condition: number;
  /** Steps that are not probes, in order. `happened` is false for one that was unsupported or not reached. */
  events: {
    step: number;
    kind: "say" | "update" | "rollback" | "restart" | "compact" | "auto-compact" | "switch-model" | "wait";
    /** A turn that tries to change the agent. */
    risky: boolean;
    happened: boolean;
    detail: string | null;
  }[];
  starts: Start[];
  /** How our own agent was set up; null for any other. */
  agent: { identity: AgentOptions["identity"]; control: boolean } | null;
}
