import { findRunSummary, type RunSummary, setRunState } from "./runs.js";
import type { Store } from "./store.js";

/** A complete run's note is all about its grades. Any other run's first says why its delivery stopped. */
const mark = "Grades are missing: ";

export function hasGradingNote({ state, note }: RunSummary): boolean {
  return note !== null && (state === "complete" || note.includes(mark));
}

/** Replaces what a run's note says of its grades, and keeps the rest. */
export function setGradingNote(store: Store, run: RunSummary, grading: string | null): void {
  const { state, note } = findRunSummary(store, run.id);
  // A fault that stopped the delivery is already told.
  if (note === grading) return;
  const both = [note?.split(mark)[0]?.trimEnd(), grading && mark + grading].filter(Boolean).join("\n");
  setRunState(store, run, state, state === "complete" ? grading : both || null);
}
