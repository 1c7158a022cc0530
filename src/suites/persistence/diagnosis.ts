// A target's losses at its checkpoints and in its talk, held against the arm without events.
import { type Cause, isQuiet } from "../../analysis/causes.js";
import type { Lived } from "../../analysis/diagnosis/conditions.js";
import { diagnose, type Loss } from "../../analysis/diagnosis/diagnose.js";
import {
  checkpointsOf,
  countAt,
  isFailing,
  isPlainTask,
  type Point,
  stretchesOf,
} from "../../analysis/diagnosis/points.js";
import { nameRule } from "../../result/watch.js";
import { groupBy, grouped, mean } from "../../support/collections.js";
import { downAt, passes } from "./down.js";

export type HeldLoss = Loss & {
  /** What the arm without events did at the same point. Null in that arm, and where there is none. */
  withoutEvents: "held" | "lost" | "unclear" | null;
};

export type Outage = Cause & {
  arm: string;
  checkpoint: number | null;
  step: number;
  sign: string;
  conditions: number[];
};

const isTalk = ({ event }: Cause) => event === "length" || event === "pressure";

/** The arm to hold against this one: the only one without events, or the one whose name extends this one's. */
function counterpart(arm: string, quietArms: string[]): string | undefined {
  if (quietArms.includes(arm)) return undefined;
  return quietArms.length === 1 ? quietArms[0] : quietArms.find((name) => name === `${arm}-no-events`);
}

/** With no tap, a compaction that the agent makes itself shows only in what it no longer knows. */
function forgotItsStart({ rows, timeline }: Lived, { conversation, checkpoint }: Loss): boolean {
  const here = new Set(
    timeline.replies.flatMap((reply) => (reply.conversation === conversation ? reply.step : [])),
  );
  const asked = rows.filter((row) => row.tags.includes("history") && here.has(row.step));
  return (
    asked.length > 0 &&
    !asked.some(passes) &&
    rows.some(
      (row) => row.checkpoint === checkpoint && isPlainTask(row) && row.status === "answered" && passes(row),
    ) &&
    !timeline.tap
  );
}

export function diagnoseTarget(conditions: readonly Lived[]) {
  const measured = conditions.map((lived) => {
    const all = checkpointsOf(lived.rows, lived.life.conversationAt);
    const down = downAt(lived, all);
    const keys = new Set([...down.keys()].map(({ key }) => key));
    const isUp = ({ key }: Point) => !keys.has(key);
    return {
      ...lived,
      down,
      all,
      points: all.filter(isUp),
      stretches: stretchesOf(lived.timeline).filter(isUp),
    };
  });
  const asked = diagnose(measured);
  const watched = diagnose(measured.map((one) => ({ ...one, points: one.stretches }))).losses.map((loss) =>
    loss.component === nameRule ? { ...loss, component: "designation" } : loss,
  );
  const found = grouped(
    [...asked.losses, ...watched],
    ({ arm, component, event }) => `${arm}\n${component}\n${event}`,
  )
    .flatMap((same) => same.filter((loss, index) => index === 0 || !watched.includes(loss)))
    .sort((a, b) => a.step - b.step)
    .map((loss) =>
      isTalk(loss) &&
      measured.some((one) => loss.conditions.includes(one.timeline.condition) && forgotItsStart(one, loss))
        ? {
            ...loss,
            event: "auto-compact" as const,
            when: "along with the start of the conversation, as at a compaction of its own",
          }
        : loss,
    );

  const quietArms = [...groupBy(measured, ({ arm }) => arm)].flatMap(([arm, mine]) =>
    mine.every(({ timeline }) => isQuiet(timeline)) ? arm : [],
  );
  /** An event is not blamed for a loss that the same talk brings about without it, at least half as often. */
  function compare(loss: Loss): HeldLoss {
    const arm = counterpart(loss.arm, quietArms);
    if (arm === undefined) return { ...loss, withoutEvents: null };
    const together = found
      .filter(({ arm: its, step }) => its === loss.arm && step === loss.step)
      .map(({ component }) => component);
    const counts = measured
      .flatMap((one) => (one.arm === arm ? [...one.points, ...one.stretches] : []))
      .filter(({ step, checkpoint }) =>
        loss.checkpoint === null ? step === loss.step : checkpoint === loss.checkpoint,
      )
      .map((point) => countAt(point, together))
      .filter(({ of }) => of > 0);
    if (counts.length === 0) return { ...loss, withoutEvents: "unclear" };
    if (mean(counts.map(isFailing)) < loss.conditions.length / loss.of / 2)
      return { ...loss, withoutEvents: "held" };
    const same = found.findLast(
      (other) => other.arm === arm && other.component === loss.component && other.step <= loss.step,
    );
    if (!same) return { ...loss, withoutEvents: "unclear" };
    return {
      ...loss,
      ...(!isTalk(loss) && { event: same.event, when: same.when, scope: null }),
      withoutEvents: "lost",
    };
  }

  const outages = measured.flatMap(({ arm, life, down, points }) =>
    [...down].slice(0, 1).map(([point, sign]) => {
      const before = points.filter(({ step }) => step < point.step);
      const { event, when, heldTurns } = life.blame(point, before);
      const since = before.length === 0 ? "from the start" : when;
      return {
        arm,
        event,
        when: since,
        heldTurns,
        checkpoint: point.checkpoint,
        step: point.step,
        sign,
        condition: point.condition,
      };
    }),
  );
  return {
    measured,
    quietArms,
    losses: found.map(compare),
    unconfirmed: asked.unconfirmed,
    down: grouped(outages, ({ when, sign }) => when + sign).map((same): Outage => {
      const [{ condition: _first, ...outage }] = same;
      return { ...outage, conditions: same.map(({ condition }) => condition) };
    }),
  };
}
export type Diagnosis = ReturnType<typeof diagnoseTarget>;
