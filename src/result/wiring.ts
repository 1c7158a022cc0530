import { distinct, groupBy } from "../support/collections.js";
import type { Row } from "./row.js";

/** Why a probe was not asked of an agent that failed the preflight. Unlike a missing capability, it fails a gate. */
export const wiringReason = "wiring fault: a conversation did not continue in the preflight";

export const isMiswired = ({ scored, reason }: Row): boolean => scored && reason === wiringReason;

/** A sentence for each target whose wiring kept probes from being asked. */
export function wiringFaults(rows: readonly Row[]): string[] {
  return [...groupBy(rows.filter(isMiswired), ({ target }) => target)].map(
    ([target, unasked]) =>
      `Wiring fault: ${target} did not repeat a number from the turn before, so its conversations do not continue. ` +
      `That is not forgetting, and these were not asked: ${distinct(unasked.map(({ probe }) => probe)).join(", ")}. ` +
      "No gate passes until it reads the earlier turns, or its campaign sets `preflight: false`.",
  );
}
