import { existsSync } from "node:fs";
import Database from "better-sqlite3";
import * as z from "zod";
import { InputError } from "./errors.js";
import { addonFault } from "./sqlite-addon.js";

/** The one way to open SQLite, so that an addon which does not fit this Node is always explained. */
export function openSqlite(file: string, options: Database.Options = {}): Database.Database {
  try {
    return new Database(file, options);
  } catch (error) {
    // A launched agent is handed its addon, by an evaluator that has already loaded it.
    throw (options.nativeBinding ? null : addonFault(error)) ?? error;
  }
}

/** The count of migrations applied is a database's format version. */
export function formatOf(database: Database.Database): number {
  return z.int().parse(database.pragma("user_version", { simple: true }));
}

/** Opens a database, unless it is of a format beyond `newest`. That one is refused, and no byte of it is changed. */
export function openDatabase(file: string, newest: number, options: Database.Options): Database.Database {
  function open(readonly: boolean): Database.Database {
    const database = openSqlite(file, { ...options, readonly });
    try {
      const format = formatOf(database);
      if (format <= newest) return database;
      throw new InputError(
        `${file} was written by a newer Selfsame (format ${format}; this one reads ${newest}). Upgrade Selfsame to open it.`,
      );
    } catch (error) {
      database.close();
      throw error;
    }
  }
  // Closing a connection that may write would fold a killed process's log into the file.
  if (existsSync(`${file}-wal`) && existsSync(file)) open(true).close();
  return open(false);
}
