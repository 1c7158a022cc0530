import * as z from "zod";
import { withCautions } from "../../report/cautions.js";
import { readRun } from "../../report/report.js";
import type { Score } from "../../result/finding.js";
import { storedRun } from "../../store/baselines.js";
import { findRun, type RunSummary } from "../../store/runs.js";
import { decode, type Store } from "../../store/store.js";
import { keepFigures, keptFigures, stampOf } from "../../store/summaries.js";
import { isDiskFull } from "../../support/disk.js";
import { stamped } from "../cache.js";
import { threadOf } from "../thread/thread.js";

/** Raise it when the shape below or the way to compute a figure changes: kept figures are then computed again. */
const format = 3;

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
  z.object({
    name: z.string(),
    arm: z.string(),
    control: z.boolean(),
    scores: z.array(scores),
    cautions: z.array(z.string()),
  }),
);

/** The part of a report's `targets` that lists and trends show. */
export type RunFigures = z.output<typeof figuresSchema>;

const computedSchema = z.object({ value: figuresSchema, stamp: z.string().nullable() });

export function computeFigures(store: Store, run: string): z.output<typeof computedSchema> {
  return stamped(store, [run], () => figuresSchema.parse(withCautions(readRun(store, findRun(store, run)))));
}

/** Reads the run's responses only if it has gained a response, a grade or a judge since it was last asked for. */
export async function figuresOf(store: Store, run: RunSummary): Promise<RunFigures> {
  // The stamp is taken first: if another process adds to the run meanwhile, the next page computes again.
  const stamp = `${format} ${stampOf(store, run)}`;
  const kept = keptFigures(store, run, stamp);
  if (kept !== null) return decode(figuresSchema, kept);
  const thread = threadOf(store);
  if (!thread) return computeFigures(store, run.id).value;
  let figures: RunFigures | undefined;
  try {
    const computed = computedSchema.parse(await thread.do({ kind: "figures", run: run.id }));
    figures = computed.value;
    if (computed.stamp !== null) keepFigures(store, run, stamp, JSON.stringify(figures));
    return figures;
  } catch (error) {
    if (figures && isDiskFull(error)) return figures;
    // A run that was deleted meanwhile must not cost a list its other runs.
    if (!storedRun(store, run.id)) return [];
    throw error;
  }
}
