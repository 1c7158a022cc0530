import { Badge } from "../../report/html/page.js";
import { scheduledRun } from "../../store/baselines.js";
import type { RunSummary } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { releasedVerdicts, type Verdict } from "../../store/tables/service.js";
import { href, runPath } from "./layout.js";

const tones: Record<Verdict, string> = {
  baseline: "",
  pass: "passed",
  regression: "failed",
  incomplete: "outstanding",
  incomparable: "outstanding",
};

/** It leads to the evidence: the comparison, where there was one. */
export function VerdictLink({ run, verdict }: { run: string; verdict: Verdict }) {
  const isCompared = verdict !== "baseline" && verdict !== "incomplete";
  return (
    <a
      class="judged"
      href={isCompared ? href("/compare", { candidate: run }) : runPath(run)}
      title="Its schedule's verdict"
    >
      <Badge tone={tones[verdict]}>{releasedVerdicts[verdict]}</Badge>
    </a>
  );
}

/** Nothing for a run that no schedule started, or that is at work. */
export function ScheduleVerdict({ store, run }: { store: Store; run: RunSummary }) {
  const scheduled = scheduledRun(store, run);
  if (scheduled?.verdict) return <VerdictLink run={run.id} verdict={scheduled.verdict} />;
  // A page reloads as its run stops, which is a moment before the schedule compares it.
  return scheduled && run.state === "complete" ? (
    <span class="judged">
      <Badge tone="outstanding">no verdict yet</Badge>
    </span>
  ) : null;
}
