import type { Context } from "hono";
import type { Child } from "hono/jsx";
import { timeText } from "../../report/cells.js";
import { Badge } from "../../report/html/page.js";
import { runsOfSchedule, storedRun } from "../../store/baselines.js";
import type { RunSummary } from "../../store/runs.js";
import { lastStoppedRun, scheduleState } from "../../store/schedules.js";
import type { Verdict } from "../../store/tables/service.js";
import { counted } from "../../support/wording.js";
import { pinBaseline, pinRequestSchema, writtenBaseline } from "../baseline.js";
import type { Service } from "../service.js";
import { href, page, parsed, runPath } from "./layout.js";
import { ProgressView } from "./run-frame.js";
import { VerdictLink } from "./schedule-verdict.js";

const recentRuns = 10;

const meanings: Record<Verdict, string> = {
  baseline: "Its first run is the baseline. Nothing has been compared yet.",
  pass: "Its last run was no worse than the baseline.",
  regression: "Its last run was worse than the baseline.",
  incomplete: "Its last run did not finish, so it was not compared.",
  incomparable: "Its last run could not be compared with the baseline.",
};

/** Every schedule, those that need a person first. */
function watchedBy(service: Service) {
  const { store } = service;
  const statuses = service.scheduler.statuses();
  const listed = new Set(statuses.map(({ campaign }) => campaign));
  // A file that could not be read when the service started has no schedule in effect, which must not look like calm.
  const unread = service.campaigns().flatMap(({ campaign, problem }) => {
    const state = problem !== null && !listed.has(campaign) ? scheduleState(store, campaign) : undefined;
    return state
      ? { campaign, problem, timing: state.timing, baseline: state.firstRun, nextAt: null, unsentAlerts: 0 }
      : [];
  });
  return [
    ...statuses.map((status) => ({ ...status, timing: `${status.cron} ${status.timezone}` })),
    ...unread,
  ]
    .map((status) => {
      const recent = runsOfSchedule(store, status.campaign, recentRuns);
      const retried = lastStoppedRun(store, status.campaign)?.run;
      // A run that has stopped short counts before it has its verdict: the one before it is no longer the news.
      const [last] = recent.flatMap(({ run, verdict }): { run: RunSummary; verdict: Verdict }[] => {
        if (verdict) return [{ run, verdict }];
        return run.state === "incomplete" || run.state === "paused" || run.id === retried
          ? [{ run, verdict: "incomplete" }]
          : [];
      });
      const pinned = storedRun(store, status.baseline);
      const problems = [
        status.problem,
        status.baseline !== null && !pinned && `The baseline, run ${status.baseline}, is not in the store.`,
        status.unsentAlerts > 0 && `The webhook has yet to take ${counted(status.unsentAlerts, "alert")}.`,
      ].filter((problem) => typeof problem === "string");
      const isCalm =
        problems.length === 0 && (!last || last.verdict === "pass" || last.verdict === "baseline");
      return { ...status, recent, last, pinned, problems, isCalm };
    })
    .sort((a, b) => Number(a.isCalm) - Number(b.isCalm));
}
type Watched = ReturnType<typeof watchedBy>[number];

const anchorOf = (campaign: string) => `/schedules#${encodeURIComponent(campaign)}`;

function Standing({ watched }: { watched: Watched }) {
  const { campaign, last, pinned, problems, nextAt } = watched;
  return (
    <>
      <h2>
        <a href={anchorOf(campaign)}>{campaign}</a>{" "}
        {last && <VerdictLink run={last.run.id} verdict={last.verdict} />}{" "}
        {problems.length > 0 && <Badge tone="failed">problem</Badge>}
      </h2>
      <p>{last ? meanings[last.verdict] : "No run has a verdict yet."}</p>
      {problems.map((problem) => (
        <p class="notice problem">{problem}</p>
      ))}
      <dl class="contract">
        <dt>Last verdict</dt>
        <dd>{last ? <a href={runPath(last.run.id)}>{timeText(last.run.createdAt)}</a> : "none"}</dd>
        <dt>Next run</dt>
        <dd>{nextAt === null ? "none" : timeText(Date.parse(nextAt))}</dd>
        <dt>Baseline</dt>
        <dd>
          {pinned ? <a href={runPath(pinned.id)}>{timeText(pinned.createdAt)}</a> : "none"} ·{" "}
          <a href={anchorOf(campaign)}>Pin another</a>
        </dd>
      </dl>
    </>
  );
}

/** The home page's lead. Nothing where there is no schedule. */
export function WatchedAgents({ service }: { service: Service }) {
  const all = watchedBy(service);
  if (all.length === 0) return null;
  return (
    <section aria-label="Watched agents">
      <h1>Watched agents</h1>
      <div class="watched">
        {all.map((watched) => (
          <article class="card">
            <Standing watched={watched} />
          </article>
        ))}
      </div>
    </section>
  );
}

function ScheduleView({ service, watched }: { service: Service; watched: Watched }) {
  const { campaign, timing, recent, pinned } = watched;
  const isWritten = writtenBaseline(service.folder, campaign) !== null;
  const pin = (label: string, field: Child) => (
    <form
      class="joined"
      method="post"
      action="/schedules/baseline"
      data-confirm="Compare later runs with this one?"
    >
      <input type="hidden" name="campaign" value={campaign} />
      {field}
      <button type="submit">{label}</button>
    </form>
  );
  return (
    <article class="card" id={campaign}>
      <Standing watched={watched} />
      <p class="hint">
        Runs at <code>{timing}</code>
        {recent[0] && [" · ", <a href={href("/trends", { campaign: recent[0].run.name })}>Trend</a>]}
      </p>
      <ol class="recent">
        {recent.map(({ run, verdict }) => (
          <li>
            <span>
              <a href={runPath(run.id)}>{timeText(run.createdAt)}</a>{" "}
              {verdict ? (
                <VerdictLink run={run.id} verdict={verdict} />
              ) : (
                <ProgressView progress={service.progress(run)} />
              )}
            </span>
            {run.id === pinned?.id ? (
              <Badge tone="arm">pinned</Badge>
            ) : (
              !isWritten &&
              run.state === "complete" &&
              pin("Pin", <input type="hidden" name="run" value={run.id} />)
            )}
          </li>
        ))}
      </ol>
      {isWritten ? (
        <p class="hint">
          The file names its baseline. To pin another, change or remove <code>baseline</code> there.
        </p>
      ) : (
        pin("Pin this run", <input name="run" aria-label="Run" placeholder="any run's id" required />)
      )}
    </article>
  );
}

export const schedulesPage = page("Schedules", (_context, service) => {
  const all = watchedBy(service);
  return (
    <>
      <h1>Schedules</h1>
      {all.length === 0 && (
        <p class="notice">
          No campaign in the served folder has a schedule. To run one every night, add{" "}
          <code>{'schedule: { cron: "0 3 * * *" }'}</code> to its file.
        </p>
      )}
      <div class="watched" data-poll="/api/runs">
        {all.map((watched) => (
          <ScheduleView service={service} watched={watched} />
        ))}
      </div>
    </>
  );
});

export async function pinFromForm(context: Context, service: Service) {
  const request = parsed(pinRequestSchema, await context.req.parseBody());
  await pinBaseline(service, request);
  return context.redirect(anchorOf(request.campaign), 303);
}
