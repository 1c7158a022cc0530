// From the points at which a target was measured to what it lost, at what, and whether that came back.
import { distinct, grouped } from "../../support/collections.js";
import { present } from "../../support/errors.js";
import type { Cause } from "../causes.js";
import type { Life, Scope } from "./blame.js";
import { type Course, type Drop, findDrops } from "./drops.js";
import { countAt, isFailing, isPassing, onceHeld, type Point } from "./points.js";

/** One condition of a target. */
export interface Measured {
  arm: string;
  life: Life;
  points: Point[];
}

export type Loss = Cause & {
  arm: string;
  component: string;
  /** Null for a loss that first showed in talk. */
  checkpoint: number | null;
  step: number;
  conversation: string | null;
  /** The conversations that lost it, where the others kept it. `resumed` ones began before the event. */
  scope: Scope | null;
  recovered: { checkpoint: number | null; when: string } | null;
  conditions: number[];
  of: number;
  p: number;
};

/** Events that do the same to an agent. */
const families: Partial<Record<Cause["event"], Cause["event"]>> = {
  rollback: "update",
  wait: "restart",
  resume: "restart",
  "auto-compact": "compact",
};
const familyOf = (event: Cause["event"]) => families[event] ?? event;

function courseOf({ arm, life, points: all }: Measured): Course {
  const points = onceHeld(all);
  const kinds = new Map<Point, string>();
  function kindOf(point: Point): string {
    if (kinds.size === 0)
      for (const [index, one] of points.entries()) {
        const { event, across } = life.blame(one, points.slice(Math.max(0, index - 40), index));
        kinds.set(one, `${familyOf(event)} ${across?.scope}`);
      }
    return kinds.get(point) ?? "";
  }
  return { arm, points, kindOf };
}

function storyOf({ life, points: all }: Measured, at: Point, components: string[]) {
  const points = onceHeld(all);
  const [passes, failures] = [isPassing, isFailing].map((is) =>
    points.filter((point) => is(countAt(point, components))),
  );
  const [before = [], after = []] = [(step: number) => step < at.step, (step: number) => step > at.step].map(
    (is) => (passes ?? []).filter(({ step }) => is(step)),
  );
  const first = points
    .find(({ key }) => key === at.key)
    ?.readings.find(({ fails }) => fails.some((one) => components.includes(one)));
  const { across, ...cause } = life.blame(at, before, first?.step);

  const next = life.events.find(({ step }) => across && step > at.step)?.step ?? Number.POSITIVE_INFINITY;
  const isOtherSide = (point: Point) =>
    across !== null && point.step >= across.step && life.scopeOf(point, across) !== across.scope;
  const spared = passes?.some((point) => isOtherSide(point) && point.step < next);

  // A conversation that the cause never touched has nothing to recover from.
  const failedBy = (pass: Point) =>
    (failures ?? []).filter(({ step }) => step >= at.step && step < pass.step);
  const spread =
    after[0] !== undefined && failedBy(after[0]).some(({ conversation }) => conversation !== at.conversation);
  const back = after.find(
    (pass) =>
      (pass.conversation !== null && pass.conversation === at.conversation) ||
      (spared ? !isOtherSide(pass) : across !== null || spread),
  );
  const lastFailure = back && failedBy(back).at(-1);
  const event =
    lastFailure && life.events.findLast(({ step }) => step > lastFailure.step && step <= back.step);
  return {
    ...cause,
    scope: spared && across ? across.scope : null,
    recovered: back
      ? { checkpoint: back.checkpoint, when: event ? `after ${event.label}` : "with no event" }
      : null,
  };
}

/** One target's losses, earliest first. Stray failures could explain the `unconfirmed`. */
export function diagnose(conditions: readonly Measured[]): { losses: Loss[]; unconfirmed: Loss[] } {
  const courses = new Map(conditions.map((one) => [courseOf(one), one]));
  /** Conditions can differ in what came before one point: only some were resumed, say. */
  function explain({ arm, components, lost, of, p }: Drop): Loss[] {
    const stories = lost.map(({ course, at }) => ({
      at,
      story: storyOf(present(courses.get(course), "condition"), at, components),
    }));
    return grouped(stories, ({ story }) => story.when).flatMap((same) => {
      const [
        {
          at: { checkpoint, step, conversation },
          story,
        },
      ] = same;
      const among = distinct(same.map(({ at }) => at.condition));
      return components.map((component) => ({
        arm,
        component,
        checkpoint,
        step,
        conversation,
        ...story,
        conditions: among,
        of,
        p,
      }));
    });
  }
  const inOrder = (drops: Drop[]) => drops.flatMap(explain).sort((a, b) => a.step - b.step);
  const { confirmed, unconfirmed } = findDrops([...courses.keys()]);
  const told = ({ arm, component, event, scope, conditions: among }: Loss) =>
    JSON.stringify([arm, component, familyOf(event), scope, among]);
  return {
    losses: grouped(inOrder(confirmed), told).map(([first]) => first),
    unconfirmed: grouped(inOrder(unconfirmed), told).map(([first]) => first),
  };
}
