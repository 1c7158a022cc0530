import * as z from "zod";
import { isControl } from "../../adapters/config.js";
import { changeCaps, checkPrices } from "../../engine/budget/caps.js";
import { checkModels, checkTargets, deliverRun, type RunEvent } from "../../engine/deliver.js";
import { estimate } from "../../engine/estimate.js";
import { loadCampaign } from "../../engine/load.js";
import { outsideTargets } from "../../engine/outside/check.js";
import { beginRun } from "../../engine/outside/sites.js";
import type { Models } from "../../model/gateway/models.js";
import { checkFrozen } from "../../plan/freeze.js";
import { type Plan, withoutTools } from "../../plan/plan.js";
import { buildReport, readRun } from "../../report/report.js";
import { refuseIfImported } from "../../store/imports.js";
import { findRun, findRunSummary, type Run } from "../../store/runs.js";
import type { Store } from "../../store/store.js";
import { systemClock } from "../../support/clock.js";
import { InputError } from "../../support/errors.js";
import { limits } from "../../support/limits.js";
import { counted } from "../../support/wording.js";
import { budgetFlag } from "../budget-flag.js";
import { type ExitCode, exitCodes } from "../exit-codes.js";
import { commonFlags, numberFlag, readFlags, repeated } from "../flags.js";
import { failUnderFlag, verdictOf } from "../gate.js";
import { withStore } from "../home.js";
import { interruptible } from "../interrupt.js";
import { replayWithProgress } from "../judging.js";
import { maxOutageFlag, modelsFrom } from "../models.js";
import { pasteable } from "../new-files.js";
import { emitResult, tell } from "../output.js";
import type { Handler } from "../program/action.js";
import { clearProgress, note, Progress } from "../progress.js";
import { checkReportFlags, formatFlag, showFinished } from "../show-report.js";

const resumeFlags = commonFlags.extend({
  concurrency: numberFlag(z.int().min(1).max(1024)).default(8),
  maxOutage: maxOutageFlag,
  budget: budgetFlag,
  failUnder: failUnderFlag,
  format: formatFlag,
});

const runFlags = resumeFlags.extend({
  target: repeated,
  judge: repeated,
  contract: repeated,
  repeat: numberFlag(z.int().min(1).max(limits.repeats)).nullable().default(null),
  split: z.string().nullable().default(null),
  secondModel: z.string().optional(),
  disposable: z.boolean().default(false),
  tools: z.boolean().default(true),
  dryRun: z.boolean().default(false),
});

const realModelAdvice = (
  campaign: string,
) => `These targets are controls: they show what the suite detects, and say nothing about any model.
To test a real model, set OPENAI_API_KEY and run: selfsame run ${campaign} --target openai:MODEL`;

function showEvents(progress: Progress): (event: RunEvent) => void {
  const told = new Set<string>();
  return (event) => {
    if (event.kind === "step")
      return progress.advance(event.done, event.steps, { id: event.condition, left: event.left });
    if (event.kind === "waiting" && event.until - Date.now() < 1000) return;
    const message =
      event.kind === "failed"
        ? event.reason
        : `Waiting until ${new Date(event.until).toISOString().slice(0, 16)}Z.`;
    if (!told.has(message)) note(message);
    told.add(message);
  };
}

async function finish(
  store: Store,
  run: Run,
  models: Models,
  flags: z.output<typeof resumeFlags>,
  campaign: string,
): Promise<ExitCode> {
  const sleeps = run.plan.cases.some(({ script }) =>
    script.steps.some((step) => step.kind === "wait" && step.ms > 5000),
  );
  const progress = new Progress("steps", !sleeps);
  const { concurrency } = flags;
  changeCaps(store, run, flags.budget);
  await interruptible((signal) => {
    tell(`Run ${run.id}`);
    return deliverRun(run, {
      store,
      models,
      concurrency,
      clock: systemClock,
      signal,
      onEvent: showEvents(progress),
    });
  }).finally(clearProgress);
  // Whatever paused the delivery, Ctrl-C or an empty account, pauses the judges too.
  if (findRunSummary(store, run.id).state !== "paused")
    await replayWithProgress(run, {}, { store, models, concurrency }).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(
        `${error.message}\nThe replies are kept. Grade them with: selfsame replay ${run.id}`,
      );
    });
  const record = readRun(store, findRun(store, run.id));
  const report = buildReport(record);
  const advice = run.plan.targets.every(isControl) ? [realModelAdvice(campaign)] : [];
  await showFinished(store, report, record, flags, { brief: true, advice });
  if (report.note) tell(report.note);
  return verdictOf(report, flags.failUnder);
}

function estimateText({
  campaign,
  conditions,
  calls,
  testCalls,
  targets,
  judges,
}: ReturnType<typeof estimate>): string {
  return [
    `${campaign}: ${counted(conditions, "condition")} and ${calls} calls, before retries and tool rounds. None was made.`,
    ...targets.map((target) => `  target ${target.name}: ${target.calls} calls`),
    ...judges.map((judge) => `  judge ${judge.name}: ${judge.calls} calls`),
    ...(testCalls > 0 ? [`  before any probe, to test each model: ${counted(testCalls, "call")}`] : []),
  ].join("\n");
}

function modelsFor(plan: Plan, flags: z.output<typeof resumeFlags>): Models {
  const models = modelsFrom(flags);
  checkModels(plan, models);
  return models;
}

export const runCommand: Handler = async ([campaign = ""], given) => {
  const flags = readFlags(runFlags, given);
  const overrides = {
    targets: flags.target,
    judges: flags.judge,
    contracts: flags.contract,
    repeats: flags.repeat,
    disposable: flags.disposable,
    secondModel: flags.secondModel,
  };
  const loaded = loadCampaign(campaign, overrides, flags.split);
  checkFrozen(loaded, loaded.lockFile);
  if (!flags.tools) loaded.plan = withoutTools(loaded.plan);
  checkReportFlags(flags);
  if (flags.dryRun) {
    checkTargets(loaded.plan);
    const planned = estimate(loaded.plan);
    await emitResult(planned, estimateText(planned), flags);
    return exitCodes.done;
  }
  const models = modelsFor(loaded.plan, flags);
  checkPrices(loaded.plan, flags.budget);
  for (const { name, state, disposable } of outsideTargets(loaded.plan))
    if (state === "shared" && !disposable)
      tell(`${name} is a live agent, and may remember what it is asked.`);
  const again = [
    campaign === "demo" ? "identity" : campaign,
    ...flags.contract.flatMap((file) => ["--contract", file]),
  ];
  return withStore(flags, "create", (store) =>
    finish(store, beginRun(store, loaded), models, flags, again.map(pasteable).join(" ")),
  );
};

export const resumeCommand: Handler = ([reference = ""], given) => {
  const flags = readFlags(resumeFlags, given);
  checkReportFlags(flags);
  return withStore(flags, "existing", (store) => {
    const run = findRun(store, reference);
    refuseIfImported(store, run);
    return finish(store, run, modelsFor(run.plan, flags), flags, "CAMPAIGN");
  });
};
