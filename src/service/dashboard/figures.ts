import { setImmediate } from "node:timers/promises";
import * as z from "zod";
import { buildReport, type Report, readRun, targetReports } from "../../report/report.js";
import type { Score } from "../../result/finding.js";
import { findRun, type RunSummary } from "../../store/runs.js";
import { decode, type Store } from "../../store/store.js";
import { keepFigures, keptFigures, stampOf } from "../../store/summaries.js";

/** Raise it when the shape below or the way to compute a figure changes: kept figures are then computed again. */
const format = 2;

const share = z.number().nullable();
const figure = z.object({
  mean: share,
  low: share,
  high: share,
  scored: z.int(),
  planned: z.int(),
  unsure: z.int(),
  least: share,
  most: share,
}) satisfies z.ZodType<Score>;
const scores = z.object({ scorer: z.string(), headline: figure, dimensions: z.record(z.string(), figure) });
const figuresSchema = z.array(
  z.object({ name: z.string(), arm: z.string(), control: z.boolean(), scores: z.array(scores) }),
);

/** The part of a report's `targets` that lists and trends show. */
export type RunFigures = z.output<typeof figuresSchema>;

const latest = new WeakMap<Store, { stamp: string; report: Report }>();

/** The last report of a complete run is remembered, since a reader goes back and forth between its pages. */
export function reportOf(store: Store, run: RunSummary): Report {
  const stamp = JSON.stringify([run.key, run.state, run.note, stampOf(store, run)]);
  const known = latest.get(store);
  if (known?.stamp === stamp) return known.report;
  const report = buildReport(readRun(store, findRun(store, run.id)));
  if (run.state === "complete") latest.set(store, { stamp, report });
  return report;
}

/** Reads the run's responses only if it has gained a response, a grade or a judge since it was last asked for. */
export async function figuresOf(store: Store, run: RunSummary): Promise<RunFigures> {
  // The stamp is taken first: if another process adds to the run meanwhile, the next page computes again.
  const stamp = `${format} ${stampOf(store, run)}`;
  const kept = keptFigures(store, run, stamp);
  if (kept !== null) return decode(figuresSchema, kept);
  const figures = figuresSchema.parse(targetReports(readRun(store, findRun(store, run.id))));
  keepFigures(store, run, stamp, JSON.stringify(figures));
  // A first look at many runs must not hold up the runs at work.
  await setImmediate();
  return figures;
}
