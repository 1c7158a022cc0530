import type { Context } from "hono";
import type { Child } from "hono/jsx";
import { timeText } from "../../report/cells.js";
import { Badge } from "../../report/html/page.js";
import { runsOfSchedule, storedRun } from "../../store/baselines.js";
import type { RunSummary } from "../../store/runs.js";
import { lastStoppedRun } from "../../store/schedules.js";
import type { Verdict } from "../../store/tables/service.js";
import { excerpt } from "../../support/terminal.js";
import { counted } from "../../support/wording.js";
import { pinBaseline, pinRequestSchema, writtenBaseline } from "../baseline.js";
import { causesOf } from "../schedules/retry.js";
import { isFine } from "../schedules/verdict.js";
import type { Service } from "../service.js";
import { figuresOf } from "./figures.js";
import { Headlines, isWell } from "./headlines.js";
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
async function watchedBy(service: Service) {
  const { store } = service;
  const all = service.scheduler.statuses().map(async (status) => {
    const recent = runsOfSchedule(store, status.campaign, recentRuns);
    const retried = lastStoppedRun(store, status.campaign)?.run;
    // A run that has stopped short counts before it has its verdict: the one before it is no longer the news.
    const [last] = recent.flatMap(
      ({ run, verdict, why }): { run: RunSummary; verdict: Verdict; why: string }[] => {
        if (verdict) return [{ run, verdict, why: why ?? causesOf(store, run).join(" ") }];
        return run.state === "incomplete" || run.state === "paused" || run.id === retried
          ? [{ run, verdict: "incomplete", why: causesOf(store, run).join(" ") }]
          : [];
      },
    );
    const pinned = storedRun(store, status.baseline);
    const problems = [
      status.problem,
      status.unsentAlerts > 0 && `The webhook has yet to take ${counted(status.unsentAlerts, "alert")}.`,
    ].filter((problem) => typeof problem === "string");
    const figures = last?.run.state === "complete" ? await figuresOf(store, last.run) : [];
    const signs = [
      !figures.every(isWell),
      problems.length > 0 || (last && !isFine(last.verdict)),
      last?.verdict === "regression",
    ];
    const urgency = signs.findLastIndex(Boolean);
    return { ...status, recent, last, figures, pinned, problems, urgency };
  });
  return (await Promise.all(all)).sort((a, b) => b.urgency - a.urgency);
}
type Watched = Awaited<ReturnType<typeof watchedBy>>[number];

const anchorOf = (campaign: string) => `/schedules#${encodeURIComponent(campaign)}`;

function Standing({ watched }: { watched: Watched }) {
  const { campaign, last, figures, pinned, problems, nextAt } = watched;
  const isWeak = last && isFine(last.verdict) && !figures.every(isWell);
  return (
    <>
      <h2>
        <a href={anchorOf(campaign)}>{campaign}</a>{" "}
        {last && <VerdictLink run={last.run.id} verdict={last.verdict} />}{" "}
        {isWeak && <Badge tone="outstanding">falls short</Badge>}{" "}
        {problems.length > 0 && <Badge tone="failed">problem</Badge>}
      </h2>
      <p>
        {last ? meanings[last.verdict] : "No run has a verdict yet."}
        {isWeak && " But it falls short by itself."}
      </p>
      {last?.why && !isFine(last.verdict) && !problems.includes(last.why) && (
        <p class="hint">{excerpt(last.why, 700)}</p>
      )}
      {last && <Headlines run={last.run.id} figures={figures} />}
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
          {pinned ? (
            <a href={runPath(pinned.id)}>{`${pinned.name}, ${timeText(pinned.createdAt)}`}</a>
          ) : (
            "none"
          )}{" "}
          · <a href={anchorOf(campaign)}>Pin another</a>
        </dd>
      </dl>
    </>
  );
}

/** The home page's lead. Nothing where there is no schedule. */
export async function watchedAgents(service: Service) {
  const all = await watchedBy(service);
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
  const { campaign, cron, timezone, recent, pinned } = watched;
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
        Runs at <code>{`${cron} ${timezone}`}</code>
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

export const schedulesPage = page("Schedules", async (_context, service) => {
  const all = await watchedBy(service);
  return (
    <>
      <h1>Schedules</h1>
      {all.length === 0 && (
        <p class="notice">
          No campaign in the served folder has a schedule. To run one every night, add{" "}
          <code>{'schedule: { cron: "0 3 * * *" }'}</code> to its file.
        </p>
      )}
      <div class="watched">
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
