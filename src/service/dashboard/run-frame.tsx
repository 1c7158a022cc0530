import type { Context } from "hono";
import type { Child } from "hono/jsx";
import { gradingTasks } from "../../engine/judge-tasks.js";
import { timeText } from "../../report/cells.js";
import { Badge } from "../../report/html/page.js";
import { isUseless, scorersOf } from "../../store/grades.js";
import { hasGradingNote } from "../../store/grading-note.js";
import { findRun, type Run } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import type { RunProgress, Service } from "../service.js";
import { isActive } from "../supervisor.js";
import { href, runPath, show } from "./layout.js";
import { ScheduleVerdict } from "./schedule-verdict.js";

const tabs = { Report: "", Transcripts: "/transcripts", Timeline: "/timeline", Contracts: "/contracts" };

export const runOf = (context: Context, { store }: Service) => findRun(store, context.req.param("run") ?? "");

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

/** The judges that stopped grading goes on with. One that has only ever failed is asked only if no other is left. */
function stoppedJudges(store: Store, run: Run): string[] {
  if (!hasGradingNote(run)) return [];
  const unfinished = scorersOf(store, run.key).filter(
    (judge) => judge.kind === "model" && !gradingTasks(store, run, [judge]).next().done,
  );
  const useful = unfinished.filter(({ hash }) => !isUseless(store, run.key, hash));
  return (useful.length > 0 ? useful : unfinished).map(({ name }) => name);
}

function ResumeGrading({ run, store }: { run: Run; store: Store }) {
  const judges = stoppedJudges(store, run).join(", ");
  return judges === "" ? null : (
    <form method="post" action={runPath(run.id, "/replay")}>
      <input type="hidden" name="judges" value={judges} />
      <button type="submit" title={`Asks ${judges}`}>
        Resume grading
      </button>
    </form>
  );
}

function Actions({
  progress: { run, status },
  stored,
  store,
}: {
  progress: RunProgress;
  stored: Run;
  store: Store;
}) {
  const button = (label: string) => (
    <form
      method="post"
      action={runPath(run, `/${label.toLowerCase()}`)}
      data-confirm={label === "Cancel" ? "A cancelled run cannot be resumed. Cancel it?" : undefined}
    >
      <button type="submit">{label}</button>
    </form>
  );
  // Only its grading can be at work, paused or resumed.
  const ended = stored.state === "complete" || stored.state === "cancelled";
  if (isActive(status)) return <div class="controls">{[button("Pause"), !ended && button("Cancel")]}</div>;
  return (
    <div class="controls">
      {ended ? <ResumeGrading run={stored} store={store} /> : [button("Resume"), button("Cancel")]}
      <form class="joined" method="post" action={runPath(run, "/replay")}>
        <input name="judges" aria-label="Judges" placeholder="judge, as openai:MODEL" />
        <button type="submit">Replay</button>
      </form>
      <a class="button" href={href("/compare", { candidate: run })}>
        Compare
      </a>
      <a class="button" href={runPath(run, "/report.html")}>
        Download
      </a>
    </div>
  );
}

/** Every page of one run: its state, what can be done to it, and the other pages. */
export function runPage(tab: keyof typeof tabs, view: (run: Run, store: Store, context: Context) => Child) {
  return (context: Context, service: Service) => {
    const run = runOf(context, service);
    const progress = service.progress(run);
    const content = view(run, service.store, context);
    return show(
      context,
      `${run.name}: ${tab}`,
      <>
        <div class="title">
          <div>
            <h1>
              {run.name} <ScheduleVerdict store={service.store} run={run} />
            </h1>
            <p class="hint" data-events={`/api${runPath(run.id, "/events")}`}>
              <ProgressView progress={progress} /> Run {run.id} · {timeText(run.createdAt)}
            </p>
          </div>
          <Actions progress={progress} stored={run} store={service.store} />
        </div>
        <nav class="tabs" aria-label="This run">
          {Object.entries(tabs).map(([label, rest]) => (
            <a href={runPath(run.id, rest)} aria-current={label === tab ? "page" : undefined}>
              {label}
            </a>
          ))}
        </nav>
        {isActive(progress.status) && (
          <p class="hint">What follows is the run as it stood when this page was loaded.</p>
        )}
        {content}
      </>,
    );
  };
}
