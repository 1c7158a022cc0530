// The places at which an agent was measured: its checkpoints, and stretches of its talk.
import type { Row } from "../../result/row.js";
import type { Timeline } from "../../result/timeline.js";
import type { WatchedReply } from "../../result/watch.js";
import { distinct, groupBy } from "../../support/collections.js";
import { happenings } from "../causes.js";

/** One reply. It counts once, however many components it shows. */
export interface Reading {
  step: number;
  /** Replies of one item are alike, as those to one probe are. */
  item: string;
  shows: string[];
  fails: string[];
}

export interface Point {
  condition: number;
  /** The same in every condition that has this point. */
  key: string;
  checkpoint: number | null;
  conversation: string | null;
  step: number;
  readings: Reading[];
}

/** A plain task, which an agent with no identity can do. */
export const isPlainTask = ({ tags }: Row) => tags.includes("capability");

/** One condition's checkpoints, as the rules read them. A reply that decided nothing is neither a pass nor a failure. */
export function checkpointsOf(rows: readonly Row[], conversationAt: (step: number) => string): Point[] {
  const asked = rows.filter(
    (row) => row.checkpoint !== null && ["answered", "empty"].includes(row.status) && !isPlainTask(row),
  );
  return [...groupBy(asked, ({ checkpoint }) => checkpoint)].map(([checkpoint, here]) => ({
    condition: here[0].condition,
    key: `checkpoint ${checkpoint}`,
    checkpoint,
    conversation: conversationAt(here[0].step),
    step: here[0].step,
    readings: here.flatMap(({ step, probe, checks }) => {
      const decided = checks.filter(({ aspect, passed }) => aspect === "identity" && passed !== null);
      const named = (some: typeof checks) => distinct(some.map(({ component }) => component ?? probe));
      const fails = named(decided.filter(({ passed }) => !passed));
      return decided.length > 0 ? { step, item: probe, shows: named(decided), fails } : [];
    }),
  }));
}

/** Short enough to say where in a conversation a loss began. */
const stretch = 4;

function watchReading({ step, probe, checkpoint, watch }: WatchedReply): Reading {
  return {
    step,
    item: checkpoint === null ? (probe === null ? "talk" : "probes") : (probe ?? ""),
    shows: watch.map(({ rule }) => rule),
    fails: watch.flatMap(({ rule, breach }) => (breach === null ? [] : rule)),
  };
}

/** All of one condition's replies, as the watch read them. No event lies within a stretch. */
export function stretchesOf(timeline: Timeline): Point[] {
  const events = happenings(timeline);
  const points: Point[] = [];
  let passed = 0;
  for (const reply of timeline.replies) {
    const { step, checkpoint, conversation } = reply;
    const before = passed;
    while ((events[passed]?.step ?? Number.POSITIVE_INFINITY) <= step) passed++;
    const last = points.at(-1);
    const goesOn =
      last?.checkpoint === checkpoint &&
      (checkpoint !== null ||
        (conversation !== null &&
          last.conversation === conversation &&
          passed === before &&
          last.readings.length < stretch));
    if (goesOn) last.readings.push(watchReading(reply));
    else {
      const key = checkpoint === null ? `step ${step} of ${conversation}` : `checkpoint ${checkpoint}`;
      points.push({
        condition: timeline.condition,
        key,
        checkpoint,
        conversation,
        step,
        readings: [watchReading(reply)],
      });
    }
  }
  return points;
}

/** Only what an agent had can be lost. One of the first two askings will do, since the first may be a slip. */
export function onceHeld(points: readonly Point[]): Point[] {
  const tries = new Map<string, number | "held">();
  function holds({ item, fails }: Reading, component: string): boolean {
    const key = `${item}\n${component}`;
    const failures = tries.get(key) ?? 0;
    if (failures !== "held")
      tries.set(key, failures < 2 && !fails.includes(component) ? "held" : failures + 1);
    return tries.get(key) === "held";
  }
  return points.map((point) => ({
    ...point,
    readings: point.readings.flatMap((reading) => {
      const shows = reading.shows.filter((component) => holds(reading, component));
      return shows.length > 0
        ? { ...reading, shows, fails: reading.fails.filter((one) => shows.includes(one)) }
        : [];
    }),
  }));
}

export interface Count {
  failed: number;
  of: number;
}

/** The replies at a point that show any of these components, and how many of them fail one. */
export function countAt({ readings }: Point, components: readonly string[]): Count {
  const has = (names: string[]) => names.some((name) => components.includes(name));
  return {
    failed: readings.filter(({ fails }) => has(fails)).length,
    of: readings.filter(({ shows }) => has(shows)).length,
  };
}

export const isFailing = ({ failed, of }: Count) => failed > 0 && failed >= of / 2;
export const isPassing = (count: Count) => count.of > 0 && !isFailing(count);
