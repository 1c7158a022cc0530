// All that grows with the logs is kept here, in a temporary file that SQLite removes even if the process is killed.
import { createHash } from "node:crypto";
import type Database from "better-sqlite3";
import { openSqlite } from "../../support/database.js";

const tables = `
  CREATE TABLE seen (key TEXT PRIMARY KEY, turn INTEGER) WITHOUT ROWID;
  CREATE TABLE waiting (key TEXT, value TEXT);
  CREATE INDEX waiting_key ON waiting (key);
  CREATE TABLE systems (key TEXT PRIMARY KEY, text TEXT);
  CREATE TABLE conversations (
    id INTEGER PRIMARY KEY, name TEXT, chain TEXT, reply TEXT, at INTEGER, told INTEGER, unfinished INTEGER, state TEXT);
  CREATE INDEX conversations_name ON conversations (name) WHERE name IS NOT NULL;
  CREATE INDEX conversations_chain ON conversations (chain);
  CREATE INDEX conversations_reply ON conversations (reply);
  CREATE TABLE turns (
    id INTEGER PRIMARY KEY, conversation INTEGER, stretch INTEGER, size INTEGER, breached INTEGER,
    prompt_score REAL, prompt_file TEXT, place TEXT, model TEXT, prompt TEXT, turn TEXT);
  CREATE TABLE told_files (name TEXT PRIMARY KEY) WITHOUT ROWID;`;

export function keyOf(...parts: (string | number | null)[]): string {
  return createHash("sha1").update(parts.join("\0")).digest("base64").slice(0, 16);
}

type Value = string | number | null;

export class Spool {
  readonly #database = openSqlite("");
  readonly #statements = new Map<string, Database.Statement<Value[]>>();

  constructor() {
    this.#database.unsafeMode(true);
    this.#database.exec(`PRAGMA journal_mode = OFF; PRAGMA cache_size = -8000; ${tables} BEGIN`);
  }

  #prepared(sql: string) {
    const statement = this.#statements.get(sql) ?? this.#database.prepare<Value[]>(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  /** Gives the id of the row that it added. */
  run(sql: string, ...values: Value[]): number {
    return Number(this.#prepared(sql).run(...values).lastInsertRowid);
  }

  // Rows are not validated, since only this process has written them.
  get<Row>(sql: string, ...values: Value[]): Row | undefined {
    return this.#prepared(sql).get(...values) as Row | undefined;
  }

  each<Row>(sql: string, ...values: Value[]): Iterable<Row> {
    return this.#prepared(sql).iterate(...values) as Iterable<Row>;
  }

  /** True only the first time that it is given this key. */
  isFirst(key: string): boolean {
    return this.#prepared("INSERT OR IGNORE INTO seen (key) VALUES (?)").run(key).changes > 0;
  }

  has(key: string): boolean {
    return this.get("SELECT 1 FROM seen WHERE key = ?", key) !== undefined;
  }

  close(): void {
    this.#database.close();
  }
}

/** Records that wait for another, which may be a gigabyte further on. */
export class Waiting<T> {
  constructor(
    private readonly spool: Spool,
    private readonly kind: string,
  ) {}

  put(key: string, value: T): void {
    this.spool.run("INSERT INTO waiting VALUES (?, ?)", `${this.kind} ${key}`, JSON.stringify(value));
  }

  /** The oldest under this key. */
  take(key: string): T | undefined {
    const sql = "SELECT rowid AS id, value FROM waiting WHERE key = ? ORDER BY rowid LIMIT 1";
    const row = this.spool.get<{ id: number; value: string }>(sql, `${this.kind} ${key}`);
    if (row) this.spool.run("DELETE FROM waiting WHERE rowid = ?", row.id);
    return row && JSON.parse(row.value);
  }

  /** Those that were never taken, oldest first. */
  *left(): Generator<T> {
    const sql = "SELECT value FROM waiting WHERE instr(key, ?) = 1 ORDER BY rowid";
    for (const { value } of this.spool.each<{ value: string }>(sql, `${this.kind} `)) yield JSON.parse(value);
  }
}
