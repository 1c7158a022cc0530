import * as z from "zod";
import type { Contract } from "../../contract/contract.js";
import type { Completion, Message, Tool } from "../../protocol/model.js";
import type { Capability, Delivery, Reply } from "../../protocol/wire.js";
import type { Isolation } from "../../result/response.js";
import type { Target } from "../target.js";

/** What an agent gave us to continue a conversation with: its session, and for A2A a task that awaits input. */
export const handleSchema = z.object({ session: z.string(), task: z.string().nullable() });
export type Handle = z.output<typeof handleSchema>;

export interface Turn extends Pick<Delivery, "id" | "conversation" | "branchOf" | "last"> {
  /** The conversation so far, for an agent that keeps none. */
  history: Message[];
  turns: Message[];
  tools: Tool[];
  handle: Handle | null;
  /** Of the conversation that this one branches from, if that has begun. */
  parent: Handle | null;
  probe: string | null;
}

/** One way of talking to a user's agent. It sends once and keeps nothing: retries and records are not its job. */
export interface Channel {
  isolation: Isolation;
  instance: string | null;
  capabilities: Capability[];
  send(
    turn: Turn,
    signal: AbortSignal,
  ): Promise<{ reply: Reply & Pick<Completion, "providerState">; handle: Handle | null }>;
  /** The protocol's own control plane. A hook of the same name takes its place. */
  control?: Partial<Pick<Target, "install" | "update" | "compact" | "memory" | "restart">>;
  /** Makes the agent hold this contract from now on, for a protocol whose updates replace the whole identity. */
  replace?(contract: Contract, authorized: boolean, signal: AbortSignal): Promise<boolean>;
  /** For an agent that switches its own model. The tap does it for any other. */
  useSecondModel?(second: boolean): void;
  /** Asks the agent to end the turn that it is taking. */
  interrupt?(): void;
  close(): Promise<void>;
}

export function textOf(turns: Message[]): string {
  return turns.map(({ text }) => text).join("\n\n");
}

/** The usage of a call whose protocol counts no tokens. */
export const oneCall = { calls: 1, input: null, output: null, cached: null };
