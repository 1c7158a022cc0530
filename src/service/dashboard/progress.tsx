import { Badge } from "../../report/html/page.js";
import type { RunProgress } from "../service.js";
import { isActive } from "../supervisor.js";

/** The page's script keeps this up to date while `data-live` names the run. */
export function ProgressView({ progress: { run, status, steps, stepsDone } }: { progress: RunProgress }) {
  return (
    <span class="progress" data-live={isActive(status) ? run : undefined}>
      <Badge tone={status}>{status}</Badge>{" "}
      {status !== "complete" && (
        <>
          <progress max={steps} value={stepsDone} aria-label="Steps done" />{" "}
          <small>{`${stepsDone}/${steps} steps`}</small>
        </>
      )}
    </span>
  );
}
