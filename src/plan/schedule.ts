import { createTask, validateDetailed } from "node-cron";
import * as z from "zod";
import { endpointUrl, variableName } from "../model/config.js";
import { duration, line } from "../support/fields.js";

function nextMatch(cron: string, timezone: string): number | null {
  const task = createTask(cron, () => {}, { timezone });
  try {
    return task.getNextRuns(1)[0]?.getTime() ?? null;
  } catch {
    return null;
  } finally {
    task.destroy();
  }
}

const [secondMs, minuteMs, dayMs] = [1000, 60_000, 864e5];

/** Each time in a span that the zone's clocks jump forward: when, how far, and their lead on UTC until then. */
function* jumps(timeZone: string, from: number, to: number) {
  const format = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  const leadAt = (time: number) =>
    -Date.parse(`1970-01-01T00:00${/[+-]\d\d:\d\d$/.exec(format.format(time))?.[0] ?? "Z"}`);
  for (let day = from - (from % dayMs); day < to; day += dayMs) {
    const lead = leadAt(day);
    const by = leadAt(day + dayMs) - lead;
    if (by <= 0) continue;
    let at = day;
    while (leadAt(at) === lead) at += minuteMs;
    yield { at, by, lead };
  }
}

/**
 * The first time after now that the expression matches, or null if it never does. A time that the clocks jump over
 * counts as if they had not changed yet, so 02:30 comes at 03:30.
 */
export function nextRunAt(cron: string, timezone: string): number | null {
  const [now, next] = [Date.now(), nextMatch(cron, timezone)];
  if (next === null) return null;
  const step = cron.trim().split(/\s+/).length > 5 ? secondMs : minuteMs;
  const onTheClock = createTask(cron, () => {}, { timezone: "UTC" });
  try {
    for (const { at, by, lead } of jumps(timezone, now - dayMs, next)) {
      for (let time = at; time < Math.min(at + by, next); time += step)
        if (time > now && onTheClock.match(new Date(time + lead))) return time;
    }
    return next;
  } finally {
    onTheClock.destroy();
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
  if (!fault && nextMatch(expression, "UTC") !== null) return;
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
