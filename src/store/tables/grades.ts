import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { place } from "./responses.js";
import { runKey } from "./runs.js";

/** A judge under one rubric, a reader, or a later version of the rules. */
export const scorers = sqliteTable(
  "scorers",
  { run: runKey(), hash: text().notNull(), name: text().notNull(), config: text().notNull() },
  (table) => [primaryKey({ columns: [table.run, table.hash] })],
);

/** Only ever added to. The highest attempt stands. */
export const grades = sqliteTable(
  "grades",
  {
    ...place(),
    scorer: text().notNull(),
    attempt: integer().notNull(),
    grade: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.run, table.condition, table.step, table.scorer, table.attempt] })],
);

/** A judge's grade of a reply that was spoiled on purpose. Apart from `grades`, so that it can enter no score. */
export const trials = sqliteTable(
  "trials",
  {
    key: integer().primaryKey(),
    ...place(),
    scorer: text().notNull(),
    spoil: text().notNull(),
    reply: text().notNull(),
    grade: text().notNull(),
  },
  (table) => [index("trials_by_run").on(table.run)],
);
