import { index, integer, primaryKey, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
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

/** Work that the service has accepted and not finished, which it takes up again when it starts. */
export const duties = sqliteTable("duties", {
  run: runKey().primaryKey(),
  task: text({ enum: ["deliver", "grade"] }).notNull(),
});

export const schedules = sqliteTable("schedules", {
  /** The campaign's path in the served folder. */
  campaign: text().primaryKey(),
  /** The expression and time zone that `dueAt` came from. */
  timing: text().notNull(),
  dueAt: integer().notNull(),
  /** The id of its first complete run. */
  firstRun: text(),
});

export const verdicts = ["baseline", "held", "regressed", "unfinished", "incomparable"] as const;

/** A run that a schedule started. */
export const firings = sqliteTable(
  "firings",
  { run: runKey().primaryKey(), campaign: text().notNull(), verdict: text({ enum: verdicts }) },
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
    /** When to try next; null once the webhook has taken it. */
    dueAt: integer(),
  },
  (table) => [primaryKey({ columns: [table.run, table.event] })],
);
