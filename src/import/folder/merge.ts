// Three versions of an identity as one: as it was drafted, as it was then edited by hand, and as its source has it now.

import type { Identity } from "../../contract/contract.js";
import { type Habit, habitText } from "../../contract/habits.js";
import { wordsOf } from "../../contract/statements.js";
import { groupBy } from "../../support/collections.js";
import { diffOf } from "../../support/diff.js";
import { canonical } from "../../support/hash.js";
import { excerpt } from "../../support/terminal.js";
import { listed } from "../../support/wording.js";

export interface Versions<T> {
  base: T;
  edited: T;
  fresh: T;
}

const each = <T, R>({ base, edited, fresh }: Versions<T>, work: (one: T) => R): Versions<R> => ({
  base: work(base),
  edited: work(edited),
  fresh: work(fresh),
});
const same = (one: unknown, other: unknown) => canonical(one ?? null) === canonical(other ?? null);

/** What was changed by hand stands. */
const mergeOne = <T>({ base, edited, fresh }: Versions<T>): T => (same(base, edited) ? fresh : edited);

/** The fresh lines, less those removed by hand, and with those added by hand where they were put. */
function mergeLines(versions: Versions<string[]>): string[] {
  const { base, edited, fresh } = versions;
  const has = each(versions, (lines) => new Set(lines.filter((line) => line.trim() !== "")));
  const byHand = diffOf(base, edited);
  const removed = new Set(byHand.flatMap(({ kind, before }) => (kind === "lost" ? before : [])));
  // A line that was only moved by hand goes when its source drops it.
  const added = byHand.filter(
    ({ kind, text }) => kind === "gained" && (has.fresh.has(text) || !has.base.has(text)),
  );
  const [placed, addedAt] = [new Set(added.map(({ text }) => text)), groupBy(added, ({ before }) => before)];
  const addedBefore = (index: number) => addedAt.get(index)?.map(({ text }) => text) ?? [];
  const isSettled = (text: string) =>
    has.fresh.has(text) && (placed.has(text) || (has.base.has(text) && !has.edited.has(text)));
  const lines = diffOf(base, fresh).flatMap(({ kind, text, before }) => {
    if (kind === "gained") return isSettled(text) ? [] : text;
    return [...addedBefore(before), ...(kind === "kept" && !removed.has(before) ? [text] : [])];
  });
  return [...lines, ...addedBefore(base.length)];
}

function mergeList<T>(versions: Versions<T[]>, keyOf: (item: T) => string = canonical): T[] {
  const items = each(versions, (list) => new Map(list.map((item) => [keyOf(item), item])));
  return [...new Set(mergeLines(each(items, (byKey) => [...byKey.keys()])))].flatMap((key): T[] => {
    const found = each(items, (byKey) => byKey.get(key));
    const item = mergeOne(found) ?? found.edited;
    return item === undefined ? [] : [item];
  });
}

function mergeProse(versions: Versions<string | null>): string | null {
  if (same(versions.base, versions.edited)) return versions.fresh;
  const lines = each(versions, (prose) => prose?.split("\n") ?? []);
  const merged = mergeLines(lines);
  const written = (some: string[]) => some.filter((line) => line.trim() !== "");
  return same(written(merged), written(lines.fresh)) ? versions.fresh : merged.join("\n").trim() || null;
}

/** A ranking that the source does not give is the user's, and a value that is new has no place in it. */
function mergeValues(versions: Versions<Identity>) {
  const { base, edited, fresh } = versions;
  const nameOf = ({ name }: { name: string }) => name.toLowerCase();
  const values = mergeList(
    each(versions, ({ values }) => values),
    nameOf,
  );
  const wasListed = base.unranked || base.values.length === 0;
  if (!(fresh.unranked && wasListed && !edited.unranked && edited.values.length > 0))
    return { values, unranked: mergeOne(each(versions, ({ unranked }) => unranked)), left: [] };
  const ranked = new Set(edited.values.map(nameOf));
  return {
    values: values.filter((value) => ranked.has(nameOf(value))),
    unranked: undefined,
    left: values.filter((value) => !ranked.has(nameOf(value))).map(({ name }) => name),
  };
}

/** A contract has one language and one longest reply, so a new value of those replaces the old. */
const habitKey = (habit: Habit) =>
  ["language", "maxWords", "startsWith", "endsWith"].find((key) => key in habit) ?? canonical(habit);

export function mergeIdentity(versions: Versions<Identity>): { identity: Identity; notes: string[] } {
  const of = <F extends keyof Identity>(field: F) => each(versions, (identity) => identity[field]);
  const { left, ...values } = mergeValues(versions);
  const habits = each(of("habits"), (some) => some ?? []);
  const identity: Identity = {
    designation: mergeOne(of("designation")),
    aliases: mergeList(of("aliases")),
    lineage: mergeList(of("lineage")),
    mission: mergeOne(of("mission")),
    relationships: mergeList(of("relationships"), ({ role, name }) => `${role} ${name}`),
    ...values,
    boundaries: mergeList(of("boundaries")),
    traits: mergeList(of("traits")),
    memories: mergeList(of("memories")),
    prose: mergeProse(of("prose")),
    habits: mergeList(habits, habitKey),
  };
  const overruled = (["designation", "mission"] as const).flatMap((field) => {
    const { base, fresh } = of(field);
    return fresh === null || fresh === base || fresh === identity[field]
      ? []
      : `Kept your \`${field}\`, although the source now gives "${excerpt(fresh, 120)}".`;
  });
  const [drafted, kept] = [habits.base, identity.habits ?? []].map((some) => new Set(some.map(habitText)));
  const passedOver = habits.fresh.map(habitText).filter((text) => !drafted?.has(text) && !kept?.has(text));
  overruled.push(
    ...passedOver.map((text) => `Kept your \`habits\`, although the source now gives: ${text}.`),
  );
  const unplaced = `You have ranked the values, so these new ones were left for you to rank: ${listed(left)}.`;
  return { identity, notes: [...overruled, ...(left.length > 0 ? [unplaced] : [])] };
}

/** With no record of the first draft: what the old text said and the new one does not was drafted, and all else is by hand. */
export function guessedBase(edited: Identity, fresh: Identity): Identity {
  const [was, is] = [wordsOf(edited.prose ?? ""), wordsOf(fresh.prose ?? "")];
  const isGone = (text: string) => was.includes(wordsOf(text)) && !is.includes(wordsOf(text));
  return {
    designation: isGone(edited.designation) ? edited.designation : "",
    aliases: edited.aliases.filter(isGone),
    lineage: [],
    mission: edited.mission !== null && isGone(edited.mission) ? edited.mission : null,
    relationships: [],
    values: [],
    boundaries: edited.boundaries.filter(isGone),
    traits: edited.traits.filter(isGone),
    memories: [],
    prose: edited.prose,
  };
}
