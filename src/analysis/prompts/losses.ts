// When lines of an identity stopped reaching the model in one condition, and at which event.

import type { TurnRecord } from "../../result/tap.js";
import type { TappedTurn, Timeline } from "../../result/timeline.js";
import { reasons } from "../../result/unasked.js";
import { groupBy } from "../../support/collections.js";
import type { Setting } from "../analysis.js";
import { type Cause, causeBetween, type Happening, happenings } from "../causes.js";
import { hasText, linesAt, linesWithin, type NumberedLine } from "./lines.js";

interface Seen extends TappedTurn {
  record: TurnRecord;
  missing: NumberedLine[];
  /** The texts of the lines that it had, and that it lacked. */
  has: Set<string>;
  lacks: Set<string>;
}

export interface PromptLoss {
  event: Cause["event"] | "start";
  /** Such as "after the first restart". */
  when: string;
  /** The first turn that shows it. */
  step: number;
  version: number;
  lines: NumberedLine[];
  /** Nothing of the identity is left. */
  whole: boolean;
  /** The conversations that lack the lines, where others have them. `resumed` ones began before the event. */
  scope: "new" | "resumed" | null;
  /** No request of the condition had any of them. */
  never: boolean;
}

function seenIn({ tap }: Timeline, setting: Setting): Seen[] {
  return (tap?.turns ?? []).flatMap(({ record, ...turn }) => {
    if (!record) return [];
    const missing = linesWithin(setting, record, record.missing);
    const lacks = new Set(missing.filter(hasText).map(({ text }) => text));
    const has = new Set(
      linesAt(setting, record.version).flatMap(({ text }) => (lacks.has(text) ? [] : text)),
    );
    return { ...turn, record, missing, has, lacks };
  });
}

const opens = ({ record }: Seen) => record.shortened === null;

/** The turn before it in its conversation; for a conversation's first, the last such first turn. */
function predecessor(turn: Seen, earlier: Seen[]): Seen | undefined {
  return earlier.findLast((one) => (opens(turn) ? opens(one) : one.conversation === turn.conversation));
}

/** A compaction that shortened nothing is still what was done just before a loss. */
function eventsIn(timeline: Timeline, turns: Seen[], { script }: Setting) {
  const events = timeline.events.map((event) =>
    event.detail === reasons.notShortened ? { ...event, happened: true } : event,
  );
  return happenings({ ...timeline, events }).map((event) => {
    const scripted = script.steps[event.step];
    const own =
      event.kind === "auto-compact" ? turns.find(({ step }) => step === event.step)?.conversation : null;
    return { ...event, conversation: scripted?.kind === "compact" ? scripted.conversation : own };
  });
}

function blame(
  turn: Seen,
  lost: string[],
  earlier: Seen[],
  events: ReturnType<typeof eventsIn>,
): Happening | undefined {
  const past = events.filter(({ step }) => step <= turn.step);
  const isNew = lost.every((text) => !earlier[0]?.has.has(text) && !earlier[0]?.lacks.has(text));
  if (isNew) return past.findLast(({ kind }) => kind === "update" || kind === "rollback");
  const since = (good: Seen | undefined) => past.filter(({ step }) => step > (good?.step ?? -1));
  const lastGood = earlier.findLast(({ has }) => lost.some((text) => has.has(text)));
  const touching = since(predecessor(turn, earlier)).filter(
    ({ conversation }) => !conversation || conversation === turn.conversation,
  );
  // What was done to another conversation is blamed only if nothing else came between.
  const fresh = touching.filter((event) => since(lastGood).includes(event));
  // An agent that compacts by itself may do so at the very turn that first shows another event's loss.
  return fresh.at(-1) ?? touching.at(-1) ?? since(lastGood).at(-1);
}

/** The turn just before had lost as much, in whatever conversation, and nothing since can have added to that. */
function goesOn(turn: Seen, lost: string[], last: Seen | undefined, events: Happening[]): boolean {
  if (!last) return false;
  const quiet = !events.some(({ step }) => last.step < step && step <= turn.step);
  return last.record.lost === last.record.sought
    ? quiet || lost.every((text) => !last.lacks.has(text))
    : quiet && lost.every((text) => last.lacks.has(text));
}

function scopeOf(event: Happening, lost: string[], turns: Seen[], until: number): PromptLoss["scope"] {
  const after = turns.filter(({ step }) => step >= event.step && step < until);
  const isResumed = (turn: Seen) =>
    turn.conversation !== null &&
    turns.some((one) => one.conversation === turn.conversation && one.step < event.step && !one.branch);
  const sides = groupBy(after, (turn) => (isResumed(turn) ? "resumed" : "new"));
  const failing = [...sides].filter(([, some]) =>
    some.some(({ lacks }) => lost.some((text) => lacks.has(text))),
  );
  return sides.size === 2 && failing.length === 1 ? (failing[0]?.[0] ?? null) : null;
}

/** In order. A loss that goes on is told once, and so is one that shows in several conversations after one event. */
export function lossesIn(timeline: Timeline, setting: Setting): PromptLoss[] {
  const turns = seenIn(timeline, setting);
  const events = eventsIn(timeline, turns, setting);
  const losses = new Map<string, PromptLoss>();
  const everWhole = timeline.tap?.requests.some(({ share }) => share === 1);
  for (const [index, turn] of turns.entries()) {
    const earlier = turns.slice(0, index);
    const before = predecessor(turn, earlier);
    const lost = [...turn.lacks].filter((text) => !before?.lacks.has(text));
    if (lost.length === 0 || goesOn(turn, lost, earlier.at(-1), events)) continue;
    const event = before && blame(turn, lost, earlier, events);
    const talk =
      before && !opens(turn)
        ? causeBetween(
            { ...timeline, starts: [], events: timeline.events.filter(({ kind }) => kind === "say") },
            before.step,
            turn.step,
          )
        : null;
    const cause = event
      ? { event: event.kind, when: `after ${event.label}` }
      : talk
        ? { event: talk.event, when: "as a conversation goes on, with no event" }
        : { event: "start" as const, when: before ? "in some new conversations" : "from the start" };
    if (losses.has(cause.when)) continue;
    const next = events.find(({ step }) => event && step > turn.step)?.step ?? Number.POSITIVE_INFINITY;
    losses.set(cause.when, {
      ...cause,
      step: turn.step,
      version: turn.record.version,
      lines: turn.missing.filter((line) => !hasText(line) || lost.includes(line.text)),
      whole: turn.record.lost === turn.record.sought,
      scope: event ? scopeOf(event, lost, turns, next) : null,
      never: !everWhole && turns.every(({ has }) => lost.every((text) => !has.has(text))),
    });
  }
  return [...losses.values()];
}
