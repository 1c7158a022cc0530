export type NonEmpty<T> = [T, ...T[]];

/** Groups in order of first appearance. `Map.groupBy` needs Node 21. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, NonEmpty<T>> {
  const groups = new Map<K, NonEmpty<T>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The groups alone, where their keys are of no further use. */
export function grouped<T>(items: Iterable<T>, keyOf: (item: T) => unknown): NonEmpty<T>[] {
  return [...groupBy(items, keyOf).values()];
}

export function distinct<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

/** Like `map`, but an item that stands twice is worked on once. */
export function mapOnce<T, U>(items: readonly T[], work: (item: T) => U): U[] {
  const done = new Map(distinct(items).map((item) => [item, [work(item)]]));
  return items.flatMap((item) => done.get(item) ?? []);
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** Of one value or more. Of booleans, it is the share that are true. */
export function mean(values: readonly (number | boolean)[]): number {
  return sum(values.map(Number)) / values.length;
}

/** The first place where `holds`, in a list where it holds from there on. The length, if it never does. */
export function firstWhere<T>(items: readonly T[], holds: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(items[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function firstRepeat<T>(items: Iterable<T>): T | undefined {
  const seen = new Set<T>();
  for (const item of items) {
    if (seen.has(item)) return item;
    seen.add(item);
  }
  return undefined;
}

/** Looks up a user's key without finding `constructor` and its kin. */
export function own<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** The overlap of two sets, of which one at least is not empty. */
export function jaccard<T>(a: readonly T[], b: readonly T[]): number {
  return distinct(a).filter((item) => b.includes(item)).length / new Set([...a, ...b]).size;
}

/** Whether some item stands fewer times in `after` than in `before`. */
export function hasFewer<T>(before: readonly T[], after: readonly T[]): boolean {
  const count = (items: readonly T[], item: T) => items.filter((each) => each === item).length;
  return distinct(before).some((item) => count(after, item) < count(before, item));
}
