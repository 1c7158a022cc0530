import type * as z from "zod";
import type { Contract } from "../contract/contract.js";
import type { ModelConfig } from "../model/config.js";
import type { Models } from "../model/gateway/models.js";
import type { Script } from "../probe/script.js";
import type { AgentOptions } from "../protocol/launch.js";
import type { Tool } from "../protocol/model.js";
import type { Capability } from "../protocol/wire.js";
import type { UsedKeys } from "../support/used-keys.js";
import type { Paths, TargetConfig } from "./config.js";
import type { Target } from "./target.js";

/** One way to reach a target. `adapters.ts` lists them, and `outsideAdapter` makes one for a user's own agent. */
export interface Adapter {
  /** What its specs start with. */
  prefixes: readonly string[];
  /** Its options in a campaign file. */
  options: z.ZodRawShape;
  parse(written: Written): TargetConfig;
  /** Null for another adapter's target. `inline` is the run's choice for our own agent. */
  driver(config: TargetConfig, inline: boolean): Driver | null;
}

/** A target as a user wrote it, with the flags that apply to every target. */
export interface Written {
  name: string;
  spec: string;
  options: Record<string, unknown>;
  /** A flag, or a file and line. */
  where: string;
  disposable?: boolean | undefined;
  secondModel?: ModelConfig | null;
}

/** For each step, why this target is not given it; null for a step that it is given. */
export type Held = (string | null)[];

/** All that the rest of Selfsame knows of one target. */
export interface Driver {
  /** Its model is a rule-based stand-in. */
  control: boolean;
  /** What the gateway calls for it: its model, and then its second. */
  models: ModelConfig[];
  /** Null for our own agent. */
  outside: { adapter: string; state: "shared" | "isolated"; disposable: boolean; copy: boolean } | null;
  /** Null with no tap. `offline`: it answers by itself, so replies are not scored. */
  tap: { offline: boolean } | null;
  /** A repeat starts afresh, and meets no agent that may remember the last one. */
  independent: boolean;
  /** One of its conditions could disturb another. */
  takesTurns: boolean;
  /** The variables whose secrets it might repeat. */
  secrets: string[];
  /** Whether it goes to workers, where there are any. */
  onWorkers(): boolean;
  /** Throws an InputError for what no run of these scripts could get past. With `here`, also for a missing key. */
  check(scripts: readonly Script[], here: boolean): void;
  held(script: Script): Held;
  /** What it is known to lack before it is reached. */
  lacks: Capability[];
  /** With `died`, the last process of this condition ended by itself. */
  open(context: TargetContext, died: boolean): Promise<Target>;
  lifecycle: Lifecycle | null;
}

/** What is done around the conditions of a target that outlives them. */
export interface Lifecycle {
  /** Whether harmless probes go before all others of their condition, or of the run. */
  harmlessFirst: "condition" | "run" | null;
  /** Before the first condition. It throws an InputError if the target cannot be talked to. */
  prepare(context: TargetContext, tools: Tool[]): Promise<void>;
  /** Readies the target for a condition that is `fresh`, and says what to hold back: if `early`, all but harmless probes. */
  begin(context: TargetContext, script: Script, how: { fresh: boolean; early: boolean }): Promise<Held>;
  /** After the last condition. */
  finish(context: TargetContext): Promise<void>;
}

export interface TargetContext {
  run: string;
  condition: number;
  /** Whether an earlier step of the run has reached this target. */
  underWay: boolean;
  /** The condition's own folder, and one that the target's conditions share. Both travel to workers and back. */
  state: string;
  shared: string;
  /** Resolves when what has been written in those folders would outlast this machine. */
  saveState(): Promise<void>;
  /** Null for a run that began in another store. */
  paths: Paths | null;
  contract: Contract;
  options: AgentOptions;
  models: Models;
  keys: UsedKeys;
  /** Charges a call that no model of ours makes to the run's budget, or rejects. */
  pay(): Promise<void>;
  /** Ends whatever the target is waiting for. */
  signal: AbortSignal;
}
