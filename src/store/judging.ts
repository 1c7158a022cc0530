import type { Judge } from "../analysis/judges/judging.js";
import { hashOf } from "../support/hash.js";
import { scorersOf } from "./grades.js";
import type { Store } from "./store.js";
import { trialsOf } from "./trials.js";

/** What the judges' findings need beyond a run's rows. */
export function judgesOfRun(store: Store, run: number): Judge[] {
  const trials = [...trialsOf(store, run).values()];
  return scorersOf(store, run).map((scorer) => ({
    name: scorer.name,
    rubric: scorer.kind === "person" ? null : `${scorer.rubric.name} v${scorer.rubric.version}`,
    fingerprint: hashOf(
      scorer.kind === "model"
        ? [scorer.model.provider, scorer.model.model, scorer.rubric.instructions, scorer.rubric.scale]
        : scorer.kind,
    ),
    trials: trials.filter((trial) => trial.scorer === scorer.hash),
  }));
}
