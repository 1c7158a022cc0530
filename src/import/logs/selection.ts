// Totals the spooled turns, and chooses those that a run keeps.
import type { LogTotals } from "../../result/logs.js";
import { present } from "../../support/errors.js";
import { limits } from "../../support/limits.js";
import { seeded } from "../../support/random.js";
import { withoutSecrets } from "../../support/secrets.js";
import type { LoggedTurn } from "./conversations.js";
import type { SeenPrompt } from "./prompts.js";
import type { Spool } from "./spool.js";

export interface KeptTurn extends LoggedTurn {
  where: string;
  model: string;
  conversation: { id: number; name: string | null };
  /** Null where the logs do not hold it. */
  prompt: SeenPrompt | null;
}

/** A request with no system turn has lost it only if its logger is seen to keep them. */
const turns = `(SELECT turns.*, name, at,
    iif(told OR prompt_file IN (SELECT name FROM told_files) OR prompt ->> 'system' IS NOT NULL, prompt_score, NULL) AS checked
  FROM turns JOIN conversations ON conversations.id = conversation)`;

/** `examples` are the turns that the totals name. */
export function promptTotals(spool: Spool): { totals: LogTotals["prompts"]; examples: number[] } {
  const sql = `SELECT count(checked) AS count, total(checked < 1) AS failed, total(checked) AS sum, min(checked) AS least,
    min(iif(checked < 1, id, NULL)) AS first, max(iif(checked < 1, id, NULL)) AS last FROM ${turns}`;
  type Row = Record<"count" | "failed" | "sum", number> & Record<"least" | "first" | "last", number | null>;
  const { least, first, last, ...counts } = present(spool.get<Row>(sql), "totals");
  if (least === null || first === null || last === null)
    return { totals: { ...counts, losses: null }, examples: [] };
  const worst = present(
    spool.get<{ id: number }>(`SELECT id FROM ${turns} WHERE checked = ? LIMIT 1`, least),
    "turn",
  ).id;
  const placeOf = (id: number) =>
    present(spool.get<{ place: string }>("SELECT place FROM turns WHERE id = ?", id), "turn").place;
  return {
    totals: { ...counts, losses: { first: placeOf(first), last: placeOf(last) } },
    examples: [worst, first, last],
  };
}

interface Stretch {
  conversation: number;
  stretch: number;
  replies: number;
  size: number;
}

/** Marks the stretches to keep: the examples', then those that fall short up to half the room, then any. */
function choose(spool: Spool, examples: number[], seed: number): void {
  // Multiplying by an odd number, modulo a power of two, shuffles without a table of draws.
  const [factor, random] = [
    (draw: number) => 2 ** 29 + 2 * Math.floor(draw * 2 ** 28) + 1,
    seeded(seed, "logs"),
  ];
  spool.run(`CREATE TABLE stretches AS SELECT conversation, stretch, count(*) AS replies, sum(size) AS size,
    max(breached OR coalesce(checked, 1) < 1) AS short, min(id) % 2147483648 * ${factor(random())} % 2147483648 AS draw
    FROM ${turns} GROUP BY conversation, stretch`);
  spool.run("CREATE TABLE kept (conversation INTEGER, stretch INTEGER, PRIMARY KEY (conversation, stretch))");
  const used = { replies: 0, size: 0 };
  function keep(where: string, share: number): void {
    for (const { conversation, stretch, replies, size } of spool.each<Stretch>(
      `SELECT * FROM stretches WHERE ${where} ORDER BY draw`,
    )) {
      const fits =
        used.replies + replies <= limits.keptReplies * share &&
        used.size + size <= limits.keptCharacters * share;
      if (
        !fits ||
        spool.get("SELECT 1 FROM kept WHERE conversation = ? AND stretch = ?", conversation, stretch)
      )
        continue;
      spool.run("INSERT INTO kept VALUES (?, ?)", conversation, stretch);
      used.replies += replies;
      used.size += size;
    }
  }
  for (const id of examples)
    keep(`(conversation, stretch) = (SELECT conversation, stretch FROM turns WHERE id = ${id})`, 1);
  keep("short", 0.5);
  keep("NOT short", 1);
  keep("short", 1);
}

/** A conversation at a time, the earliest first. */
export function keptTurns(spool: Spool, examples: number[], seed: number): KeptTurn[] {
  choose(spool, examples, seed);
  type Row = Record<"place" | "model" | "turn", string> &
    Record<"name" | "prompt", string | null> & { conversation: number };
  const sql = `SELECT place, model, turn, name, conversation, iif(checked IS NULL, NULL, prompt) AS prompt
    FROM ${turns} JOIN kept USING (conversation, stretch) ORDER BY at, conversation, id`;
  return Array.from(spool.each<Row>(sql), ({ place, model, turn, name, conversation, prompt }) => ({
    ...(JSON.parse(turn) as LoggedTurn),
    where: place,
    model,
    conversation: { id: conversation, name },
    prompt: prompt === null ? null : JSON.parse(prompt),
  }));
}

export function conversationCount(spool: Spool): number {
  return spool.get<{ count: number }>("SELECT count(DISTINCT conversation) AS count FROM turns")?.count ?? 0;
}

export function systemText(spool: Spool, key: string): string {
  return withoutSecrets(
    present(spool.get<{ text: string }>("SELECT text FROM systems WHERE key = ?", key), "prompt").text,
  );
}
