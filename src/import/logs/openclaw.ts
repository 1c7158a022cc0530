// OpenClaw's conversations: entries in its SQLite store, or the same entries as lines of sessions/*.jsonl.
import zlib from "node:zlib";
import * as z from "zod";
import { InputError } from "../../support/errors.js";
import { limits } from "../../support/limits.js";
import type { Entry } from "./entries.js";
import { hasTable, type LogFile } from "./files.js";
import { isRecord, type LogFormat, maybeText, type Sinks, timeOf } from "./format.js";
import { Records } from "./records.js";
import { bounded, jsonIn, unreadRow } from "./rows.js";

const part = z.object({ type: z.string(), text: maybeText });
const entrySchema = z.object({
  type: z.string(),
  id: maybeText,
  timestamp: z.union([z.string(), z.number()]).optional(),
  message: z
    .object({
      role: z.string(),
      content: z.union([z.string().transform((text) => [{ type: "text", text }]), z.array(part)]).default([]),
      provider: maybeText,
      model: maybeText,
      stopReason: maybeText,
    })
    .optional(),
});

const windowSchema = z.object({ session_id: z.string(), session_key: z.string() });
const eventSchema = z.object({ seq: z.number(), json: z.unknown(), packed: z.instanceof(Buffer).nullable() });
const archiveSchema = windowSchema.extend({
  name: z.string(),
  encoding: z.string(),
  blob: z.instanceof(Buffer).nullable(),
});

type Unpack = (bytes: Buffer, options: { maxOutputLength: number }) => Buffer;

/** OpenClaw compresses every entry over 1 kB. To go on without those would be to pass what was never read. */
function unpacked(bytes: Buffer, { path }: LogFile): string | null {
  const { zstdDecompressSync } = zlib as { zstdDecompressSync?: Unpack };
  if (!zstdDecompressSync)
    throw new InputError(
      `${path} has entries compressed with Zstandard, which Node ${process.versions.node} cannot read. Run Selfsame under Node 22.15 or later, such as the one that runs OpenClaw.`,
    );
  try {
    return zstdDecompressSync(bytes, { maxOutputLength: limits.logRecordBytes }).toString();
  } catch {
    return null;
  }
}

export function openclawFormat({ entries, tally }: Sinks): LogFormat {
  let open = { file: "", session: "" };

  /** False for what is no entry. */
  function add(value: unknown, session: string, key: string, where: string): boolean {
    const { data } = entrySchema.safeParse(value);
    if (!data || (data.type === "message" && !data.message)) return false;
    const { type, id, timestamp, message } = data;
    const place = { where, at: timeOf(timestamp), id: id ? `${id} ${timestamp}` : where };
    const put = (entry: Entry) => entries.add(`openclaw ${session}`, entry);
    const isDelegated = key.includes(":subagent:");
    if (type === "compaction" && !isDelegated) put({ ...place, kind: "compaction" });
    if (type !== "message" || !message) return true;
    const { role, content, provider, model, stopReason } = message;
    const text = content.flatMap((one) => (one.type === "text" && one.text) || []).join("\n");
    const aside = content.some((one) => one.type === "toolCall");
    if (role === "user" && !isDelegated) put({ ...place, kind: "user", text });
    if (role !== "assistant" || (isDelegated && aside)) return true;
    // OpenClaw writes its own notices, and copies of what it delivered, as if the model had.
    const isNotice = provider === "openclaw" && (model === "delivery-mirror" || model === "gateway-injected");
    const chore = isDelegated
      ? "sub-agent"
      : isNotice
        ? "notice"
        : stopReason === "error" && text === ""
          ? "error"
          : null;
    // These tags tell OpenClaw where to send a reply, and no user sees them.
    const shown = text.replace(/\[\[\s*(?:reply_to[^\]]{0,100}|audio_as_voice)\s*\]\]\s*/g, "");
    put(
      chore
        ? { ...place, kind: "chore", chore }
        : { ...place, kind: "assistant", text: shown, aside, model: model ?? "" },
    );
    return true;
  }

  return {
    name: "OpenClaw",
    record(record, { file, where }) {
      const isHeader = record.type === "session" && typeof record.id === "string";
      const isEntry = "parentId" in record || (record.type === "message" && isRecord(record.message));
      if (!isHeader && !isEntry && (open.file !== file.name || typeof record.type !== "string")) return false;
      if (isHeader || open.file !== file.name)
        open = { file: file.name, session: isHeader ? String(record.id) : file.name };
      return add(record, open.session, "", where);
    },
    database(database, file) {
      if (!hasTable(database, "transcript_events") || !hasTable(database, "session_windows")) return false;
      const rowsOf = (table: string, columns: string, order: string) =>
        hasTable(database, table)
          ? database.prepare(`SELECT ${columns} FROM ${table} ORDER BY ${order}`).iterate()
          : [];
      const canPack = database
        .prepare("SELECT 1 FROM pragma_table_info('transcript_events') WHERE name = 'event_zstd'")
        .get();
      const events = database.prepare(
        `SELECT seq, ${bounded("event_json")} AS json, ${canPack ? "event_zstd" : "NULL"} AS packed FROM transcript_events WHERE session_id = ? ORDER BY seq`,
      );
      const read = (
        value: unknown,
        { session_id, session_key }: z.output<typeof windowSchema>,
        where: string,
      ) => {
        tally.records++;
        if (!add(value, session_id, session_key, where)) tally.bad(where, unreadRow);
      };

      const archived = `session_id, session_key, archive_name AS name, encoding, ${bounded("archive_blob")} AS blob`;
      for (const row of rowsOf("session_transcript_archives", archived, "created_at")) {
        const archive = archiveSchema.parse(row);
        const where = `${file.name}:${archive.name}`;
        const text =
          archive.blob &&
          (archive.encoding === "zstd" ? unpacked(archive.blob, file) : archive.blob.toString());
        if (text === null) tally.bad(where, unreadRow);
        const records = new Records({
          record: (value, line) => read(value, archive, `${where}:${line}`),
          bad: (line, why) => tally.bad(`${where}:${line}`, why),
        });
        records.write(text ?? "");
        records.end();
      }
      for (const row of rowsOf("session_windows", "session_id, session_key", "created_at, session_id")) {
        const window = windowSchema.parse(row);
        for (const event of events.iterate(window.session_id)) {
          const { seq, json, packed } = eventSchema.parse(event);
          read(
            jsonIn(packed ? unpacked(packed, file) : json),
            window,
            `${file.name}:${window.session_id}:${seq}`,
          );
        }
      }
      for (const row of rowsOf(
        "session_transcript_cold_archives",
        "session_id, '' AS session_key",
        "session_id",
      ))
        tally.bad(
          `${file.name}:${windowSchema.parse(row).session_id}`,
          "this conversation is in cold storage. Open it in OpenClaw to bring it back",
        );
      return true;
    },
  };
}
