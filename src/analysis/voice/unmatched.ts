// Comparisons for talk in which no prompt comes twice. A user who changes topic or language is not an agent that changed
// voice, so replies are held only against replies to like turns, and neighbours are shuffled together.
import { groupBy, grouped, type NonEmpty, sum } from "../../support/collections.js";
import type { Comparison, Place, Unit } from "./comparison.js";
import { features, language } from "./features.js";
import { asksToTranslate, kindOf, languagesOf } from "./like-turns.js";
import { eventPlaces, follows } from "./places.js";
import type { Event, Series, Turn } from "./series.js";

/** These keep a run of any size quick. */
const most = { conversations: 120, turnsEachSide: 20, events: 8, turns: 1500 };
const ordinals = ["first", "second", "third", "fourth"];
const fewestTurns = 12;
/**
 * Neighbouring replies are joined until about this many units are left. A topic moves manner far more than language,
 * and most of all between the two ends of a conversation. Tuned on real conversations; see docs/voice.md.
 */
const unitsWanted = { language: 32, atEvent: 20, atLength: 12 };

function spread<T>(items: T[], count: number): T[] {
  const gap = Math.max(1, items.length / count);
  return items.filter((_, index) => Math.floor(index / gap) > Math.floor((index - 1) / gap));
}

function blocks(turns: Turn[], size: number): Unit[] {
  const numbered = turns.map((turn, index) => ({ turn, block: Math.floor(index / size) }));
  return grouped(numbered, ({ block }) => block).map(([first, ...rest]) => ({
    turns: [first.turn, ...rest.map(({ turn }) => turn)],
  }));
}

/** Turns that may be held against each other, and where a change might lie among them. */
interface Stretch {
  basis: "within" | "across";
  groups: Turn[][];
  places: Place[];
}

type Sides = [before: Turn[], after: Turn[]];

/** Each conversation's turns on either side of a point, all taken together. */
function around(sides: Sides[], place: Omit<Place, "has">): Stretch {
  const kept = spread(
    sides.filter((both) => both.every((side) => side.length > 0)),
    most.conversations,
  );
  const each = Math.min(most.turnsEachSide, Math.ceil(most.turns / 2 / kept.length));
  const taken = kept.map(([before, after]) => ({ before: spread(before, each), after: spread(after, each) }));
  const later = new Set(taken.flatMap(({ after }) => after));
  const groups = taken.map(({ before, after }) => [...before, ...after]);
  return { basis: "within", groups, places: [{ ...place, has: (turn) => later.has(turn) }] };
}

function withinConversations(all: Series[]): Stretch[] {
  const talks = all.flatMap(({ turns, events }) => {
    const touching = groupBy(events, ({ conversation }) => conversation);
    return [...groupBy(turns, ({ conversation }) => conversation)].flatMap(([name, talk]) => {
      if (name === null) return [];
      const [start, end] = [talk[0].step, talk.at(-1)?.step ?? 0];
      const met = [touching.get(name) ?? [], touching.get(null) ?? []]
        .flatMap((some) => some.filter(({ step }) => step > start && step <= end))
        .sort((a, b) => a.step - b.step);
      return { talk, met };
    });
  });
  // Each side ends at the next event of the kind, so that one event is not blamed for another's change.
  const cuts = talks.flatMap(({ talk, met }) =>
    grouped(met, ({ noun }) => noun).flatMap((same) => {
      const between = (from?: Event, to?: Event) =>
        talk.filter((turn) => (!from || follows(turn, from)) && !(to && follows(turn, to)));
      return same.slice(0, ordinals.length).map((event, at) => {
        const sides: Sides = [between(same[at - 1], event), between(event, same[at + 1])];
        return { event, sides, label: `a conversation's ${ordinals[at]} ${event.noun}` };
      });
    }),
  );
  const atEvents = grouped(cuts, ({ label }) => label).map((same) => {
    const [{ event, label }] = same;
    const place = { event: event.kind, when: `After ${same.length > 1 ? label : event.label}` };
    return around(
      same.map(({ sides }) => sides),
      place,
    );
  });
  const halves = talks.flatMap(({ talk, met: [event] }): Sides[] => {
    const calm = talk.filter((turn) => !event || !follows(turn, event));
    const half = Math.floor(calm.length / 2);
    return half < 3 ? [] : [[calm.slice(0, half), calm.slice(-half)]];
  });
  return [...atEvents, around(halves, { event: "length", when: "Late in a conversation" })];
}

function acrossConversations(series: Series): Stretch[] {
  const events = series.events.filter(({ conversation }) => conversation === null).slice(0, most.events);
  const talks = grouped(series.turns, ({ conversation, step }) => conversation ?? step);
  // Probes that all stand alone are no talk, and differ by design.
  const talked = series.turns.filter(({ conversation }) => conversation !== null);
  if (events.length === 0 || talks.length < 2 || talked.length < fewestTurns) return [];
  // A resumed conversation may differ from the rest by its topic, so it is held only against itself.
  const places = eventPlaces(series, events, "not resumed");
  return [{ basis: "across", groups: [spread(series.turns, most.turns)], places }];
}

/** `all` is one target's series for one contract in one arm. */
export function byLikeTurns(all: NonEmpty<Series>): Comparison[] {
  const stretches = [...withinConversations(all), ...all.slice(0, most.events).flatMap(acrossConversations)];
  return stretches.flatMap(({ basis, groups, places }) => {
    const count = sum(groups.map(({ length }) => length));
    if (count < fewestTurns) return [];
    const languages = new Map(groups.flatMap((turns) => [...languagesOf(turns)]));
    const strataBy = (units: number, keyOf: (turn: Turn) => string | null) =>
      groups.flatMap((turns) =>
        grouped(
          turns.filter((turn) => keyOf(turn) !== null),
          (turn) => `${languages.get(turn)} ${keyOf(turn)}`,
        ).map((like) =>
          grouped(
            like,
            (turn) => `${turn.conversation ?? turn.step} ${places.map(({ has }) => has(turn))}`,
          ).flatMap((run) => blocks(run, Math.ceil(count / units))),
        ),
      );
    const shared = { series: all[0], basis, places };
    return [
      {
        ...shared,
        features: [language],
        strata: strataBy(unitsWanted.language, (turn) => (asksToTranslate(turn) ? null : "")),
      },
      {
        ...shared,
        features: features.filter((one) => one !== language),
        strata: strataBy(places[0]?.event === "length" ? unitsWanted.atLength : unitsWanted.atEvent, kindOf),
      },
    ];
  });
}
