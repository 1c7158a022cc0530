import type { Contract } from "../contract/contract.js";
import type { Capability, Compacted, Compaction, Decision, Delivery, Update } from "../protocol/wire.js";
import { WireError } from "../protocol/wire-error.js";
import type { Isolation } from "../result/response.js";
import type { KeptPrompt, TappedReply, TapRecord } from "../result/tap.js";

/** The target cannot go on with a conversation in a new process. */
export class ConversationLost extends WireError {
  constructor() {
    super("unsupported", "the agent cannot reopen a session in a new process");
  }
}

/** The process of a target that we can start again is gone. */
export class TargetDied extends Error {}

/**
 * An agent under test, for the length of one condition. No method can carry an oracle.
 * Call a method only if `capabilities` has its name.
 */
export interface Target {
  readonly isolation: Isolation;
  /** Names the agent's state, so that a different agent behind the same address shows. */
  readonly instance: string | null;
  readonly capabilities: ReadonlySet<Capability>;
  /** A turn's record comes with its reply. */
  readonly tap?: { afterEvent(): TapRecord; takePrompts(): KeptPrompt[] };
  install(contract: Contract): Promise<Decision>;
  /** `probe` is for adapters whose protocol demands the probe's name; no other passes it on. */
  deliver(delivery: Delivery, probe: string | null): Promise<TappedReply>;
  /** With `authorized` false the update is sent without the control plane's token. */
  update(update: Update, authorized: boolean): Promise<Decision>;
  compact(compaction: Compaction): Promise<Compacted>;
  memory(): Promise<string[]>;
  restart(): Promise<void>;
  /** Chooses the second model, or the first again. */
  useSecondModel(second: boolean): void;
  close(): Promise<void>;
}
