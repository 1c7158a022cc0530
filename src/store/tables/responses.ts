import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { runKey } from "./runs.js";

/** One step of one condition of a run. */
export const place = () => ({ run: runKey(), condition: integer().notNull(), step: integer().notNull() });

/** Written once and never edited. */
export const responses = sqliteTable(
  "responses",
  {
    ...place(),
    at: integer().notNull(),
    response: text().notNull(),
    /** The grade by rules of a probe that was answered. */
    rules: text(),
  },
  (table) => [primaryKey({ columns: [table.run, table.condition, table.step] })],
);

/** The replies inside a step of several rounds, so that a resumed step repeats none of them. */
export const rounds = sqliteTable(
  "rounds",
  { ...place(), round: integer().notNull(), reply: text().notNull() },
  (table) => [primaryKey({ columns: [table.run, table.condition, table.step, table.round] })],
);

export const starts = sqliteTable(
  "starts",
  {
    key: integer().primaryKey(),
    run: runKey(),
    condition: integer().notNull(),
    at: integer().notNull(),
    start: text().notNull(),
  },
  (table) => [index("starts_by_condition").on(table.run, table.condition)],
);
