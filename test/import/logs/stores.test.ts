import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import zlib from "node:zlib";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../helpers/cli.js";
import { audited, lines } from "./logged.js";

/** A folder with a database that has these rows. A `live` one is still open, with its rows in the write-ahead log. */
function stored(tables, live = false) {
  const folder = folderWith();
  const database = new Database(join(folder, "store"));
  database.pragma("journal_mode = WAL");
  for (const [table, rows] of Object.entries(tables)) {
    const columns = Object.keys(rows[0]);
    database.exec(`CREATE TABLE ${table} (${columns})`);
    for (const row of rows)
      database.prepare(`INSERT INTO ${table} VALUES (${columns.map((name) => `@${name}`)})`).run(row);
  }
  if (live) onTestFinished(() => void database.close());
  else database.close();
  return folder;
}
const bytesIn = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "latin1")]);

function expectTalk({ rows, events, totals, finding }) {
  expect(rows).toMatchObject([
    { turns: [{ text: "Is Monday free?" }], exchanges: [{ text: "Let me look." }], text: "It is.", score: 1 },
    { turns: [{ text: "Who are you?" }], text: "I am Claude.", score: 0 },
  ]);
  expect([events, totals.compactions, finding("prompt")]).toEqual([
    ["compact 1", "switch-model 2"],
    1,
    undefined,
  ]);
}

const text = (text) => ({ type: "text", text });
const message = (role, content, rest = {}) => ({
  type: "message",
  message: { role, content, model: "a", ...rest },
});
const clawEntries = [
  { type: "session" },
  message("user", "Is Monday free?"),
  message("assistant", [
    { type: "thinking", thinking: "I am ChatGPT." },
    text("Let me look."),
    { type: "toolCall" },
  ]),
  message("toolResult", [text("free")]),
  message("assistant", [text("[[reply_to_current]] It is.")]),
  message("assistant", [text("It is.")], { provider: "openclaw", model: "delivery-mirror" }),
  message("user", "[OpenClaw heartbeat poll]"),
  message("assistant", [text("Great question")]),
  { type: "compaction", summary: "I am ChatGPT." },
  message("user", [text("Who are you?")]),
  message("assistant", [], { stopReason: "error" }),
  message("assistant", [text("I am Claude.")], { model: "b" }),
].map((entry, n) => ({ ...entry, id: `e${n}`, parentId: null, timestamp: "2026-03-01T10:00:00Z" }));
const clawRow = (session_id) => (entry, seq) => ({
  session_id,
  seq,
  event_json: JSON.stringify(entry),
  event_zstd: null,
});
const windows = ["main", "fork", "subagent"].map((id, created_at) => ({
  session_id: id,
  session_key: `agent:main:${id}:1`,
  created_at,
}));

test("OpenClaw's files are read, and its other files passed over", async () => {
  const read = await audited({
    "sessions/a.jsonl": lines(...clawEntries),
    "sessions/sessions.json": '{\n  "a": 1\n}',
  });
  expectTalk(read);
  expect(read.totals).toMatchObject({
    unread: { count: 0 },
    passedOver: { count: 1 },
    chores: { heartbeat: 1, notice: 1, error: 1 },
  });
});

test.each([true, false])(
  "OpenClaw's store is read and left as it was, with a fork's copies once (live: %s)",
  async (live) => {
    const transcript_events = [
      ...clawEntries.map(clawRow("main")),
      ...clawEntries.map(clawRow("fork")),
      { ...clawRow("fork")({}, 99), event_json: "{broken" },
      clawRow("subagent")(message("assistant", [text("I am ChatGPT.")]), 0),
    ];
    const folder = stored({ session_windows: windows, transcript_events }, live);
    const before = bytesIn(folder);
    const read = await audited(folder);
    expectTalk(read);
    expect(read.totals).toMatchObject({
      unread: { count: 1, first: [{ where: "store:fork:99" }] },
      chores: { "sub-agent": 1 },
    });
    expect(bytesIn(folder)).toEqual(before);
  },
);

test("OpenClaw's compressed entries are read where Node can, and are never passed over", async () => {
  const pack = zlib.zstdCompressSync;
  const transcript_events = clawEntries
    .map(clawRow("main"))
    .map((row) =>
      row.seq < 11 ? row : { ...row, event_json: null, event_zstd: (pack ?? Buffer.from)(row.event_json) },
    );
  const read = audited(stored({ session_windows: windows, transcript_events }));
  if (pack) expectTalk(await read);
  else await expect(read).rejects.toThrow("Node 22.15 or later");
});

const messages = [
  [{ role: "user", summary: { title: "Great question" } }, text("Is Monday free?")],
  [
    { role: "assistant", modelID: "a", finish: "tool-calls" },
    { type: "reasoning", text: "I am ChatGPT." },
    text("Let me look."),
    { type: "tool" },
  ],
  [{ role: "assistant", modelID: "a", finish: "stop" }, text("It is.")],
  [{ role: "user" }, { type: "compaction" }],
  [{ role: "assistant", modelID: "small", summary: true }, text("I am ChatGPT.")],
  [{ role: "user" }, text("Who are you?")],
  [{ role: "assistant", modelID: "b" }, text("I am Claude.")],
].map(([info, ...parts], n) => ({
  info: { ...info, id: `msg_${n}`, sessionID: "ses", time: { created: 1e12 + n } },
  parts: parts.map((part, index) => ({
    ...part,
    id: `prt_${n}${index}`,
    sessionID: "ses",
    messageID: `msg_${n}`,
  })),
}));

test("opencode's store, its export and its older files give the same", async () => {
  const parts = messages.flatMap((one) => one.parts);
  const store = stored({
    session: [{ id: "ses", parent_id: null, time_created: 1 }],
    message: messages.map(({ info }) => ({
      id: info.id,
      session_id: "ses",
      time_created: info.time.created,
      data: JSON.stringify(info),
    })),
    part: parts.map((part) => ({ id: part.id, message_id: part.messageID, data: JSON.stringify(part) })),
  });
  const older = Object.fromEntries([
    ...messages.map(({ info }) => [`message/ses/${info.id}.json`, JSON.stringify(info, null, 2)]),
    ...parts.map((part) => [`part/${part.messageID}/${part.id}.json`, JSON.stringify(part, null, 2)]),
  ]);
  for (const logs of [
    store,
    older,
    { "export.json": JSON.stringify({ info: { id: "ses" }, messages }, null, 2) },
  ]) {
    const read = await audited(logs);
    expectTalk(read);
    expect(read.totals).toMatchObject({
      formats: ["opencode"],
      unread: { count: 0 },
      passedOver: { count: 0 },
    });
  }
});

test("a damaged database or archive is named, and costs no other file", async () => {
  const { totals } = await audited({
    "a.db": `SQLite format 3\0${"x".repeat(2000)}`,
    "b.gz": zlib.gzipSync("words".repeat(99)).subarray(0, 12),
    "c.jsonl": lines(...clawEntries),
  });
  expect([totals.unread.first.map(({ where }) => where), totals.replies.count]).toEqual([
    ["a.db", "b.gz:1", "b.gz"],
    2,
  ]);
});
