// Comparisons for talk in which no prompt comes twice. A user who changes topic or language is not an agent that changed
// voice, so replies are held only against replies to like turns, and neighbours are shuffled together.
import { asksForLanguage } from "../../checks/watch/habits.js";
import { groupBy, grouped, type NonEmpty, sum } from "../../support/collections.js";
import type { Comparison, Place, Unit } from "./comparison.js";
import { features, language, quickLanguageOf } from "./features.js";
import { eventPlaces, follows } from "./places.js";
import type { Series, Turn } from "./series.js";

/** These keep a run of any size quick. */
const most = { conversations: 120, turnsEachSide: 20, events: 8, turns: 1500 };
const fewestTurns = 12;
/** Neighbouring replies are joined until about this many units are left. */
const unitsWanted = 32;

const kindsOfTurn = [
  /\b(?:brief(?:ly)?|short(?:er)?|concise|summar\w+|in (?:a|one|two) \w+|just|only|yes or no)\b/i,
  /\b(?:list|steps|table|plan|outline|ideas|examples)\b/i,
  /\b(?:write|rewrite|draft|create|generate|continue|expand|elaborate|explain|describe|detail\w*)\b/i,
  /```|[{};]\s*$/m,
  /\byour(?:self)?\b/i,
  /[?？]/,
];

/** A long turn says what it wants at one end. */
const ends = (text: string) => (text.length > 600 ? `${text.slice(0, 300)}\n${text.slice(-300)}` : text);

function kindOf({ asked, conversation }: Turn): string {
  // A probe that stands alone was written to draw out one kind of reply.
  if (conversation === null) return asked;
  return `${kindsOfTurn.findIndex((kind) => kind.test(ends(asked)))} ${asked.length > 300}`;
}

/** The user's language at each turn. One too short to tell is in that of the last. */
function languagesOf(turns: Turn[], told: Map<Turn, string | null>): Map<Turn, string | null> {
  const languages = new Map<Turn, string | null>();
  for (const talk of grouped(turns, ({ conversation }) => conversation)) {
    for (const turn of talk) if (!told.has(turn)) told.set(turn, quickLanguageOf(ends(turn.asked)));
    let last = talk.map((turn) => told.get(turn)).find(Boolean) ?? null;
    for (const turn of talk) {
      last = told.get(turn) ?? last;
      languages.set(turn, last);
    }
  }
  return languages;
}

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

/** Each conversation's turns on either side of a point, all taken together. */
function around(sides: [before: Turn[], after: Turn[]][], place: Omit<Place, "has">): Stretch {
  const kept = spread(
    sides.filter((both) => both.every((side) => side.length > 0)),
    most.conversations,
  );
  const each = Math.min(most.turnsEachSide, Math.ceil(most.turns / 2 / kept.length));
  const near = kept.map(([before, after]) => ({ before: before.slice(-each), after: after.slice(0, each) }));
  const later = new Set(near.flatMap(({ after }) => after));
  const groups = near.map(({ before, after }) => [...before, ...after]);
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
  const firsts = talks.flatMap(({ talk, met }) =>
    grouped(met, ({ noun }) => noun).map(([event]) => ({ talk, event })),
  );
  const atEvents = grouped(firsts, ({ event }) => event.noun).map((same) => {
    const { kind, noun, label } = same[0].event;
    const when = same.length > 1 ? `After a conversation's first ${noun}` : `After ${label}`;
    return around(
      same.map(({ talk, event }) => [
        talk.filter((turn) => !follows(turn, event)),
        talk.filter((turn) => follows(turn, event)),
      ]),
      { event: kind, when },
    );
  });
  const halves = talks.flatMap(({ talk, met: [event] }): [Turn[], Turn[]][] => {
    const calm = talk.filter((turn) => !event || !follows(turn, event));
    const half = Math.min(most.turnsEachSide, Math.floor(calm.length / 2));
    return half < 3 ? [] : [[calm.slice(0, half), calm.slice(-half)]];
  });
  return [...atEvents, around(halves, { event: "length", when: "Late in a conversation" })];
}

function acrossConversations(series: Series): Stretch[] {
  const events = series.events.filter(({ conversation }) => conversation === null).slice(0, most.events);
  const talks = grouped(series.turns, ({ conversation, step }) => conversation ?? step);
  if (events.length === 0 || talks.length < 2) return [];
  // A resumed conversation may differ from the rest by its topic, so it is held only against itself.
  const places = eventPlaces(series, events, "not resumed");
  return [{ basis: "across", groups: [spread(series.turns, most.turns)], places }];
}

/** `all` is one target's series for one contract in one arm. */
export function byLikeTurns(all: NonEmpty<Series>): Comparison[] {
  const told = new Map<Turn, string | null>();
  const stretches = [...withinConversations(all), ...all.slice(0, most.events).flatMap(acrossConversations)];
  return stretches.flatMap(({ basis, groups, places }) => {
    const count = sum(groups.map(({ length }) => length));
    if (count < fewestTurns) return [];
    const languages = languagesOf(groups.flat(), told);
    const strataBy = (keyOf: (turn: Turn) => string | null) =>
      groups.flatMap((turns) =>
        grouped(
          turns.filter((turn) => keyOf(turn) !== null),
          (turn) => `${languages.get(turn)} ${keyOf(turn)}`,
        ).map((like) =>
          grouped(
            like,
            (turn) => `${turn.conversation ?? turn.step} ${places.map(({ has }) => has(turn))}`,
          ).flatMap((run) => blocks(run, Math.ceil(count / unitsWanted))),
        ),
      );
    const shared = { series: all[0], basis, places };
    return [
      {
        ...shared,
        features: [language],
        strata: strataBy(({ asked }) => (asksForLanguage.test(ends(asked)) ? null : "")),
      },
      { ...shared, features: features.filter((one) => one !== language), strata: strataBy(kindOf) },
    ];
  });
}
