// Finds log files, and opens each by what it starts with.
import {
  accessSync,
  closeSync,
  constants,
  copyFileSync,
  createReadStream,
  existsSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  rmSync,
  statSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pipeline } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import { createGunzip } from "node:zlib";
import type Database from "better-sqlite3";
import { openSqlite } from "../../support/database.js";
import { InputError } from "../../support/errors.js";
import { encodingOf } from "../../support/read-text.js";

export interface LogFile {
  path: string;
  /** From the folder that the user named, so that a run holds no path of their machine. */
  name: string;
}

const ignored = /^(?:node_modules|\.git|\.selfsame|\.DS_Store)$|-(?:wal|shm|journal)$/;
const byName = new Intl.Collator("en", { numeric: true }).compare;

function isReadable(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

function* filesUnder(folder: string, prefix: string, visited: Set<string>): Generator<LogFile> {
  // A link may lead back up.
  if (visited.has(realpathSync(folder))) return;
  visited.add(realpathSync(folder));
  for (const entry of readdirSync(folder).sort(byName)) {
    const file = { path: join(folder, entry), name: prefix + entry };
    const stat = ignored.test(entry) ? undefined : statSync(file.path, { throwIfNoEntry: false });
    // A folder that cannot be listed fails as a file does, and is named.
    if (stat?.isDirectory() && isReadable(file.path)) yield* filesUnder(file.path, `${file.name}/`, visited);
    else if (stat?.isFile() || stat?.isDirectory()) yield file;
  }
}

export function logFiles(path: string): Iterable<LogFile> {
  const stat = statSync(path, { throwIfNoEntry: false });
  if (stat?.isFile()) return [{ path, name: basename(path) }];
  if (stat?.isDirectory()) return filesUnder(path, "", new Set());
  throw new InputError(`${path}: there is no such file or folder. Check the path.`);
}

export function packingOf(path: string): "sqlite" | "gzip" | "text" {
  const [descriptor, start] = [openSync(path, "r"), Buffer.alloc(16)];
  try {
    readSync(descriptor, start);
  } finally {
    closeSync(descriptor);
  }
  if (start.toString("latin1") === "SQLite format 3\0") return "sqlite";
  return start[0] === 0x1f && start[1] === 0x8b ? "gzip" : "text";
}

function decoderFor(start: Buffer): (bytes: Buffer) => string {
  const encoding = encodingOf(start.subarray(0, 64));
  // For UTF-8 this one is faster, and its strings take half the memory.
  const [plain, wide] = [new StringDecoder(), new TextDecoder(encoding)];
  return (bytes) => (encoding === "utf-8" ? plain.write(bytes) : wide.decode(bytes, { stream: true }));
}

export async function* textOf(path: string, gzip: boolean): AsyncGenerator<string> {
  const file = createReadStream(path);
  const chunks: AsyncIterable<Buffer> = gzip ? pipeline(file, createGunzip(), () => {}) : file;
  let decode: ReturnType<typeof decoderFor> | undefined;
  for await (const bytes of chunks) {
    decode ??= decoderFor(bytes);
    yield decode(bytes);
  }
}

/** A running agent may fold its log into the database between the two copies, which would then not match. */
function copyDatabase(path: string, copy: string): void {
  for (let attempt = 0; attempt < 5; attempt++) {
    const before = statSync(path).mtimeMs;
    rmSync(`${copy}-wal`, { force: true });
    for (const suffix of ["", "-wal"].filter((one) => existsSync(path + one)))
      copyFileSync(path + suffix, copy + suffix, constants.COPYFILE_FICLONE);
    if (statSync(path).mtimeMs === before) return;
  }
  throw new InputError(`${path} kept changing while it was read. Stop its agent, or audit a copy.`);
}

/** Reads a copy, because even a read-only connection writes files beside a database that has a write-ahead log. */
export function withDatabase<T>(path: string, work: (database: Database.Database) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "selfsame-logs-"));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  let database: Database.Database | undefined;
  try {
    copyDatabase(realpathSync(path), join(folder, "copy"));
    database = openSqlite(join(folder, "copy"), { readonly: true });
    database.pragma("cache_size = -2000");
    database.exec("BEGIN; SELECT count(*) FROM sqlite_master");
    // Its files are open now, and Ctrl-C must not leave a user's conversations behind.
    if (process.platform !== "win32") remove();
    return work(database);
  } finally {
    database?.close();
    remove();
  }
}

export function hasTable(database: Database.Database, name: string): boolean {
  return (
    database.prepare("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = ?").get(name) !== undefined
  );
}
