import * as z from "zod";
import { withStore } from "../cli/home.js";
import { checkRun, finishRun, planRun, startRun } from "../engine/engine.js";
import { replayRun } from "../engine/replay.js";
import { readRubric } from "../judge/rubric.js";
import { createModels } from "../model/gateway/models.js";
import { renderReport, reportFormats } from "../report/formats.js";
import { buildReport, readRun } from "../report/report.js";
import { findRun } from "../store/runs.js";
import type { Store } from "../store/store.js";
import { InputError } from "../support/errors.js";
import { limits } from "../support/limits.js";
import type * as api from "./api.js";
import { readOptions, storeOptions } from "./options.js";

const list = z.array(z.string()).default([]);
const workOptions = storeOptions.extend({
  concurrency: z.int().min(1).max(1024).default(8),
  signal: z.instanceof(AbortSignal).default(() => new AbortController().signal),
  judges: list,
  reader: z.string().min(1).optional(),
});
const runOptions = workOptions.extend({
  targets: list,
  contracts: list,
  repeats: z.int().min(1).max(limits.repeats).nullable().default(null),
  disposable: z.boolean().default(false),
  isolation: z.enum(["sandbox", "inline"]).default("sandbox"),
  keepState: z.boolean().default(false),
});
const replayOptions = workOptions.extend({
  rubric: z.string().min(1).optional(),
  rules: z.boolean().default(false),
});
const reportOptions = storeOptions.extend({ format: z.enum(reportFormats).optional() });

const reportOf = (store: Store, id: string): api.Report => buildReport(readRun(store, findRun(store, id)));

export const run: typeof api.run = async (campaign, options) => {
  const { home, concurrency, signal, isolation, keepState, ...overrides } = readOptions(runOptions, options);
  const loaded = planRun(campaign, overrides);
  const models = createModels(process.env);
  checkRun(loaded.plan, { models });
  return withStore({ home }, "create", async (store) => {
    const context = { store, models, concurrency, signal, keepState, inline: isolation === "inline" };
    const begun = startRun(loaded, context);
    await finishRun(begun, context);
    return reportOf(store, begun.id);
  });
};

export const replay: typeof api.replay = async (reference, options) => {
  const { home, judges, rubric, reader, rules, ...work } = readOptions(replayOptions, options);
  const request = { judges, reader, rules, rubric: rubric ? readRubric(rubric) : null };
  return withStore({ home }, "existing", async (store) => {
    const stored = findRun(store, reference);
    const replayed = await replayRun(stored, request, { ...work, store, models: createModels(process.env) });
    if (replayed.judges.length === 0 && !rules)
      throw new InputError(`Run ${stored.id} has no judge to ask. Pass \`judges\` or \`reader\`.`);
    return reportOf(store, stored.id);
  });
};

function reportAs(reference: string, options: api.StoreOptions & { format: string }): Promise<string>;
function reportAs(reference: string, options?: api.StoreOptions): Promise<api.Report>;
async function reportAs(reference: string, options?: api.StoreOptions): Promise<string | api.Report> {
  const { home, format } = readOptions(reportOptions, options);
  return withStore({ home }, "existing", async (store) => {
    const record = readRun(store, findRun(store, reference));
    const built = buildReport(record);
    return format ? renderReport(format, built, record) : built;
  });
}

export const report: typeof api.report = reportAs;
