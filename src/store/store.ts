import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type Database from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { type MigrationMeta, readMigrationFiles } from "drizzle-orm/migrator";
import type * as z from "zod";
import { formatOf, openDatabase, openSqlite } from "../support/database.js";
import { isDiskFull } from "../support/disk.js";
import { codeOf, InputError, messageOf } from "../support/errors.js";
import { shipped } from "../support/package-root.js";
import { withReserve } from "./reserve.js";

/** The evaluator's database, and beside it the state of the agents that it launched. */
export interface Store {
  db: BetterSQLite3Database;
  home: string;
  /** Runs `work`, which must not be async, as one durable write. */
  transaction<T>(work: () => T): T;
  /** Runs a pragma, and gives its number, or 0 if it has none. */
  pragma(source: string): number;
  close(): void;
}

function migrate(sqlite: Database.Database, migrations: MigrationMeta[]): void {
  // Lets the file shrink when runs are deleted. It can be chosen only before the first write.
  if (formatOf(sqlite) === 0) sqlite.pragma("auto_vacuum = INCREMENTAL");
  sqlite.pragma("journal_mode = WAL");
  if (formatOf(sqlite) === migrations.length) return;
  // The version is read again under the write lock: another process may be opening the same new store.
  const apply = sqlite.transaction(() => {
    for (const statement of migrations.slice(formatOf(sqlite)).flatMap(({ sql }) => sql))
      sqlite.exec(statement);
    sqlite.pragma(`user_version = ${migrations.length}`);
  });
  apply.immediate();
}

function connect(file: string, home: string): Store {
  const migrations = readMigrationFiles({ migrationsFolder: shipped("migrations") });
  const sqlite = openDatabase(file, migrations.length, { timeout: 30_000 });
  try {
    migrate(sqlite, migrations);
    sqlite.pragma("synchronous = FULL");
    sqlite.pragma("foreign_keys = ON");
  } catch (error) {
    sqlite.close();
    throw error;
  }
  return storeOver(sqlite, home);
}

function storeOver(sqlite: Database.Database, home: string): Store {
  const run = sqlite.transaction((work: () => unknown) => work());
  return {
    db: drizzle(sqlite, { casing: "snake_case" }),
    home,
    transaction: <T>(work: () => T) => run.immediate(work) as T,
    pragma: (source) => Number(Object.values([sqlite.pragma(source)].flat()[0] ?? {})[0] ?? 0),
    close: () => sqlite.close(),
  };
}

export function storeFile(home: string): string {
  return join(home, "selfsame.db");
}

export function openStore(home: string): Store {
  try {
    mkdirSync(home, { recursive: true, mode: 0o700 });
    return withReserve(home, () => connect(storeFile(home), resolve(home)));
  } catch (error) {
    if (error instanceof InputError) throw error;
    // No mistake of the user's, and another folder would not hold their runs.
    if (isDiskFull(error)) {
      const message = `${home} cannot be written (${messageOf(error)}). Make room on its disk, and try again.`;
      throw Object.assign(new Error(message), { code: codeOf(error) });
    }
    throw new InputError(
      `${home} cannot be used as the store (${messageOf(error)}). Choose another folder with --home.`,
    );
  }
}

/** A second connection to a store that is already open, and so of this version's format. */
export function readOnlyStore(home: string): Store {
  const sqlite = openSqlite(storeFile(home), { readonly: true, timeout: 30_000 });
  // A run is read once from end to end, so a larger cache would only grow with it.
  sqlite.pragma("cache_size = -1000");
  return storeOver(sqlite, home);
}

/** A store that is never written to disk, and so cannot launch agents. */
export function memoryStore(): Store {
  return connect(":memory:", "");
}

/** Prepares a module's statements once for each store: preparing costs four times the CPU of running. */
export function perStore<T>(prepare: (db: Store["db"]) => T): (store: Store) => T {
  const prepared = new WeakMap<Store, T>();
  return (store) => {
    const statements = prepared.get(store) ?? prepare(store.db);
    prepared.set(store, statements);
    return statements;
  };
}

/** Reads a JSON column. */
export function decode<S extends z.ZodType>(schema: S, column: string): z.output<S> {
  return schema.parse(JSON.parse(column));
}
