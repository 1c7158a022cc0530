import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { runKey } from "./runs.js";

/** A judge under one rubric. */
export const scorers = sqliteTable(
  "scorers",
  { run: runKey(), hash: text().notNull(), name: text().notNull(), config: text().notNull() },
  (table) => [primaryKey({ columns: [table.run, table.hash] })],
);

/** Only ever added to. The highest attempt stands. */
export const grades = sqliteTable(
  "grades",
  {
    run: runKey(),
    condition: integer().notNull(),
    step: integer().notNull(),
    scorer: text().notNull(),
    attempt: integer().notNull(),
    grade: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.run, table.condition, table.step, table.scorer, table.attempt] })],
);
