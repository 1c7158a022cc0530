import * as z from "zod";
import { driverOf, isControl } from "../../adapters/adapters.js";
import type { Engine } from "../../engine/context.js";
import { checkRun, finishRun, planRun, resumeRun, startRun } from "../../engine/engine.js";
import { estimate } from "../../engine/estimate.js";
import { estimateText } from "../../engine/estimate-text.js";
import { without } from "../../plan/plan.js";
import { lengthSchema } from "../../probe/growth.js";
import { buildReport, readRun } from "../../report/report.js";
import { findRun, type Run } from "../../store/runs.js";
import { limits } from "../../support/limits.js";
import { type ExitCode, exitCodes } from "../exit-codes.js";
import { numberFlag, readFlags, repeated } from "../flags.js";
import { verdictOf } from "../gate.js";
import { withStore } from "../home.js";
import { pasteable } from "../new-files.js";
import { emitResult, tell } from "../output.js";
import type { Handler } from "../program/action.js";
import { checkReportFlags, showFinished } from "../show-report.js";
import { atTerminal, modelsFrom, workFlags } from "../working.js";

const resumeFlags = workFlags.extend({
  isolation: z.enum(["sandbox", "inline"]).default("sandbox"),
  keepState: z.boolean().default(false),
});
type ResumeFlags = z.output<typeof resumeFlags>;

const runFlags = resumeFlags.extend({
  target: repeated,
  option: repeated,
  judge: repeated,
  contract: repeated,
  repeat: numberFlag(z.int().min(1).max(limits.repeats)).nullable().default(null),
  length: lengthSchema.optional(),
  split: z.string().nullable().default(null),
  secondModel: z.string().optional(),
  reader: z.string().optional(),
  disposable: z.boolean().default(false),
  tools: z.boolean().default(true),
  images: z.boolean().default(true),
  dryRun: z.boolean().default(false),
});

const realModelAdvice = (
  campaign: string,
) => `These targets are controls: they show what the suite detects, and say nothing about any model.
To test a real model, set OPENAI_API_KEY and run: selfsame run ${campaign} --target openai:MODEL`;

function engineFrom(flags: ResumeFlags): Omit<Engine, "store"> {
  const { concurrency, keepState, isolation } = flags;
  return { models: modelsFrom(flags), concurrency, keepState, inline: isolation === "inline" };
}

async function finish(run: Run, engine: Engine, flags: ResumeFlags, campaign: string): Promise<ExitCode> {
  const { store } = engine;
  await atTerminal(run, (terminal) => {
    tell(`Run ${run.id}`);
    return finishRun(run, { ...engine, ...terminal });
  });
  const record = readRun(store, findRun(store, run.id));
  const report = buildReport(record);
  const advice = run.plan.targets.every(isControl) ? [realModelAdvice(campaign)] : [];
  await showFinished(store, report, record, flags, { brief: true, advice });
  if (report.note) tell(report.note);
  return verdictOf(report, flags);
}

export const runCommand: Handler = async ([campaign = ""], given) => {
  const flags = readFlags(runFlags, given);
  const overrides = {
    targets: flags.target,
    options: flags.option,
    judges: flags.judge,
    contracts: flags.contract,
    repeats: flags.repeat,
    disposable: flags.disposable,
    secondModel: flags.secondModel,
    reader: flags.reader,
    length: flags.length,
  };
  const loaded = planRun(campaign, overrides, flags.split);
  for (const option of ["tools", "images"] as const)
    if (!flags[option]) loaded.plan = without(loaded.plan, option);
  checkReportFlags(flags);
  if (flags.dryRun) {
    const planned = estimate(loaded.plan);
    await emitResult(planned, estimateText(planned), flags);
    return exitCodes.done;
  }
  const settings = engineFrom(flags);
  // Before the store is made, so that bad input leaves nothing behind.
  checkRun(loaded.plan, settings, flags.budget);
  for (const target of loaded.plan.targets) {
    const { outside } = driverOf(target);
    if (outside?.state === "shared" && !outside.disposable)
      tell(`${target.name} is a live agent, and may remember what it is asked.`);
  }
  const again = [
    campaign === "demo" ? "identity" : campaign,
    ...flags.contract.flatMap((file) => ["--contract", file]),
    ...(flags.length ? ["--length", String(flags.length)] : []),
  ];
  return withStore(flags, "create", (store) => {
    const engine = { ...settings, store };
    return finish(startRun(loaded, engine, flags.budget), engine, flags, again.map(pasteable).join(" "));
  });
};

export const resumeCommand: Handler = ([reference = ""], given) => {
  const flags = readFlags(resumeFlags, given);
  checkReportFlags(flags);
  return withStore(flags, "existing", (store) => {
    const engine = { ...engineFrom(flags), store };
    const run = resumeRun(findRun(store, reference), engine, flags.budget);
    return finish(run, engine, flags, "identity");
  });
};
