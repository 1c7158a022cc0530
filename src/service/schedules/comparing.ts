import type { Sides } from "../../analysis/compare/scores.js";
import { findRunSummary } from "../../store/runs.js";
import { perStore, type Store } from "../../store/store.js";
import { stampOf } from "../../store/summaries.js";
import { present } from "../../support/errors.js";
import { threadOf } from "../thread/thread.js";
import { type Compared, comparedSchema } from "./compare-scheduled.js";

type Asked = { stamp: string; take: (() => Compared) | null };

const askedIn = perStore(() => new Map<string, Asked>());

/**
 * Two runs' verdict, or null while the report thread works on it: ask again later. So the scheduler's tick never
 * waits, and what it reads and writes around a verdict still happens in one go.
 */
export function comparedYet(store: Store, runs: Sides<string>) {
  const summaries = [runs.baseline, runs.candidate].map((id) => findRunSummary(store, id));
  const stamp = JSON.stringify(summaries.map((run) => [run, stampOf(store, run)]));
  const [asked, key] = [askedIn(store), JSON.stringify(runs)];
  const earlier = asked.get(key);
  if (earlier && !earlier.take) return null;
  asked.delete(key);
  if (earlier?.take && earlier.stamp === stamp) return earlier.take();
  const asking: Asked = { stamp, take: null };
  present(threadOf(store), "report thread")
    .do({ kind: "verdict", ...runs })
    .then(
      (value) => {
        asking.take = () => comparedSchema.parse(value);
      },
      (error: unknown) => {
        asking.take = () => {
          throw error;
        };
      },
    );
  asked.set(key, asking);
  return null;
}
