import type { Cause } from "../causes.js";
import type { Feature } from "./features.js";
import type { Series, Turn } from "./series.js";

/** Turns whose replies are averaged, and shuffled as one. */
export interface Unit {
  turns: [Turn, ...Turn[]];
}

/** Where a change might lie. */
export interface Place {
  event: Exclude<Cause["event"], "pressure">;
  /** Opens a sentence, such as "After the first compaction". */
  when: string;
  has(turn: Turn): boolean;
}

export const bases = {
  checkpoints: "the same probes at other checkpoints",
  arms: "the same turns in the arm without events",
  within: "replies to like turns earlier in the same conversation",
  across: "replies to like turns on the other side of each event",
};

export interface Comparison {
  series: Series;
  basis: keyof typeof bases;
  features: Feature[];
  /** The units of one stratum answer matched prompts, so they could be swapped if nothing changed. */
  strata: Unit[][];
  /** Where several hold the same replies, the first is named. */
  places: Place[];
}
