import { and, asc, eq, sql } from "drizzle-orm";
import * as z from "zod";
import { type KeptPrompt, keptPromptSchema } from "../result/tap.js";
import { present } from "../support/errors.js";
import { sha256 } from "../support/hash.js";
import type { ConditionKey } from "./responses.js";
import { decode, perStore, type Store } from "./store.js";
import { pieces, prompts } from "./tables/prompts.js";

const [run, condition, hash] = [
  sql.placeholder("run"),
  sql.placeholder("condition"),
  sql.placeholder("hash"),
];

const statements = perStore((db) => ({
  find: db
    .select({ key: pieces.key })
    .from(pieces)
    .where(and(eq(pieces.run, run), eq(pieces.hash, hash)))
    .prepare(),
  addPiece: db
    .insert(pieces)
    .values({ run, hash, text: sql.placeholder("text") })
    .prepare(),
  piece: db
    .select({ text: pieces.text })
    .from(pieces)
    .where(eq(pieces.key, sql.placeholder("key")))
    .prepare(),
  add: db
    .insert(prompts)
    .values({ run, condition, step: sql.placeholder("step"), pieces: sql.placeholder("pieces") })
    .prepare(),
  prompts: db
    .select()
    .from(prompts)
    .where(and(eq(prompts.run, run), eq(prompts.condition, condition)))
    .orderBy(asc(prompts.key))
    .prepare(),
}));

/** Cuts where a rolling hash of the last 32 characters says so. A change then moves no cut but the nearest. */
function* piecesOf(text: string): Generator<string> {
  let [start, rolling] = [0, 0];
  for (let end = 1; end <= text.length; end++) {
    const code = text.charCodeAt(end - 1);
    rolling = ((rolling << 1) + Math.imul(code + 1, 0x9e3779b1)) | 0;
    const due = end - start >= 4096 || (end - start >= 128 && rolling >>> 24 === 0);
    const insidePair = code >= 0xd800 && code < 0xdc00;
    if (end < text.length && (!due || insidePair)) continue;
    yield text.slice(start, end);
    start = end;
  }
}

/** Call it inside a transaction. */
export function addPrompts(store: Store, key: ConditionKey, step: number, kept: readonly KeptPrompt[]): void {
  const { find, addPiece, add } = statements(store);
  for (const prompt of kept) {
    const keys = [...piecesOf(JSON.stringify(prompt))].map((text) => {
      const piece = { run: key.run, hash: sha256(text).slice(0, 32), text };
      return find.get(piece)?.key ?? Number(addPiece.run(piece).lastInsertRowid);
    });
    add.run({ ...key, step, pieces: JSON.stringify(keys) });
  }
}

export type StepPrompt = KeptPrompt & { step: number };

/** A condition's prompts, in the order that they were sent. */
export function promptsOf(store: Store, key: ConditionKey): StepPrompt[] {
  const { prompts, piece } = statements(store);
  return prompts.all(key).map(({ step, pieces }) => {
    const texts = decode(z.array(z.int()), pieces).map(
      (one) => present(piece.get({ key: one }), "piece").text,
    );
    return { step, ...decode(keptPromptSchema, texts.join("")) };
  });
}
