import { setImmediate } from "node:timers/promises";
import * as z from "zod";
import { scheduledRun } from "../../store/baselines.js";
import { targetNamesOf } from "../../store/run-facts.js";
import { listRuns, type RunSummary } from "../../store/runs.js";
import { campaignNames } from "../../store/summaries.js";
import { runStates } from "../../store/tables/runs.js";
import { releasedVerdicts } from "../../store/tables/service.js";
import { own } from "../../support/collections.js";
import type { Service } from "../service.js";
import { Choice } from "./choice.js";

const verdicts = Object.values(releasedVerdicts);
const day = z.iso.date("must be a date, such as 2026-01-31.").optional();
/** How many runs one page searches, so that its cost does not grow with the store. */
const searched = 2000;
const listedCampaigns = 200;

export const filtersSchema = z.object({
  campaign: z.string().optional(),
  target: z.string().trim().optional(),
  verdict: z.enum(verdicts).optional(),
  state: z.enum(runStates).optional(),
  from: day,
  to: day,
});
type Filters = z.output<typeof filtersSchema>;

export const isFiltered = (filters: Filters) => Object.values(filters).some(Boolean);

function matcher(service: Service, { target, verdict, state, from, to }: Filters) {
  const byPlan = new Map<string, boolean>();
  function hasTarget(plan: string, part: string): boolean {
    const has =
      byPlan.get(plan) ??
      targetNamesOf(service.store, plan).some((name) => name.toLowerCase().includes(part));
    byPlan.set(plan, has);
    return has;
  }
  return (run: RunSummary) => {
    const { status, createdAt } = service.progress(run);
    const date = createdAt.slice(0, 10);
    return (
      (!from || date >= from) &&
      (!to || date <= to) &&
      (!state || status === state) &&
      (!verdict || own(releasedVerdicts, scheduledRun(service.store, run)?.verdict ?? "") === verdict) &&
      (!target || hasTarget(run.planHash, target.toLowerCase()))
    );
  };
}

/** Newest first. `next` is the `before` of the next page, and null once the oldest run has been searched. */
export async function filteredRuns(
  service: Service,
  filters: Filters,
  size: number,
  before: number | undefined,
) {
  const matches = matcher(service, filters);
  const runs: RunSummary[] = [];
  let last = before;
  for (let seen = 0; seen < searched; seen += size + 1) {
    const batch = listRuns(service.store, size + 1, { campaign: filters.campaign, before: last });
    runs.push(...batch.filter(matches));
    if (runs.length > size) return { runs: runs.slice(0, size), next: runs[size - 1]?.key ?? null };
    if (batch.length <= size) return { runs, next: null };
    last = batch.at(-1)?.key;
    await setImmediate();
  }
  return { runs, next: last ?? null };
}

export function RunFilters({ service, filters }: { service: Service; filters: Filters }) {
  const { campaign = "", target, verdict = "", state = "", from, to } = filters;
  const campaigns = campaignNames(service.store, listedCampaigns);
  if (campaigns.length === 0) return null;
  return (
    <form class="controls" action="/" aria-label="Filter the runs">
      <Choice label="Campaign" name="campaign" chosen={campaign} among={campaigns} none="any" />
      <label>
        Target
        <input name="target" value={target} size={14} placeholder="part of its name" />
      </label>
      <Choice label="Schedule's verdict" name="verdict" chosen={verdict} among={verdicts} none="any" />
      <Choice label="State" name="state" chosen={state} among={runStates} none="any" />
      <label>
        From (UTC)
        <input name="from" type="date" value={from} />
      </label>
      <label>
        To (UTC)
        <input name="to" type="date" value={to} />
      </label>
      <button type="submit">Filter</button>
      {isFiltered(filters) && (
        <a class="button" href="/">
          Clear
        </a>
      )}
    </form>
  );
}
