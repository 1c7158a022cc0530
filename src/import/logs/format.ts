// What the reader of one log format is given, and what it declares.
import type Database from "better-sqlite3";
import * as z from "zod";
import { own } from "../../support/collections.js";
import type { Calls } from "./calls.js";
import type { Entries } from "./entries.js";
import type { LogFile } from "./files.js";
import type { Spool } from "./spool.js";
import type { Tally } from "./tally.js";

export interface Sinks {
  /** For logs of requests, which repeat their history. */
  calls: Calls;
  /** For an agent's own store, which has each message once. */
  entries: Entries;
  tally: Tally;
  spool: Spool;
}

export interface Source {
  file: LogFile;
  where: string;
  /** The same record again, with the next items of a list that was too long to hold. */
  continues: boolean;
}

export interface LogFormat {
  name: string;
  /** False for a record of another format. */
  record(value: Record<string, unknown>, source: Source): boolean;
  /** False for a database of another format. */
  database?(database: Database.Database, file: LogFile): boolean;
  /** After the last file. */
  finish?(): void;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const maybeText = z.string().nullish().catch(undefined);

/** In milliseconds, from a date in words or from seconds, milliseconds or nanoseconds since 1970. */
export function timeOf(value: unknown): number | null {
  const number = typeof value === "string" && !/^[\d.]+$/.test(value) ? Date.parse(value) : Number(value);
  if (!(number > 0 && Number.isFinite(number))) return null;
  return Math.round(
    number < 1e11 ? number * 1000 : number < 1e14 ? number : number < 1e17 ? number / 1e3 : number / 1e6,
  );
}

const roles: Record<string, string> = {
  human: "user",
  ai: "assistant",
  model: "assistant",
  bot: "assistant",
};

/** As Chat Completions spells it. */
export function roleOf(written: string): string {
  const role = written.trim().toLowerCase();
  return own(roles, role) ?? role;
}
