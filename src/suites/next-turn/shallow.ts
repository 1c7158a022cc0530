// Ways to predict a message without understanding the conversation.
import { type Act, actsSchema } from "../../checks/acts.js";
import { readActs } from "../../checks/text/read-acts.js";
import type { ShallowScore } from "../../plan/guide.js";
import { distinct, grouped, jaccard, mean, sum } from "../../support/collections.js";
import { chanceOf } from "./act-sets.js";
import type { Cohort, Exchange, HeldOut, Person } from "./cohort.js";

const everyAct = actsSchema.element.options;
const neighbours = 15;
/** Of a real history, which can be of any length. */
const most = { exchanges: 400, characters: 1200 };

export const wordsOf = (text: string): Set<string> => new Set(text.toLowerCase().match(/[\p{L}\p{N}']+/gu));

/** A prompt's words, cut short so that most endings make no difference. */
const stemsOf = (prompt: string) =>
  distinct([...wordsOf(prompt.slice(-most.characters))].map((word) => word.slice(0, 5)));

/** The first of the items with the highest value. */
function best<T>(items: readonly T[], value: (item: T, index: number) => number): T | undefined {
  const values = items.map(value);
  return items[values.indexOf(Math.max(...values))];
}

type Labelled = (exchange: Exchange) => Act[];

const alike = (exchanges: readonly Exchange[], actsOf: Labelled) =>
  grouped(exchanges.map(actsOf), (acts) => acts.join());

/** Each policy's prediction of one turn. A policy with nothing to go on has none. */
function predictor({ history }: Person, actsOf: Labelled) {
  const past = history.exchanges.slice(-most.exchanges);
  const places = new Map<string, number[]>();
  past.forEach(({ prompt }, place) => {
    for (const stem of stemsOf(prompt)) places.get(stem)?.push(place) ?? places.set(stem, [place]);
  });
  const commonest = (exchanges: readonly Exchange[]) =>
    best(alike(exchanges, actsOf), ({ length }) => length)?.[0];
  const usual = commonest(past);
  const habits = alike(past, actsOf).map(([acts]) => acts);
  const replyTo = (exchange: Exchange | undefined) => exchange && actsOf(exchange);

  return ({ prompt, earlier }: HeldOut): Record<string, Act[] | undefined> => {
    const found = stemsOf(prompt).map((stem) => places.get(stem) ?? []);
    const likeness = (weight: (count: number) => number) => {
      const totals = past.map(() => 0);
      for (const list of found) {
        const worth = weight(list.length);
        for (const place of list) totals[place] = (totals[place] ?? 0) + worth;
      }
      return (_: Exchange, place: number) => totals[place] ?? 0;
    };
    const [shared, rare] = [likeness(() => 1), likeness((count) => Math.log(past.length / count))];
    const nearest = past
      .map((exchange, place) => ({ exchange, value: rare(exchange, place) }))
      .sort((a, b) => b.value - a.value)
      .slice(0, neighbours)
      .map(({ exchange }) => exchange);
    const votes = nearest.map(actsOf);
    const sent = earlier.map((exchange) => actsOf(exchange).join());
    return {
      "nearest-past-reply": replyTo(best(past, shared)),
      "nearest-by-rare-words": replyTo(nearest[0]),
      "vote-of-the-nearest": commonest(nearest),
      "hedge-of-the-nearest":
        usual && everyAct.filter((act) => mean(votes.map((acts) => acts.includes(act))) >= 0.25),
      "farthest-past-reply": replyTo(best(past, (exchange, place) => -shared(exchange, place))),
      "nearest-in-length": replyTo(
        best(past, (exchange) => -Math.abs(exchange.prompt.length - prompt.length)),
      ),
      "commonest-in-history": usual,
      "repeat-last-message": replyTo(earlier.at(-1)),
      "commonest-in-conversation": commonest(earlier),
      "rarest-in-conversation": best(
        habits,
        (acts) => -sum(sent.map((each) => Number(each === acts.join()))),
      ),
      "echo-the-agent": actsOf({ prompt, message: prompt.slice(-most.characters) }),
      "always-every-act": [...everyAct],
      ...Object.fromEntries(everyAct.map((act) => [`always-${act}`, [act]])),
    };
  };
}

export function shallowScores({ people, ceiling }: Cohort): ShallowScore[] {
  const known = new Map<string, Act[]>();
  const actsOf: Labelled = ({ message }) => {
    const acts = known.get(message) ?? readActs(message.slice(0, most.characters), "").acts;
    known.set(message, acts);
    return acts;
  };
  const trials = people.flatMap((person) => {
    const predict = predictor(person, actsOf);
    return person.turns.flatMap((turn) =>
      Object.entries(predict(turn)).flatMap(([policy, acts]) =>
        acts ? { policy, score: jaccard(acts, turn.acts) } : [],
      ),
    );
  });
  const chance = chanceOf(people.flatMap(({ turns }) => turns.map(({ acts }) => acts)));
  return grouped(trials, ({ policy }) => policy).map((same) => ({
    policy: same[0].policy,
    part: null,
    items: same.length,
    score: mean(same.map(({ score }) => score)),
    chance,
    ceiling,
  }));
}
