import { createTask, validateDetailed } from "node-cron";
import * as z from "zod";
import { endpointUrl, variableName } from "../model/config.js";
import { line } from "../support/fields.js";

/** The first time after now that the expression matches, or null if it never does. */
export function nextRunAt(cron: string, timezone: string): number | null {
  const task = createTask(cron, () => {}, { timezone });
  try {
    return task.getNextRuns(1)[0]?.getTime() ?? null;
  } catch {
    return null;
  } finally {
    task.destroy();
  }
}

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
    return true;
  } catch {
    return false;
  }
}

const cron = line.superRefine((expression, context) => {
  const [fault] = validateDetailed(expression).errors;
  if (!fault && nextRunAt(expression, "UTC") !== null) return;
  const problem = fault ? fault.message.replace(/\.$/, "") : "it never matches";
  context.addIssue(`${problem}. Write minute, hour, day, month and weekday in quotes, such as "0 3 * * *".`);
});

export const scheduleSchema = z.strictObject({
  cron,
  timezone: line
    .refine(isTimeZone, "is not a time zone. Write an IANA name, such as Europe/Berlin.")
    .default("UTC"),
  /** A run's id. `first` pins the schedule's first complete run. */
  baseline: line
    .refine((run) => run !== "latest", "must stay the same. Write a run's id, or `first`.")
    .default("first"),
  webhook: z.union([endpointUrl, z.strictObject({ urlVariable: variableName })]).optional(),
});
export type Schedule = z.output<typeof scheduleSchema>;
