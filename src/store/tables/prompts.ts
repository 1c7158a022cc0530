import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { place } from "./responses.js";
import { runKey } from "./runs.js";

/** A request that came through the tap. `pieces` lists the keys of those that make up its JSON. */
export const prompts = sqliteTable(
  "prompts",
  { key: integer().primaryKey(), ...place(), pieces: text().notNull() },
  (table) => [index("prompts_by_condition").on(table.run, table.condition)],
);

/** An agent sends much the same text at every turn, and each piece of it is stored once for a run. */
export const pieces = sqliteTable(
  "pieces",
  { key: integer().primaryKey(), run: runKey(), hash: text().notNull(), text: text().notNull() },
  (table) => [uniqueIndex("pieces_by_hash").on(table.run, table.hash)],
);
