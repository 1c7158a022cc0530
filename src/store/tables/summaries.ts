import { primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { runKey } from "./runs.js";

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
