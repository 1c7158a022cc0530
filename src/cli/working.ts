import * as z from "zod";
import type { RunContext, RunEvent } from "../engine/context.js";
import type { Replayed } from "../engine/replay.js";
import { createModels, type Models } from "../model/gateway/models.js";
import type { Run } from "../store/runs.js";
import { duration } from "../support/fields.js";
import { budgetFlag } from "./budget-flag.js";
import { commonFlags, numberFlag } from "./flags.js";
import { gateFlags } from "./gate.js";
import { interruptible } from "./interrupt.js";
import { clearProgress, note, Progress } from "./progress.js";
import { formatFlag } from "./show-report.js";

/** The flags of every command that adds to a run. */
export const workFlags = commonFlags.extend({
  concurrency: numberFlag(z.int().min(1).max(1024)).default(8),
  maxOutage: duration.optional(),
  budget: budgetFlag,
  ...gateFlags,
  format: formatFlag,
});

export function modelsFrom({ maxOutage }: z.output<typeof workFlags>): Models {
  return createModels(process.env, { onWait: note, ...(maxOutage !== undefined && { outageMs: maxOutage }) });
}

const shownUngraded = 5;

function showEvents({ plan }: Run): (event: RunEvent) => void {
  const sleeps = plan.cases.some(({ script }) =>
    script.steps.some((step) => step.kind === "wait" && step.ms > 5000),
  );
  const steps = new Progress("steps", !sleeps);
  let grades: Progress | undefined;
  const [told, ungraded] = [new Set<string>(), new Set<string>()];
  function once(message: string, seen = told): void {
    if (!seen.has(message)) note(message);
    seen.add(message);
  }
  return (event) => {
    if (event.kind === "step")
      steps.advance(event.done, event.steps, { id: event.condition, left: event.left });
    if (event.kind === "failed") once(event.reason);
    if (event.kind === "waiting" && event.until - Date.now() >= 1000)
      once(`Waiting until ${new Date(event.until).toISOString().slice(0, 16)}Z.`);
    if (event.kind === "ungraded" && ungraded.size < shownUngraded)
      once(`Ungraded by ${event.judge}. ${event.reason}`, ungraded);
    if (event.kind !== "grade") return;
    grades ??= new Progress("grades");
    grades.advance(event.done, event.total);
  };
}

/** Work on a run at a terminal: it shows progress and what goes wrong, and Ctrl-C stops it cleanly. */
export async function atTerminal<T extends Replayed | null>(
  run: Run,
  work: (terminal: Pick<RunContext, "signal" | "onEvent">) => Promise<T>,
): Promise<T> {
  const replayed = await interruptible((signal) => work({ signal, onEvent: showEvents(run) })).finally(
    clearProgress,
  );
  if (replayed?.note) note(replayed.note);
  return replayed;
}
