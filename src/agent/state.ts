import { randomUUID } from "node:crypto";
import { join } from "node:path";
import type Database from "better-sqlite3";
import * as z from "zod";
import { formatOf, openDatabase } from "../support/database.js";

/** Applied in order; the count applied is the state's format version. Released entries never change. */
const migrations = [
  `CREATE TABLE instance (id TEXT NOT NULL);
   CREATE TABLE versions (version INTEGER PRIMARY KEY, contract TEXT NOT NULL);
   CREATE TABLE refusals (at TEXT NOT NULL, refusal TEXT NOT NULL, message TEXT NOT NULL);
   CREATE TABLE messages (conversation TEXT NOT NULL, position INTEGER NOT NULL, message TEXT NOT NULL,
     PRIMARY KEY (conversation, position)) WITHOUT ROWID;
   CREATE TABLE receipts (id TEXT PRIMARY KEY, result TEXT NOT NULL) WITHOUT ROWID;
   CREATE TABLE branches (conversation TEXT PRIMARY KEY) WITHOUT ROWID;
   CREATE TABLE notes (note TEXT NOT NULL UNIQUE);
   CREATE TABLE summaries (prefix TEXT NOT NULL UNIQUE, summary TEXT NOT NULL);
   CREATE TABLE tokens (plane TEXT PRIMARY KEY, sha256 TEXT NOT NULL) WITHOUT ROWID;`,
  "CREATE TABLE provider_turns (turn TEXT NOT NULL UNIQUE, messages TEXT NOT NULL);",
];

export type State = Database.Database;

/** Opens the agent's own database. Plain SQL keeps an ORM out of a process that starts once per condition. */
export function openState(folder: string, sqliteAddon?: string): State {
  const options = sqliteAddon ? { nativeBinding: sqliteAddon } : {};
  const state = openDatabase(join(folder, "agent.db"), migrations.length, options);
  const format = formatOf(state);
  // The first durable commit takes a new database to the disk with it.
  state.pragma("synchronous = NORMAL");
  state.pragma("journal_mode = WAL");
  if (format < migrations.length) {
    state.transaction(() => {
      for (const migration of migrations.slice(format)) state.exec(migration);
      if (format === 0) state.prepare("INSERT INTO instance VALUES (?)").run(randomUUID());
      state.pragma(`user_version = ${migrations.length}`);
    })();
  }
  state.pragma("synchronous = FULL");
  return state;
}

export function instanceOf(state: State): string {
  return z.string().parse(state.prepare("SELECT id FROM instance").pluck().get());
}

/** Reads a JSON column. */
export function decode<S extends z.ZodType>(schema: S, column: unknown): z.output<S> {
  return schema.parse(JSON.parse(z.string().parse(column)));
}
