import { customType, index, integer, primaryKey, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { runKey } from "./runs.js";

/** A budgeted run's account. A call is charged its most before it is sent, so a crash cannot hide spending. */
export const spending = sqliteTable("spending", {
  run: runKey().primaryKey(),
  /** Caps given since the plan was made. They replace the plan's, unit by unit. */
  caps: text().notNull().default("{}"),
  calls: integer().notNull().default(0),
  tokens: integer().notNull().default(0),
  money: real().notNull().default(0),
});

/** Work that the service has accepted and not finished. */
export const jobs = sqliteTable("duties", {
  run: runKey().primaryKey(),
  task: text({ enum: ["deliver", "grade"] }).notNull(),
  /** The work ended by itself with something left. A start takes up only work that was cut short. */
  ended: integer({ mode: "boolean" }).notNull().default(false),
  /** How many times it has ended so. */
  attempts: integer().notNull().default(0),
  /** When a schedule may try it again; null if that would not help. */
  retryAt: integer(),
});

export const schedules = sqliteTable("schedules", {
  /** The campaign's path in the served folder. */
  campaign: text().primaryKey(),
  /** The expression and time zone that `dueAt` came from. Empty once the schedule has been removed. */
  timing: text().notNull(),
  dueAt: integer().notNull(),
  /** The id of its first complete run. */
  firstRun: text(),
  /** The name of the variable that holds its webhook's URL, for when its file is gone. */
  urlVariable: text(),
});

/** A scheduled run's verdicts, each with the value that it was released under. The store, the API and the log keep those. */
export const releasedVerdicts = {
  baseline: "baseline",
  pass: "held",
  regression: "regressed",
  incomplete: "unfinished",
  incomparable: "incomparable",
} as const;
export type Verdict = keyof typeof releasedVerdicts;

const verdicts = Object.keys(releasedVerdicts) as Verdict[];
const verdict = customType<{ data: Verdict; driverData: string }>({
  dataType: () => "text",
  toDriver: (name) => releasedVerdicts[name],
  fromDriver: (stored) => verdicts.find((name) => releasedVerdicts[name] === stored) ?? "incomparable",
});

/** A run that a schedule started. */
export const scheduledRuns = sqliteTable(
  "firings",
  {
    run: runKey().primaryKey(),
    campaign: text().notNull(),
    verdict: verdict(),
    /** The id of the run that the verdict compared it with. The pin may have moved since. */
    baseline: text(),
    /** Why it failed or was not compared, or why its pass means little. */
    why: text(),
  },
  (table) => [index("firings_by_campaign").on(table.campaign, table.run)],
);

/** The webhook's outbox. It holds no URL, since a webhook's URL is a secret. */
export const alerts = sqliteTable(
  "alerts",
  {
    run: runKey(),
    event: text().notNull(),
    campaign: text().notNull(),
    body: text().notNull(),
    attempts: integer().notNull().default(0),
    /** When to try next; null once the webhook has taken it, or refused it for good. */
    dueAt: integer(),
    /** Why the webhook did not take it at the last attempt. */
    problem: text(),
  },
  (table) => [primaryKey({ columns: [table.run, table.event] })],
);
