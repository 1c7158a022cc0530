import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const runStates = [
  "pending",
  "running",
  "waiting",
  "paused",
  "cancelled",
  "incomplete",
  "complete",
] as const;
export type RunState = (typeof runStates)[number];

/** Apart from runs, so that listing runs reads no plan, and a scheduled campaign stores its plan once. */
export const plans = sqliteTable("plans", {
  hash: text().primaryKey(),
  plan: text().notNull(),
});

export const runs = sqliteTable(
  "runs",
  {
    /** Orders runs, and keeps the keys of the large tables small. */
    key: integer().primaryKey({ autoIncrement: true }),
    id: text().notNull().unique(),
    name: text().notNull(),
    /** The plan's name, where `name` has been lengthened to tell two campaigns apart. */
    given: text(),
    plan: text()
      .notNull()
      .references(() => plans.hash),
    createdAt: integer().notNull(),
    state: text({ enum: runStates }).notNull(),
    /** Why it paused or stopped. */
    note: text(),
    steps: integer().notNull(),
    stepsDone: integer().notNull().default(0),
    /** The version of the rules behind the scorer `rules`. */
    rules: integer().notNull().default(1),
    ownerToken: text(),
    ownerHost: text(),
    ownerPid: integer(),
    ownerSeenAt: integer(),
  },
  (table) => [index("runs_by_name").on(table.name)],
);

export const runKey = () =>
  integer()
    .notNull()
    .references(() => runs.key, { onDelete: "cascade" });

export const conditions = sqliteTable(
  "conditions",
  {
    run: runKey(),
    condition: integer().notNull(),
    /** The next step to take; every step before it has its response. */
    cursor: integer().notNull().default(0),
    /** Why that step last failed. */
    failure: text(),
    /** When that step, a wait, ends. */
    wakeAt: integer(),
  },
  (table) => [primaryKey({ columns: [table.run, table.condition] })],
);

/** Runs that were loaded from a bundle, with its hash. Their targets are elsewhere, so they are never resumed. */
export const imports = sqliteTable("imports", { run: runKey().primaryKey(), bundle: text().notNull() });

/** A run's figures, kept so that lists and trends read no responses. A row can always be computed again. */
export const summaries = sqliteTable(
  "summaries",
  {
    run: runKey(),
    /** What the run held when the figures were computed. */
    stamp: text().notNull(),
    figures: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.run] })],
);
