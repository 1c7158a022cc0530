// Tells a loss from stray failures. With a slip in one reply of ten, some component fails at most checkpoints.
import { distinct, groupBy, grouped, mean, type NonEmpty, sum } from "../../support/collections.js";
import { coinTail } from "../distributions.js";
import { countAt, isFailing, type Point, type Reading } from "./points.js";

/** The chance of any false diagnosis that one target is allowed, shared among all the places where one could be. */
const falseAlarms = 0.02;
/** Until its own replies say otherwise, an agent is taken to slip once in this many. */
const assumedReplies = 10;
/** Of a log's thousands, the earliest. */
const mostPlaces = 300;

/** One condition's points, in order. */
export interface Course {
  arm: string;
  points: Point[];
  /** The same for points that follow the same kind of event in the same way. */
  kindOf(point: Point): string;
}

/** Components that failed at one point, in some of an arm's conditions. */
export interface Drop {
  arm: string;
  components: string[];
  /** Where they failed, and the later points that the same loss explains. */
  lost: NonEmpty<{ course: Course; at: Point; later: Point[] }>;
  /** The conditions that were asked there. */
  of: number;
  /** The chance of so many failures from stray ones alone. */
  p: number;
}

type Place = NonEmpty<{ course: Course; at: Point }>;

const failed = ({ fails }: Reading) => fails.length > 0;

/** Failures over all the replies that no loss explains. */
class Strays {
  readonly #counted = new Set<Reading>();
  readonly #byItem = new Map<string, { failed: number; of: number }>();

  constructor(courses: readonly Course[]) {
    // A checkpoint that failed whole is a loss, and would hide another.
    const isWhole = ({ checkpoint, readings }: Point) =>
      checkpoint !== null && readings.length > 2 && readings.every(failed);
    for (const reading of courses.flatMap(({ points }) =>
      points.flatMap((point) => (isWhole(point) ? [] : point.readings)),
    ))
      this.#counted.add(reading);
    for (const [item, all] of groupBy(this.#counted, ({ item }) => item))
      this.#byItem.set(item, { failed: all.filter(failed).length, of: all.length });
  }

  /** The chance of so many failures among these replies, at the rate of the others. An item that is less steady is held to its own. */
  chanceOf(readings: Reading[], failures: number): number {
    const others = new Map([...this.#byItem].map(([item, count]) => [item, { ...count }]));
    for (const reading of readings) {
      const count = this.#counted.has(reading) ? others.get(reading.item) : undefined;
      if (count) Object.assign(count, { of: count.of - 1, failed: count.failed - Number(failed(reading)) });
    }
    const all = [...others.values()];
    const usual = (sum(all.map((one) => one.failed)) + 1) / (sum(all.map(({ of }) => of)) + assumedReplies);
    const rates = readings.map(({ item }) => {
      const own = others.get(item);
      return Math.max(usual, own ? own.failed / (own.of + 1) : 0);
    });
    return coinTail(failures, readings.length, mean(rates));
  }
}

function dropAt(place: Place, components: string[], strays: Strays): Drop | [] {
  const fails = (point: Point) => isFailing(countAt(point, components));
  const shown = ({ readings }: Point) =>
    readings.filter(({ shows }) => shows.some((one) => components.includes(one)));
  const each = place.map(({ course, at }) => {
    const asked = course.points.filter((point) => shown(point).length > 0);
    const index = asked.indexOf(at);
    const onward = index < 0 ? [] : asked.slice(index + 1);
    const end = onward.findIndex((point) => !fails(point));
    return {
      course,
      at,
      begins: fails(at) && !asked.slice(Math.max(0, index - 1), index).some(fails),
      /** With the pass that ends it, which is evidence too. */
      run: fails(at) ? onward.slice(0, end < 0 ? undefined : end + 1) : [],
      alike: onward.filter((point) => course.kindOf(point) === course.kindOf(at)),
    };
  });
  const [first, ...rest] = each.filter(({ at }) => fails(at));
  if (!first || !each.some(({ begins }) => begins)) return [];

  // Several components were picked because they failed, so the others there count against that.
  const here = place.flatMap(({ at }) => (components.length > 1 ? at.readings : shown(at)));
  const chance = (later: Point[]) => {
    const readings = [...here, ...later.flatMap(shown)];
    return strays.chanceOf(
      readings,
      readings.filter((one) => one.fails.some((name) => components.includes(name))).length,
    );
  };
  const withLater = ({ course, at, run, alike }: typeof first) => ({
    course,
    at,
    later: distinct([...run, ...alike]).filter(fails),
  });
  return {
    arm: first.course.arm,
    components,
    lost: [withLater(first), ...rest.map(withLater)],
    of: each.filter(({ at }) => shown(at).length > 0).length,
    p: Math.min(
      chance([]),
      chance(each.flatMap(({ run }) => run)),
      chance(each.flatMap(({ alike }) => alike)),
    ),
  };
}

/** Each component that failed at a place, and those that failed together. */
function candidatesAt(place: Place): string[][] {
  const failing = place.map(({ at }) =>
    distinct(at.readings.flatMap(({ fails }) => fails)).filter((one) => isFailing(countAt(at, [one]))),
  );
  const [most = []] = failing.toSorted((a, b) => b.length - a.length);
  return [...(most.length > 1 ? [most] : []), ...distinct(failing.flat()).map((one) => [one])];
}

/** An agent that has lost most of itself still passes a choice half the time, so all of those points go with the loss. */
function explain({ components, lost }: Drop): string[] {
  const points = lost.flatMap(({ at, later }) => [at, ...later]);
  const all = distinct(points.flatMap(({ readings }) => readings.flatMap(({ shows }) => shows)));
  const isMost = components.length > 1 && components.length >= all.length / 2;
  const isLost = (one: string) =>
    components.includes(one) ||
    (isMost && mean(points.map((point) => isFailing(countAt(point, [one])))) > 1 / 3);
  const gone = all.filter(isLost);
  for (const point of points)
    point.readings = point.readings.flatMap((reading) => {
      const kept = (names: string[]) => names.filter((name) => !gone.includes(name));
      return kept(reading.shows).length > 0
        ? { ...reading, shows: kept(reading.shows), fails: kept(reading.fails) }
        : [];
    });
  return gone;
}

/**
 * One target's drops: those beyond chance, and the likeliest of the rest. It takes out of the points what each loss
 * explains, the surest first.
 */
export function findDrops(courses: readonly Course[]): { confirmed: Drop[]; unconfirmed: Drop[] } {
  const places = grouped(
    courses.flatMap((course) => course.points.map((at) => ({ course, at }))),
    ({ course, at }) => `${course.arm}\n${at.key}`,
  );
  const components = distinct(places.flatMap((place) => place[0].at.readings.flatMap(({ shows }) => shows)));
  // Half of the level goes to components that fail together. A lone one has no others to make up for being counted three ways.
  const levelOf = (drop: Drop) =>
    falseAlarms / 2 / places.length / (drop.components.length > 1 ? 1 : Math.max(3, components.length));
  const confirmed: Drop[] = [];
  for (;;) {
    const strays = new Strays(courses);
    const drops = places
      .filter((place) => place.some(({ at }) => at.readings.some(failed)))
      .slice(0, mostPlaces)
      .flatMap((place) => candidatesAt(place).flatMap((some) => dropAt(place, some, strays)));
    const [surest] = drops
      .filter((drop) => drop.p <= levelOf(drop))
      .sort((a, b) => a.p - b.p || b.components.length - a.components.length);
    if (!surest || confirmed.length === 20)
      return { confirmed, unconfirmed: drops.filter(({ p }) => p <= falseAlarms / 2) };
    confirmed.push({ ...surest, components: explain(surest) });
  }
}
