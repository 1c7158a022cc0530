import { sqliteTable, text } from "drizzle-orm/sqlite-core";
import { runKey } from "./runs.js";

/** Runs that were loaded from a bundle, with its hash. Their targets are elsewhere, so they are never resumed. */
export const imports = sqliteTable("imports", { run: runKey().primaryKey(), bundle: text().notNull() });
