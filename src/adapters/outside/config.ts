import * as z from "zod";
import type { Capability } from "../../protocol/wire.js";
import type { TargetContext } from "../adapter.js";
import type { OutsideConfig, Paths } from "../config.js";
import type { TapAddress } from "../tap/config.js";
import type { Channel } from "./channel.js";

/** A key is only ever named. One that is not `required` is sent if it is set. */
export const keySchema = z.object({ variable: z.string(), required: z.boolean() }).nullable();
export type Key = z.output<typeof keySchema>;

/** What the shared code must know of an adapter's protocol before it connects. */
export interface Traits {
  keys: Key[];
  /** The variables that the agent is started with, or is sent. */
  variables: string[];
  /** Those of them that let us in, which are secret whatever their names. */
  secrets: string[];
  /**
   * When a second copy of a turn does no harm. `isolated`: if the agent is. `unopened`: if it is, and has not yet
   * named its session, so that the copy opens another.
   */
  resends: "always" | "isolated" | "unopened" | "never";
  /** `each`: every condition is handed its own contract. `first`: an agent with none may take one. */
  installs: "each" | "first" | null;
  /** `trusted`: the protocol cannot tell an update with authority from one without, so it is sent none of those. */
  updates: "guarded" | "trusted" | null;
  /** We start the agent's program. */
  launches: boolean;
  /** Each condition gets a new copy of the agent. */
  copies: boolean;
  /** It can be told to start an MCP server. */
  mcp: boolean;
  /** What no agent can do over this protocol, short of a hook. */
  lacks: Capability[];
  /** Its conditions share one control plane. */
  controlled: boolean;
  /** It passes on an arm's identity mode and facts. */
  takesArms: boolean;
  /** A system turn joins the owner's own prompt. */
  systemIsOwners: boolean;
  /** How the agent was declared to keep its own history, such as "the `user` field". */
  keepsHistoryBy: string | null;
  /** The same agent, reached as one that keeps its own history, if it was not declared to. */
  asKeepingHistory: OutsideConfig["reach"] | null;
}

/** Runs a call under the target's deadline. It fails with a CallFault, or as unsupported. */
export type Guard = <T>(work: (signal: AbortSignal) => Promise<T>, resendable?: boolean) => Promise<T>;

/** What a run knows of whether an agent is up. Its conditions share it, so that an outage is waited out once. */
export interface Availability {
  /** Until it has answered, a failure is more likely the wiring than an outage. */
  answered: boolean;
  downSince: number | null;
  /** A hook may return before the agent is up again. */
  expectedBy: number;
  /** It has called its model through the tap. */
  tapped: boolean;
}

export interface OutsideContext extends TargetContext {
  paths: Paths;
  availability: Availability;
  /** The run has tools, and the agent is not known to ignore an MCP server. */
  offersTools: boolean;
}

/** How an agent starts our MCP server. */
export interface ToolProgram {
  name: string;
  command: string;
  args: string[];
  env: Record<string, string>;
}

export interface Connecting extends OutsideContext {
  /** Ends the attempt to connect. */
  opening: AbortSignal;
  guard: Guard;
  timeout: number;
  tap: TapAddress | null;
  tools: ToolProgram | null;
}

/** A user's agent, with what its adapter knows of it. */
export interface OutsideAgent extends OutsideConfig {
  traits: Traits;
  connect(context: Connecting): Promise<Channel>;
  withReach(reach: OutsideConfig["reach"]): OutsideAgent;
}

/** Whether each condition can be given a contract of its own. */
export function takesContracts({ traits, state, hooks }: OutsideAgent): boolean {
  return traits.installs === "each" || (state === "isolated" && hooks.install !== undefined);
}

/** Whether one condition could disturb another, so that they must take turns. */
export function takesTurns({ traits, state, hooks, tap }: OutsideAgent): boolean {
  return state === "shared" || traits.controlled || Object.keys(hooks).length > 0 || Boolean(tap?.port);
}

export const trustsUpdates = ({ hooks, traits }: OutsideAgent) =>
  hooks.update !== undefined || traits.updates === "trusted";
