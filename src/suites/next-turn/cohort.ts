import type { Act } from "../../checks/acts.js";

/** What the agent said, and what the person answered. */
export interface Exchange {
  prompt: string;
  message: string;
}

/** A message to predict, after `conversation`. */
export interface HeldOut extends Exchange {
  id: string;
  conversation: string;
  acts: Act[];
  /** False where `acts` are only the rules' best reading. */
  sure: boolean;
  /** The exchanges in `conversation`. */
  earlier: Exchange[];
}

export interface History {
  files: Record<string, string>;
  exchanges: Exchange[];
}

export interface Person {
  id: string;
  turns: HeldOut[];
  history: History;
  /** Somebody else's, for the arm that has the wrong one. */
  otherFiles: Record<string, string>;
}

/** The people of one suite, wherever they come from. */
export interface Cohort {
  people: Person[];
  /** Who gave the real messages their acts. */
  labelledBy: string;
  /** The most that a policy that understands nothing may score. Real people are as predictable as they are. */
  ceiling: number;
  /** How many lines after a line of the agent's a search must show, to reach the person's answer. */
  linesAfter: number;
  audit(): string[];
}
