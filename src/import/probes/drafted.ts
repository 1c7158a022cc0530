import type { Contract } from "../../contract/contract.js";

/** A probe as plain data, ready to be written as YAML. */
export interface DraftedProbe {
  step: { probe: string } & Record<string, unknown>;
  oracle: Record<string, unknown>;
  /** A comment above the step: who wrote it, and that it needs review. */
  note: string;
}

export interface DraftedProbes {
  probes: DraftedProbe[];
  /** Sentences for the terminal, such as what was dropped and why. */
  notes: string[];
  /** Statements that need no further try, though they got no probe, so that an update goes on to the others. */
  settled: string[];
}

export interface Wanted {
  contract: Contract;
  /** Whether a statement has a probe already. */
  isTested(statement: string): boolean;
  /** The names of probes that are in use. */
  taken: readonly string[];
}
