// opencode's conversations: its SQLite store, what `opencode export` prints, and the older folder of JSON files.
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { InputError } from "../../support/errors.js";
import { limits } from "../../support/limits.js";
import { readText } from "../../support/read-text.js";
import { hasTable, logFiles } from "./files.js";
import { isRecord, type LogFormat, maybeText, type Sinks, timeOf } from "./format.js";
import { bounded, jsonIn, unreadRow } from "./rows.js";

const messageSchema = z.object({
  role: z.enum(["user", "assistant"]),
  time: z
    .object({ created: z.unknown().transform(timeOf) })
    .optional()
    .catch(undefined),
  modelID: maybeText,
  /** True for a compaction's summary. On a user's message it is something else. */
  summary: z.unknown().optional(),
  finish: maybeText,
  error: z.unknown().optional(),
});
const partSchema = z.object({
  type: z.string(),
  text: maybeText,
  ignored: z.boolean().optional(),
  synthetic: z.boolean().optional(),
});
const sessionSchema = z.object({ id: z.string(), parentID: maybeText });
const exportSchema = z.object({ info: sessionSchema, messages: z.array(z.unknown()) });
const exportedSchema = z.object({ info: z.looseObject({ id: z.string() }), parts: z.array(z.unknown()) });
const rowSchema = z.object({ id: z.string(), data: z.unknown() });

/** In the older store, the parts of `message/SESSION/ID.json` are in `part/ID/`. */
function* partFiles(message: string, id: string): Generator<unknown> {
  const folder = join(message, "../../../part", id);
  for (const { path } of /^\w+$/.test(id) && existsSync(folder) ? logFiles(folder) : []) {
    try {
      yield jsonIn(readText(path, limits.logRecordBytes));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield undefined;
    }
  }
}

export function opencodeFormat({ entries, tally }: Sinks): LogFormat {
  function add(
    session: z.output<typeof sessionSchema>,
    info: unknown,
    written: Iterable<unknown>,
    where: string,
  ): void {
    const message = messageSchema.safeParse(info).data;
    if (!message) {
      tally.bad(where, unreadRow);
      return;
    }
    const { role, time, modelID, summary, finish, error } = message;
    const texts: string[] = [];
    let calls = false;
    for (const one of written) {
      const part = partSchema.safeParse(one).data;
      if (!part) tally.bad(where, `in one of its parts, ${unreadRow}`);
      calls ||= part?.type === "tool";
      if (part?.type === "text" && part.text && !part.ignored && (role === "user" || !part.synthetic))
        texts.push(part.text);
    }
    // A fork gives each message a new id, and keeps its time.
    const place = { where, at: time?.created ?? null, id: String(time?.created ?? where) };
    const [name, text, aside] = [`opencode ${session.id}`, texts.join("\n"), calls && finish !== "stop"];
    const chore = session.parentID
      ? "sub-agent"
      : summary === true
        ? "summary"
        : error && text === ""
          ? "error"
          : null;
    if (role === "user") {
      if (!session.parentID && text !== "") entries.add(name, { ...place, kind: "user", text });
    } else if (!chore) entries.add(name, { ...place, kind: "assistant", text, aside, model: modelID ?? "" });
    else if (!aside) entries.add(name, { ...place, kind: "chore", chore });
    if (role === "assistant" && chore === "summary" && !error)
      entries.add(name, { ...place, kind: "compaction" });
  }

  return {
    name: "opencode",
    record(record, { file, where }) {
      if (typeof record.sessionID === "string" && typeof record.id === "string") {
        // A part's file is read along with its message's.
        if (!("role" in record) || "content" in record) return "messageID" in record;
        add({ id: record.sessionID }, record, partFiles(file.path, record.id), file.name);
        return true;
      }
      const exported = isRecord(record.info) ? exportSchema.safeParse(record).data : undefined;
      for (const one of exported?.messages ?? []) {
        const message = exportedSchema.safeParse(one).data;
        if (exported && message)
          add(exported.info, message.info, message.parts, `${file.name}:${message.info.id}`);
        else tally.bad(where, "one of its messages is no known record");
      }
      return exported !== undefined;
    },
    database(database, file) {
      if (!["session", "message", "part"].every((table) => hasTable(database, table))) return false;
      const rows = (table: string, column: string, order: string) =>
        database.prepare(
          `SELECT id, ${bounded("data")} AS data FROM ${table} WHERE ${column} = ? ORDER BY ${order}`,
        );
      const [messages, parts] = [
        rows("message", "session_id", "time_created, id"),
        rows("part", "message_id", "id"),
      ];
      function* partsOf(message: string) {
        for (const row of parts.iterate(message)) yield jsonIn(rowSchema.parse(row).data);
      }
      const newer = hasTable(database, "session_message")
        ? database.prepare("SELECT 1 FROM session_message WHERE session_id = ? AND type = 'assistant'")
        : null;
      for (const row of database
        .prepare("SELECT id, parent_id AS parentID FROM session ORDER BY time_created, id")
        .iterate()) {
        const [session, before] = [sessionSchema.parse(row), tally.records];
        for (const message of messages.iterate(session.id)) {
          const { id, data } = rowSchema.parse(message);
          tally.records++;
          add(session, jsonIn(data), partsOf(id), `${file.name}:${id}`);
        }
        if (tally.records === before && newer?.get(session.id))
          tally.bad(
            `${file.name}:${session.id}`,
            "its messages are in a table that this version does not read",
          );
      }
      return true;
    },
  };
}
