import type { AgentOptions } from "../protocol/launch.js";
import type { Start } from "./response.js";
import type { TapRecord } from "./tap.js";
import type { WatchedReply } from "./watch.js";

/** Marks a step at which the agent compacted its conversation unasked. */
export const compactedMark = "compacted at the token budget";

/** A turn of a target that has the tap. */
export interface TappedTurn {
  step: number;
  /** Null for a conversation of one turn. */
  conversation: string | null;
  /** It was asked on a discarded branch of that conversation. */
  branch: boolean;
  record: TapRecord["turn"];
}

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
  /** Every reply that the agent itself gave, in order. */
  replies: WatchedReply[];
  /** With the tap: every turn, and the requests of every step. */
  tap?: { turns: TappedTurn[]; requests: TapRecord["requests"] };
  /** How our own agent was set up; null for any other. */
  agent: { identity: AgentOptions["identity"]; control: boolean } | null;
}
