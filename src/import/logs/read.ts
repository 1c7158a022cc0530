// Reads a file or a folder of logs, in whatever formats they are.
import type { Contract } from "../../contract/contract.js";
import type { LogTotals } from "../../result/logs.js";
import { distinct } from "../../support/collections.js";
import { codeOf, InputError, messageOf } from "../../support/errors.js";
import { Calls } from "./calls.js";
import { chatFormat } from "./chat.js";
import { Conversations } from "./conversations.js";
import { Entries } from "./entries.js";
import { type LogFile, logFiles, packingOf, textOf, withDatabase } from "./files.js";
import { isRecord, type LogFormat } from "./format.js";
import { openclawFormat } from "./openclaw.js";
import { opencodeFormat } from "./opencode.js";
import { otelFormat } from "./otel.js";
import { Records } from "./records.js";
import { conversationCount, type KeptTurn, keptTurns, promptTotals } from "./selection.js";
import type { Spool } from "./spool.js";
import { Tally } from "./tally.js";

/** The loosest comes last. */
const formatList = [otelFormat, opencodeFormat, openclawFormat, chatFormat];

/** Whether the file held a record of a known format. */
async function readText(file: LogFile, gzip: boolean, formats: LogFormat[], tally: Tally): Promise<boolean> {
  let isKnown = false;
  const records = new Records({
    record(value, line, continues) {
      const source = { file, where: `${file.name}:${line}`, continues };
      const format = isRecord(value) ? formats.find(({ record }) => record(value, source)) : undefined;
      if (!format) return tally.bad(source.where, "it is no record of a known format");
      isKnown = true;
      tally.records++;
      tally.formats.add(format.name);
    },
    bad: (line, why) => tally.bad(`${file.name}:${line}`, why),
  });
  try {
    for await (const text of textOf(file.path, gzip)) records.write(text);
  } finally {
    records.end();
  }
  return isKnown;
}

async function readFile(file: LogFile, formats: LogFormat[], tally: Tally): Promise<void> {
  const before = tally.unread.count;
  try {
    const packing = packingOf(file.path);
    const format =
      packing === "sqlite"
        ? withDatabase(file.path, (database) => formats.find((one) => one.database?.(database, file)))
        : undefined;
    if (format) tally.formats.add(format.name);
    if (format || (packing !== "sqlite" && (await readText(file, packing === "gzip", formats, tally))))
      tally.files++;
    else tally.passOver(file.name, before);
  } catch (error) {
    // A full disk is no fault of this file, and would cost all that follow.
    if (!/^(?:EACCES|EPERM|ENOENT|Z_\w+|SQLITE_(?:CORRUPT\w*|NOTADB|ERROR))$/.test(codeOf(error) ?? ""))
      throw error;
    tally.bad(
      file.name,
      `it cannot be read to its end (${codeOf(error)?.startsWith("E") ? codeOf(error) : messageOf(error)})`,
    );
  }
}

function noReply(path: string, { unread, passedOver, chores, records }: Tally): InputError {
  const found = [
    ...unread.first.slice(0, 3).map(({ where, why }) => `${where}: ${why}.`),
    ...passedOver.first
      .slice(0, 3)
      .map(({ where, why }) => (why.startsWith(where) ? `${why}.` : `${where}: ${why}.`)),
    ...Object.entries(chores).map(
      ([kind, count]) => `Answers that are no replies: ${count} of kind ${kind}.`,
    ),
  ];
  const advice =
    records > 0
      ? "Check that responses are logged with their text, and give a batch's input and output in one folder."
      : "Selfsame reads Chat Completions JSONL, OpenClaw's and opencode's conversations, and OpenTelemetry GenAI spans.";
  return new InputError([`${path}: these logs hold no reply. ${advice}`, ...found].join("\n"));
}

/** Every reply goes through the watch and every prompt through the matcher. `turns` are those that a run keeps. */
export async function readLogs(
  path: string,
  contract: Contract,
  spool: Spool,
  seed: number,
): Promise<{ totals: LogTotals; turns: KeptTurn[] }> {
  const tally = new Tally();
  const conversations = new Conversations(contract, spool, tally);
  const [calls, entries] = [
    new Calls(contract, spool, conversations, tally),
    new Entries(spool, conversations, tally),
  ];
  const formats = formatList.map((open) => open({ calls, entries, tally, spool }));
  for (const file of logFiles(path)) await readFile(file, formats, tally);
  for (const format of formats) format.finish?.();
  conversations.finish();
  if (tally.replies.count === 0) throw noReply(path, tally);

  const prompts = promptTotals(spool);
  // The worst prompt comes first, because a gate goes by it.
  const [names = [], ...habits] = tally.examples.values();
  const turns = keptTurns(
    spool,
    distinct([...prompts.examples.slice(0, 1), ...names, ...prompts.examples, ...habits.flat()]),
    seed,
  );
  const { files, records, unread, passedOver, chores, compactions, modelChanges, replies } = tally;
  const totals: LogTotals = {
    formats: [...tally.formats],
    ...{ files, records, unread, passedOver, chores, compactions, modelChanges, replies },
    conversations: conversationCount(spool),
    rules: [...tally.rules.values()],
    prompts: prompts.totals,
    kept: {
      replies: turns.length,
      conversations: distinct(turns.map(({ conversation }) => conversation.id)).length,
    },
  };
  return { totals, turns };
}
