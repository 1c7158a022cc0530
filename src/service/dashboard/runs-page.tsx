import type { PropsWithChildren } from "hono/jsx";
import * as z from "zod";
import { timeText } from "../../report/cells.js";
import type { RunProgress } from "../service.js";
import { isActive } from "../supervisor.js";
import { figuresOf, type RunFigures } from "./figures.js";
import { Headlines } from "./headlines.js";
import { href, Pager, page, queryOf, runPath, wholeNumber } from "./layout.js";
import { filteredRuns, filtersSchema, isFiltered, RunFilters } from "./run-filters.js";
import { ProgressView } from "./run-frame.js";
import { ScheduleVerdict } from "./schedule-verdict.js";
import { watchedAgents } from "./schedules-page.js";

const pageSize = 10;

function RunLine({
  progress,
  figures,
  children,
}: PropsWithChildren<{ progress: RunProgress; figures: RunFigures }>) {
  const { run, listedAs, createdAt, note } = progress;
  return (
    <li class="run card">
      <div>
        <h2>
          <a href={runPath(run)}>{listedAs}</a> <ProgressView progress={progress} /> {children}
        </h2>
        <p class="hint">{`${timeText(createdAt)} · ${run}`}</p>
        {note && <p class="hint">{note}</p>}
      </div>
      <Headlines run={run} figures={figures} />
    </li>
  );
}

export const runsPage = page("Runs", async (context, service) => {
  const { before } = queryOf(context, z.object({ before: wholeNumber.optional() }));
  const filters = queryOf(context, filtersSchema);
  const { runs, next } = await filteredRuns(service, filters, pageSize, before);
  const none = isFiltered(filters)
    ? `No run matches${next === null ? "" : " so far. Older runs have not been searched yet"}.`
    : "No runs here yet. The demo campaign needs no key.";
  const watched = before === undefined && (await watchedAgents(service));
  const lines = [];
  for (const run of runs) {
    const progress = service.progress(run);
    const figures = isActive(progress.status) ? [] : await figuresOf(service.store, run);
    lines.push(
      <RunLine progress={progress} figures={figures}>
        <ScheduleVerdict store={service.store} run={run} />
      </RunLine>,
    );
  }
  return (
    <>
      {service.disk.status !== "ok" && (
        <p class="notice problem">
          The store's disk is {service.disk.status === "disk-full" ? "full, so runs stop" : "nearly full"}.
          Make room, as with <code>selfsame prune --keep 10</code>.
        </p>
      )}
      {watched}
      <div class="title">
        <h1>Runs</h1>
        <a class="button primary" href="/start">
          Start a run
        </a>
      </div>
      <RunFilters service={service} filters={filters} />
      {lines.length === 0 && <p class="notice">{none}</p>}
      <ol class="runs">{lines}</ol>
      <Pager
        first={before === undefined ? null : href("/", filters)}
        next={next === null ? null : href("/", { ...filters, before: next })}
        label="Older runs"
      />
    </>
  );
});
