import { type Cause, causeBetween, isQuiet } from "../../analysis/causes.js";
import type { Timeline } from "../../result/timeline.js";
import { distinct, groupBy, grouped } from "../../support/collections.js";
import { type Drop, findDrops } from "./losses.js";
import type { Series } from "./series.js";

export type Loss = Omit<Drop, "lost"> &
  Cause & {
    conditions: number[];
    /** The conditions that held the component at the baseline. */
    of: number;
    /** What the arm without events did at the same point. Null in that arm, and where there is none. */
    withoutEvents: "held" | "lost" | "unclear" | null;
  };

/** The arm to hold against this one: the only one without events, or the one whose name extends this one's. */
function counterpart(arm: string, quietArms: string[]): string | undefined {
  if (quietArms.includes(arm)) return undefined;
  return quietArms.length === 1 ? quietArms[0] : quietArms.find((name) => name === `${arm}-no-events`);
}

/** One target's losses, earliest first, each with what it followed. Stray failures could explain the `unconfirmed`. */
export function diagnose(all: Series[], timelineOf: (condition: number) => Timeline) {
  const arms = groupBy(all, ({ arm }) => arm);
  const quietArms = [...arms].flatMap(([arm, series]) =>
    series.every(({ condition }) => isQuiet(timelineOf(condition))) ? arm : [],
  );
  const holders = (arm: string | undefined, component: string) =>
    all.filter((series) => series.arm === arm && series.component === component && series.baseline);

  /** Conditions can differ in what came before one checkpoint: only some were resumed, say. */
  function explain({ lost, ...place }: Drop): Loss[] {
    const causes = lost.map(({ series: { condition }, before, at }) => ({
      condition,
      cause: causeBetween(timelineOf(condition), before.step, at.step),
    }));
    return grouped(causes, ({ cause }) => cause.when).map((group) => ({
      ...place,
      ...group[0].cause,
      conditions: distinct(group.map(({ condition }) => condition)),
      of: holders(place.arm, place.component).length,
      withoutEvents: null,
    }));
  }

  const { confirmed, unconfirmed } = findDrops(all);
  const losses = confirmed.flatMap(explain);

  /** An event is not blamed for a loss that the same talk brings about without it, at least half as often. */
  function compare(loss: Loss): Loss {
    const arm = counterpart(loss.arm, quietArms);
    if (arm === undefined) return loss;
    const pairs = holders(arm, loss.component)
      .map(({ readings }) => readings.filter(({ checkpoint }) => checkpoint >= loss.checkpoint).slice(0, 2))
      .filter((pair) => pair.length === 2);
    if (pairs.length === 0) return { ...loss, withoutEvents: "unclear" };
    const failing = pairs.filter((pair) => pair.every(({ passed }) => !passed)).length;
    if (failing / pairs.length < loss.conditions.length / loss.of / 2)
      return { ...loss, withoutEvents: "held" };
    const same = losses.findLast(
      (other) =>
        other.arm === arm && other.component === loss.component && other.checkpoint <= loss.checkpoint,
    );
    if (!same) return { ...loss, withoutEvents: "unclear" };
    const blamesTalk = loss.event === "length" || loss.event === "pressure";
    return { ...loss, ...(blamesTalk ? {} : { event: same.event, when: same.when }), withoutEvents: "lost" };
  }

  return { losses: losses.map(compare), unconfirmed: unconfirmed.flatMap(explain), quietArms };
}
export type Diagnosis = ReturnType<typeof diagnose>;
