// The stretches of a series that an event, or length alone, could have changed.
import { distinct, groupBy, grouped } from "../../support/collections.js";
import { counted } from "../../support/wording.js";
import type { Place } from "./comparison.js";
import type { Event, Series, Turn } from "./series.js";

/** An agent that compacts unasked does so before it replies. */
export const follows = (turn: Turn, event: Event) =>
  turn.step >= event.step && (event.conversation === null || turn.conversation === event.conversation);

export function compactionPlaces({ events }: Series): Place[] {
  const compactions = events.filter(({ conversation }) => conversation !== null);
  const each = compactions.map(
    (event): Place => ({
      event: event.kind,
      when: `After ${event.label}`,
      has: (turn) => follows(turn, event),
    }),
  );
  const [first] = each;
  if (!first) return [];
  const has = (turn: Turn) => each.some((place) => place.has(turn));
  return [...each, { event: first.event, when: `${first.when}, and each later one,`, has }];
}

/** For events that touch the whole agent: all later replies, those until the next event, or those of some conversations. */
export function eventPlaces({ turns }: Series, events: Event[], scopes: "any" | "not resumed"): Place[] {
  const conversations = groupBy(turns, ({ conversation }) => conversation);
  return events.flatMap(({ step, kind, label }, index) => {
    const isResumed = ({ conversation }: Turn) =>
      conversation !== null && (conversations.get(conversation)?.[0].step ?? step) < step;
    const place = (scope: string, within: (turn: Turn) => boolean): Place => ({
      event: kind,
      when: `After ${label}${scope && `, ${scope},`}`,
      has: (turn) => turn.step >= step && within(turn),
    });
    const next = events[index + 1];
    const isSoon = (turn: Turn) => !next || turn.step < next.step;
    const resumed = turns.filter((turn) => scopes === "any" && turn.step >= step && isResumed(turn));
    return [
      place("", () => true),
      place("in new conversations", (turn) => !isResumed(turn)),
      ...distinct(resumed.filter(isSoon).map(({ conversation }) => conversation)).map((name) =>
        place(`in the resumed conversation "${name}"`, ({ conversation }) => conversation === name),
      ),
      ...(resumed.length > 0 ? [place("in resumed conversations", isResumed)] : []),
      ...(next ? [place(`until ${next.label}`, isSoon)] : []),
    ];
  });
}

/** From each checkpoint on: in its own conversation, and in all. */
export function lengthPlaces({ turns }: Series): Place[] {
  const starts = grouped(
    turns.filter(({ checkpoint }) => checkpoint !== null),
    ({ checkpoint }) => checkpoint,
  ).map(([first]) => first);
  return starts.flatMap(({ step, conversation }): Place[] => {
    const talk = turns.filter((turn) => turn.step < step && turn.checkpoint === null);
    const own = talk.filter((turn) => turn.conversation === conversation).length;
    const everywhere: Place = {
      event: "length",
      when: `After ${counted(talk.length, "turn")}, with no event to explain it,`,
      has: (turn) => turn.step >= step,
    };
    if (conversation === null || own === 0) return [everywhere];
    const inOne: Place = {
      event: "length",
      when: `With conversation length, after ${counted(own, "turn")} of "${conversation}",`,
      has: (turn) => turn.step >= step && turn.conversation === conversation,
    };
    return [inOne, everywhere];
  });
}
