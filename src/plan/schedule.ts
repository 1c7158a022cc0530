import { createTask, validateDetailed } from "node-cron";
import * as z from "zod";
import { endpointUrl, variableName } from "../model/config.js";
import { duration, line } from "../support/fields.js";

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

/** How many complete runs, or for how long. */
export const keepSchema = z
  .union([z.number(), z.string()])
  .transform((written, context): { runs: number } | { ms: number } => {
    if (/^[1-9]\d*$/.test(String(written))) return { runs: Number(written) };
    // `6m` would be minutes, to someone who meant months.
    const time = duration.safeParse(written);
    if (time.success && time.data > 0 && /[hd]$/.test(String(written))) return { ms: time.data };
    context.addIssue("needs a count of runs from 1 up, or hours or days, such as 30, 12h or 90d.");
    return z.NEVER;
  });
export type Keep = z.output<typeof keepSchema>;

export const scheduleSchema = z.strictObject({
  cron,
  timezone: line
    .refine(isTimeZone, "is not a time zone. Write an IANA name, such as Europe/Berlin.")
    .default("UTC"),
  /** A run's id. `first` pins the schedule's first complete run. */
  baseline: line
    .refine((run) => run !== "latest", "must stay the same. Write a run's id, or `first`.")
    .default("first"),
  keep: keepSchema.optional(),
  webhook: z.union([endpointUrl, z.strictObject({ urlVariable: variableName })]).optional(),
});
export type Schedule = z.output<typeof scheduleSchema>;
