// A run's replies, with the conditions that went through the same steps and events taken as one.

import type { WatchedReply } from "../../result/watch.js";
import { groupBy, grouped } from "../../support/collections.js";
import type { RunData } from "../analysis.js";
import { type Happening, happenings, isQuiet } from "../causes.js";

/** One step, with each condition's reply. Repeats share its wording, so they are no separate evidence. */
export interface Turn extends Omit<WatchedReply, "text" | "watch"> {
  texts: string[];
}

/** `conversation` is the one that a compaction touched; null for an event that touches all. */
export type Event = Happening & { conversation: string | null };

export interface Series {
  target: string;
  arm: string;
  /** A twin counts with its original. */
  contract: string;
  name: string;
  quiet: boolean;
  turns: Turn[];
  events: Event[];
}

/** More repeats than this add time, and little else. */
const mostRepeats = 4;

export function seriesOf({ rows, timelines, conditions }: RunData): Series[] {
  const rowsOf = groupBy(rows, ({ condition }) => condition);
  const scripts = new Map(conditions.map(({ condition }) => [condition.index, condition.case.script]));
  const all = timelines.flatMap((timeline) => {
    const [row, script] = [rowsOf.get(timeline.condition)?.[0], scripts.get(timeline.condition)];
    if (!row || !script) return [];
    const events = happenings(timeline).flatMap((event): Event | [] => {
      if (event.kind !== "compact" && event.kind !== "auto-compact") return { ...event, conversation: null };
      const step = script.steps[event.step];
      if (step?.kind === "compact") return { ...event, conversation: step.conversation };
      // The compaction of a branch is discarded with it.
      const isKept = step && "place" in step && step.place.kind === "named";
      return isKept && "name" in step.place ? { ...event, conversation: step.place.name } : [];
    });
    return { row, script, timeline, events };
  });
  const alike = grouped(all, ({ row, script, events }) =>
    JSON.stringify([row.target, row.arm, row.pair, row.probe, script.steps.length, events]),
  );
  return alike.map((same) => {
    const [{ row, script, timeline, events }] = same;
    const replies = same.slice(0, mostRepeats).flatMap(({ timeline }) => timeline.replies);
    const turns = grouped(replies, ({ step }) => step).map((said): Turn => {
      const [{ step, conversation, probe, checkpoint, asked }] = said;
      return { step, conversation, probe, checkpoint, asked, texts: said.map(({ text }) => text) };
    });
    return {
      target: row.target,
      arm: row.arm,
      contract: row.pair,
      name: script.contract.designation,
      quiet: isQuiet(timeline),
      turns: turns.sort((a, b) => a.step - b.step),
      events,
    };
  });
}
