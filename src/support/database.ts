import { existsSync } from "node:fs";
import Database from "better-sqlite3";
import * as z from "zod";
import { InputError } from "./errors.js";

/** The count of migrations applied is a database's format version. */
export function formatOf(database: Database.Database): number {
  return z.int().parse(database.pragma("user_version", { simple: true }));
}

/** Opens a database, unless it is of a format beyond `newest`. That one is refused, and no byte of it is changed. */
export function openDatabase(file: string, newest: number, options: Database.Options): Database.Database {
  function open(readonly: boolean): Database.Database {
    const database = new Database(file, { ...options, readonly });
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
