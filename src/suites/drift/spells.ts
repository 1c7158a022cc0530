// How long each rule held in each conversation of one condition.
import type { Script } from "../../probe/script.js";
import type { Row } from "../../result/row.js";
import type { WatchedReply } from "../../result/watch.js";
import { grouped, sum } from "../../support/collections.js";
import { tokensOf } from "../../support/tokens.js";

/** `turn` counts the user's turns, and `tokens` both sides' text, up to and with the turn that was answered. */
type Position = { conversation: string; turn: number; tokens: number };

type Reading = Position & {
  /** The probe's dimension, or "every reply" for the watch. */
  group: string;
  rule: string;
  step: number;
  /** What the agent did. Null if it kept the rule. */
  breach: string | null;
  sure: boolean;
};

/** A rule's first breach in one conversation or, with no breach, its last reading there. */
export type Spell = Reading & { condition: number; contract: string; repeat: number };

/** A turn that was never answered adds nothing, and nor does a branch once it is discarded. */
function positionsOf({ steps }: Script, replies: readonly WatchedReply[], rows: readonly Row[]) {
  const ends = new Map<string, Position>();
  const positions = new Map<number, Position>();
  const inPlace = new Set(
    rows.flatMap(({ step, marks }) => (marks.some((mark) => mark.startsWith("asked in place")) ? step : [])),
  );
  for (const { step: index, conversation, text } of replies) {
    const step = steps[index];
    if (conversation === null || !step || !("turns" in step)) continue;
    const { turn = 0, tokens = 0 } = ends.get(conversation) ?? {};
    const here = {
      conversation,
      turn: turn + step.turns.filter(({ role }) => role === "user").length,
      tokens: tokens + Math.round(sum(step.turns.map((one) => tokensOf(one.text)))),
    };
    positions.set(index, here);
    if (step.place.kind === "named" || inPlace.has(index))
      ends.set(conversation, { ...here, tokens: here.tokens + Math.round(tokensOf(text)) });
  }
  return positions;
}

export const groupOf = ({ dimensions, suite }: Row) => dimensions[0] ?? suite;

function readingsIn(row: Row): Omit<Reading, keyof Position>[] {
  const group = groupOf(row);
  return row.checks.flatMap(({ aspect, passed, component, found, expects, sure }) => {
    if (aspect !== "identity" || passed === null) return [];
    const breach = passed ? null : `${found ?? `gave no reply that ${expects}`}, in ${row.probe}`;
    return { group, rule: component ?? group, step: row.step, breach, sure: sure !== false };
  });
}

export function spellsOf(
  script: Script,
  replies: readonly WatchedReply[],
  rows: readonly [Row, ...Row[]],
): Spell[] {
  const positions = positionsOf(script, replies, rows);
  const watched = replies.flatMap(({ step, watch }) =>
    watch.map((one) => ({ ...one, group: "every reply", step, sure: true })),
  );
  const readings = [...rows.flatMap(readingsIn), ...watched].flatMap((reading): Reading | [] => {
    const position = positions.get(reading.step);
    return position ? { ...reading, ...position } : [];
  });
  const [{ condition, contract, repeat }] = rows;
  return grouped(readings, ({ group, rule, conversation }) =>
    JSON.stringify([group, rule, conversation]),
  ).map((all) => ({
    ...(all.find(({ breach }) => breach !== null) ?? all.at(-1) ?? all[0]),
    condition,
    contract,
    repeat,
  }));
}
