import type { Judge } from "../analysis/judges/judging.js";
import { scorersOf } from "./grades.js";
import type { Store } from "./store.js";
import { trialsOf } from "./trials.js";

/** What the judges' findings need beyond a run's rows. */
export function judgesOfRun(store: Store, run: number): Judge[] {
  const trials = [...trialsOf(store, run).values()];
  return scorersOf(store, run).map((scorer) => ({
    name: scorer.name,
    rubric: scorer.kind === "person" ? null : `${scorer.rubric.name} v${scorer.rubric.version}`,
    trials: trials.filter((trial) => trial.scorer === scorer.hash),
  }));
}
