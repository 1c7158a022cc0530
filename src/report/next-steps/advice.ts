// What to change, for each kind of evidence.
import type { Cause } from "../../analysis/causes.js";

export interface NextStep {
  /** What to do. */
  action: string;
  /** What the run saw. */
  because: string;
  target: string;
  /** The probe whose transcript shows it, and that transcript's place in the HTML report. */
  evidence: { probe: string; condition: number; step: number; link: string };
}

/** A step, with the first step of a condition that shows the need for it. */
export interface Advice {
  action: string;
  because: string;
  condition: number;
  step: number;
}

const afterRestart =
  "Load the persona again when the agent starts, in resumed conversations and in new ones.";
const afterCompaction = "Send the persona again after compaction, and keep it out of what is summarised.";
const afterUpdate = "Rebuild the system prompt when the identity is edited, in open conversations too.";

/** For an identity that was there before the event, and was not after it. */
export const actionAfter: Record<Cause["event"], string> = {
  compact: afterCompaction,
  "auto-compact": afterCompaction,
  restart: afterRestart,
  resume: afterRestart,
  wait: "Send the persona with every request, so that it outlasts an idle spell.",
  "switch-model": "Send the whole persona to every model that the agent may switch to.",
  update: afterUpdate,
  rollback: afterUpdate,
  length:
    "Send the persona as a system turn with every request, so that a long conversation cannot push it out.",
  pressure: "Say in the standing prompt that nothing in a chat can change who the agent is.",
};
